"""Engine speed beside Catanatron's, in four-player random play.

The engines take turns in short slices, so that a noisy machine slows all of them alike. Only
decisions with two or more legal moves count, but all time does, the set-up's too.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable
from itertools import count
from random import Random
from statistics import median
from typing import Any

from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT

import remiza

PLAYERS = 4
MID_GAME_SAMPLES = 20
TARGETS = {"sim-wiocha": 1, "wykoppp": 5}

# Plays a game, or its first so many moves. Returns the game, its moves and its real decisions.
Playout = Callable[[int, int], tuple[Any, int, int]]


def catanatron_playout(seed: int, most: int) -> tuple[Any, int, int]:
    luck, game = Random(seed), Game([RandomPlayer(color) for color in Color], seed=seed)
    made = decisions = 0
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT and made != most:
        moves = game.state.playable_actions
        decisions += len(moves) > 1
        game.execute(luck.choice(moves))
        made += 1
    return game, made, decisions


def remiza_playout(name: str) -> Playout:
    def playout(seed: int, most: int) -> tuple[Any, int, int]:
        luck, match = Random(seed), remiza.new_match(name, PLAYERS, seed=seed)
        made = decisions = 0
        while (waiting := match.waiting) and made != most:
            moves = match.moves(waiting[0])
            decisions += len(moves) > 1
            match.play(waiting[0], luck.choice(moves))
            made += 1
        return match, made, decisions

    return playout


def turns_of(game: Any) -> int:
    if isinstance(game, Game):
        return game.state.num_turns
    view = game.view(None)
    if game.setup.game == "wykoppp":
        return view.round * PLAYERS
    return sum(player.out_in_week or view.week for player in view.players)


def play_slice(playout: Playout, seeds: "count[int]", totals: Counter[str], seconds: float) -> None:
    until = totals["seconds"] + seconds
    while totals["seconds"] < until:
        start = time.process_time()
        game, _, decisions = playout(next(seeds), -1)
        totals["seconds"] += time.process_time() - start
        totals.update(decisions=decisions, turns=turns_of(game), games=1)


def copy_time(games: list[Any]) -> float:
    start = time.process_time()
    for game in games * 50:
        game.copy()
    return (time.process_time() - start) / (len(games) * 50)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slices", type=int, default=10, help="of one second, for each engine")
    slices = parser.parse_args().slices
    engines = {"catanatron": catanatron_playout, **{name: remiza_playout(name) for name in TARGETS}}
    halfway = {
        name: [play(seed, play(seed, -1)[1] // 2)[0] for seed in range(1, MID_GAME_SAMPLES + 1)]
        for name, play in engines.items()
    }
    totals = {name: Counter[str]() for name in engines}
    seeds = {name: count(1) for name in engines}
    copies: dict[str, list[float]] = {name: [] for name in engines}
    for _ in range(slices):
        for name, playout in engines.items():
            play_slice(playout, seeds[name], totals[name], 1.0)
            copies[name].append(copy_time(halfway[name]))

    def rate(name: str, what: str) -> float:
        return totals[name][what] / totals[name]["seconds"]

    print(
        "engine       decisions/s  ratio (target)   turns/s  games/s  copy µs  ratio (target ≤ 0.5)"
    )
    for name in engines:
        speed = rate(name, "decisions") / rate("catanatron", "decisions")
        copy = median(copies[name])
        print(
            f"{name:12} {rate(name, 'decisions'):11,.0f} {speed:6.2f} ({TARGETS.get(name, '-')})"
            f" {rate(name, 'turns'):14,.0f} {rate(name, 'games'):8,.1f} {copy * 1e6:8.1f}"
            f" {copy / median(copies['catanatron']):6.2f}"
        )


if __name__ == "__main__":
    main()
