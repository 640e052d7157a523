"""How rarely chance and the bots solve each puzzle, and how quickly it is proved and defended.

python benchmarks/puzzles.py [--games 1000] [--seed 1229] [PUZZLE ...]
"""

import argparse
from collections.abc import Callable
from random import Random
from statistics import mean
from time import process_time

import remiza
from remiza.core.match import Match
from remiza.core.protocol import Move
from remiza.games.sim_wiocha import GAME
from remiza.games.sim_wiocha.scenarios import SCENARIOS
from remiza.scenarios import check_scenario

Player = Callable[[Match, int], Move]


def wins(start: Match, player: Player, rival: Player) -> bool:
    """In a window, the rival decides first, as at a table."""
    match = start.copy()
    while match.result is None:
        seat = max(match.waiting)
        match.play(seat, (rival if seat else player)(match, seat))
    return 0 in match.result.winners


def measure(puzzle: str, games: int, seed: int) -> dict[str, float]:
    scenario, luck, pauses = SCENARIOS.built_in[puzzle], Random(seed), [0.0]
    start = remiza.new_match(GAME.id, scenario.players, scenario=puzzle, seed=seed)
    bots = {level: remiza.new_bot(level, start.setup, seed=seed) for level in ("normal", "hard")}

    def at_random(match: Match, seat: int) -> Move:
        return luck.choice(match.moves(seat))

    def normal(match: Match, seat: int) -> Move:
        return bots["normal"].choose(match.view(seat))

    def hard(match: Match, seat: int) -> Move:
        began, move = process_time(), bots["hard"].choose(match.view(seat))
        pauses.append(process_time() - began)
        return move

    began = process_time()
    check_scenario(GAME, scenario)
    proved = process_time() - began
    return {
        "random v random, %": 100 * mean(wins(start, at_random, at_random) for _ in range(games)),
        "v normal, %": 100 * mean(wins(start, at_random, normal) for _ in range(games)),
        "v hard, %": 100 * mean(wins(start, at_random, hard) for _ in range(games // 10)),
        "normal v hard": wins(start, normal, hard),
        "proof, ms": 1000 * proved,
        "slowest defence, ms": 1000 * max(pauses),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", nargs="*")
    parser.add_argument("--games", type=int, default=1000, help="a tenth as many against hard")
    parser.add_argument("--seed", type=int, default=1229)
    given = parser.parse_args()
    puzzles = [key for key, each in SCENARIOS.built_in.items() if each.kind == "puzzle"]
    rows = {key: measure(key, given.games, given.seed) for key in given.puzzles or puzzles}
    columns = {name: [row[name] for row in rows.values()] for name in next(iter(rows.values()))}
    for label, sum_up in (("MEAN", mean), ("MOST", max), ("SUM", sum)):
        rows[label] = {name: sum_up(column) for name, column in columns.items()}
    print(" " * 20, *columns, sep="   ")
    for key, row in rows.items():
        print(f"{key:20}", *(f"{value:{len(name)}.1f}" for name, value in row.items()), sep="   ")


if __name__ == "__main__":
    main()
