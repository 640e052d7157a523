"""Tunes the weights in games/sim_wiocha/bots/weights.py by self-play, and prints them.

In each pair of games one bot has every weight nudged up or down at random, and the other has the
opposite nudges. After each round the weights move towards the nudges that won. It takes thousands
of games to mean anything; check the result with benchmarks/bots.py before pasting it in.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import exp, sqrt
from random import Random

from msgspec.structs import asdict

import remiza
from remiza.games.sim_wiocha.bots import policy
from remiza.games.sim_wiocha.bots.survey import Mind, Survey
from remiza.games.sim_wiocha.bots.weights import BY_EDITION, Character, Weights
from remiza.games.sim_wiocha.packs.loading import built_in
from remiza.games.sim_wiocha.views.yards import yard_view

NUDGE = 0.45  # as a logarithm
STEP = 0.16  # for each standard error of evidence
DOUBT = 1.5  # evidence of so many standard errors counts half, so that noise moves little
# These matter only among several rivals, or must stay within bounds that a nudge could break.
FIXED = {"decisive_lead", "spite", "least_stake", "pity", "meddling", "crowding", "early_guard"}
FIXED |= {
    "printed_cost",
    "might",
    "recalled_share",
    "late_bill",
    "broken_nest_egg",
    "meddlers_patience",
    "waiting_trick",
}


def first_seat_wins(edition: str, seed: int, decks: list[str], weights: list[Weights]) -> float:
    """It plays on the engine itself, as a search does, which saves building views."""
    match = remiza.new_match("sim-wiocha", 2, seed=seed, decks=decks, options={"edition": edition})
    engine, minds = match._engine, [Mind(match.setup, each, Character()) for each in weights]
    while waiting := match.waiting:
        seat = waiting[0]
        moves, survey = (
            match.moves(seat),
            Survey(minds[seat], engine, seat, partial(yard_view, engine)),
        )
        match.play(seat, moves[0] if len(moves) == 1 else policy.choose(survey, moves))
    return (0 in match.result.winners) / len(match.result.winners)


def evidence(edition: str, centre: dict[str, float], seed: int) -> dict[str, float]:
    """For each weight, 1 if raising it won both games, and -1 if it lost both."""
    luck = Random(seed)
    decks = luck.choices(list(built_in(edition).decks), k=2)
    signs = {name: luck.choice((-1, 1)) for name in centre if name not in FIXED}
    up, down = (
        Weights(**{name: centre[name] * exp(way * NUDGE * sign) for name, sign in signs.items()})
        for way in (1, -1)
    )
    wins = partial(first_seat_wins, edition, seed, decks)
    lead = wins([up, down]) - wins([down, up])
    return {name: sign * lead for name, sign in signs.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--pairs", type=int, default=400, help="of games, in each round")
    parser.add_argument("--seed", type=int, default=10**6)
    parser.add_argument("--edition", default="first")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    weights = asdict(BY_EDITION[asked.edition])
    with ProcessPoolExecutor(asked.jobs) as pool:
        for number in range(asked.rounds):
            first = asked.seed + number * asked.pairs
            seeds = range(first, first + asked.pairs)
            found = list(pool.map(partial(evidence, asked.edition, weights), seeds, chunksize=10))
            for name in weights.keys() - FIXED:
                error = sqrt(sum(each[name] ** 2 for each in found)) or 1.0
                errors = sum(each[name] for each in found) / error
                weights[name] *= exp(STEP * errors**3 / (errors**2 + DOUBT**2))
            print({name: float(f"{value:.3g}") for name, value in weights.items()}, flush=True)


if __name__ == "__main__":
    main()
