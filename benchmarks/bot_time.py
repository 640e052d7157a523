"""How long `hard` thinks, on one core, in two-player games against `normal`."""

import argparse
import time
from itertools import permutations
from statistics import fmean, quantiles

import remiza
from remiza.games.sim_wiocha.packs.loading import built_in


def thinking_times(game: str, seed: int, **setup: object) -> list[float]:
    """For each of its decisions with two or more moves."""
    match = remiza.new_match(game, 2, seed=seed, **setup)
    bots = [remiza.new_bot(level, match.setup, seed=seed) for level in ("hard", "normal")]
    times = []
    while match.result is None:
        view = match.view(match.waiting[0])
        started = time.process_time()
        move = bots[view.seat].choose(view)
        if view.seat == 0 and len(view.moves) > 1:
            times.append(time.process_time() - started)
        match.play(view.seat, move)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    seeds = range(parser.parse_args().games)
    pairs = list(permutations(built_in().decks, 2))
    for game, setups in (
        ("sim-wiocha", [{"decks": pairs[7 * seed % len(pairs)]} for seed in seeds]),
        ("wykoppp", [{"options": {"rules": "balanced"}} for _ in seeds]),
    ):
        games = [thinking_times(game, seed, **setups[seed]) for seed in seeds]
        times = [seconds for each in games for seconds in each]
        print(
            f"{game}: 95% of {len(times)} decisions under {quantiles(times, n=20)[-1]:.2f} s, "
            f"the longest {max(times):.2f} s, {fmean(map(sum, games)):.1f} s a game"
        )


if __name__ == "__main__":
    main()
