"""Fits the weights in games/sim_wiocha/bots/chances.py to games between `normal` bots.

Run it after a large change to the cards or the heuristic, and paste in what it prints:

    uv run --with numpy scripts/fit_chances.py --edition second
"""

import argparse
from functools import partial
from multiprocessing import Pool
from random import Random

import numpy as np

import remiza
from remiza.games.sim_wiocha.bots import policy
from remiza.games.sim_wiocha.bots.chances import WEIGHTS, features
from remiza.games.sim_wiocha.bots.survey import Mind, Survey
from remiza.games.sim_wiocha.bots.weights import BY_EDITION, Character
from remiza.games.sim_wiocha.model.events import TurnBegan
from remiza.games.sim_wiocha.packs.loading import built_in
from remiza.games.sim_wiocha.views.yards import yard_view

HARMFUL = ("anger_squared", "danger_anger")
RIDGE = 30.0  # the positions of one game are alike, so there is less evidence than it seems


def leads_of_the_winner(edition: str, seed: int) -> list[dict[str, float]]:
    """At the start of each turn of one game, the winner's features less the loser's."""
    decks = Random(seed).choices(list(built_in(edition).decks), k=2)
    match = remiza.new_match("sim-wiocha", 2, seed=seed, decks=decks, options={"edition": edition})
    engine, mind, starts = match._engine, Mind(match.setup, BY_EDITION[edition], Character()), []
    while waiting := match.waiting:
        moves, survey = (
            match.moves(waiting[0]),
            Survey(mind, engine, waiting[0], partial(yard_view, engine)),
        )
        if TurnBegan in map(type, engine.events):
            starts.append([features(survey, seat) for seat in (0, 1)])
        match.play(waiting[0], moves[0] if len(moves) == 1 else policy.choose(survey, moves))
    winner = match.result.winners[0]
    return [{name: s[winner][name] - s[1 - winner][name] for name in s[0]} for s in starts]


def fit(leads: np.ndarray) -> np.ndarray:
    """Newton's method for a logistic regression."""
    weights = np.zeros(leads.shape[1])
    for _ in range(25):
        chance = 1 / (1 + np.exp(-leads @ weights))
        slope = leads.T @ (1 - chance) - RIDGE * weights
        curve = (leads.T * (chance * (1 - chance))) @ leads + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, slope)
    return weights


def report(name: str, ratings: np.ndarray) -> None:
    """How often the favourite wins, by the chance that it was given."""
    chance = 1 / (1 + np.exp(-ratings))
    print(
        f"{name}: log loss {-np.log(chance).mean():.3f}, winner ahead {np.mean(chance > 0.5):.1%}"
    )
    given = np.maximum(chance, 1 - chance)
    for tenth in range(5, 10):
        within = np.minimum(given * 10, 9).astype(int) == tenth
        print(f"    given {given[within].mean():.0%}, wins {np.mean(chance[within] > 0.5):.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2800)
    parser.add_argument("--edition", default="first")
    parser.add_argument("--seed", type=int, default=10**6)
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.games)
    with Pool(asked.jobs) as pool:
        games = pool.map(partial(leads_of_the_winner, asked.edition), seeds)
    names, kept_back = list(games[0][0]), len(games) * 2 // 7
    leads, unseen = (
        np.array([list(row.values()) for game in some for row in game], dtype=float)
        for some in (games[:-kept_back], games[-kept_back:])
    )
    # A search would learn from a weight of the wrong sign to throw its own income away.
    signs, used = np.array([-1 if name in HARMFUL else 1 for name in names]), np.ones(len(names))
    while (wrong := (weights := fit(leads * used)) * signs < 0).any():
        used[wrong] = 0
    print({name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)})
    print(f"In {len(unseen)} positions of the {kept_back} games that were kept back:")
    report("now", unseen @ np.array([WEIGHTS[asked.edition][name] for name in names]))
    report("new", unseen @ weights)


if __name__ == "__main__":
    main()
