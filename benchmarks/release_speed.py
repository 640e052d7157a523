"""Random four-player play, beside the first release's.

Both play the very same games, in turns, so that a noisy machine slows them alike.
"""

import argparse
import time
from random import Random
from types import ModuleType

from release import as_released, load_release

import remiza

PLAYERS = 4


def play(code: ModuleType, game: str, seed: int) -> tuple[float, int]:
    """The CPU seconds and the moves of one game, its set-up included."""
    start, luck, made = time.process_time(), Random(seed), 0
    match = code.new_match(game, PLAYERS, seed=seed, options=as_released(code, game))
    while waiting := match.waiting:
        match.play(waiting[0], luck.choice(match.moves(waiting[0])))
        made += 1
    return time.process_time() - start, made


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games, release = parser.parse_args().games, load_release()
    print("game         release µs a move   today   today ÷ release")
    for game in ("sim-wiocha", "wykoppp"):
        then = now = moves = 0.0
        for seed in range(games + 1):
            (before, made), (after, made_now) = play(release, game, seed), play(remiza, game, seed)
            assert made == made_now
            if seed:  # the first game loads the cards
                then, now, moves = then + before, now + after, moves + made
        print(f"{game:12} {then / moves * 1e6:17.1f} {now / moves * 1e6:7.1f} {now / then:17.2f}")


if __name__ == "__main__":
    main()
