"""How often a `normal` bot with the usual deck wins each chapter, and how long that takes.

python benchmarks/career.py [--games 400] [--seed 1229] [--plain] [CHAPTER ...]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median

import remiza
from remiza.bots import CutIns, level_of
from remiza.core.match import event_kinds
from remiza.games.sim_wiocha import GAME
from remiza.games.sim_wiocha.scenarios import SCENARIOS

# As the lobby's estimate has them: a guess at a person's move, and a bot's measured pause.
PERSON_SECONDS, BOT_SECONDS = 4.0, 1.6


def play(chapter: str, seed: int, is_plain: bool) -> tuple[bool, int, float]:
    """Whether seat 0 won, in which week, and after about how many minutes at a table."""
    scenario = SCENARIOS.built_in[chapter]
    match = remiza.new_match(GAME.id, scenario.players, scenario=chapter, seed=seed)
    levels = ["normal", *(level_of(r.bot) if is_plain else r.bot for r in scenario.rivals)]
    bots = {seat: remiza.new_bot(each, match.setup, seed=seed) for seat, each in enumerate(levels)}
    cut_ins, seconds = CutIns(GAME), 0.0
    while match.result is None:
        cut_ins.hear(event_kinds(match))
        seat = match.waiting[0]
        seat, move = cut_ins.take(match, bots) or (seat, bots[seat].choose(match.view(seat)))
        if seat == 0 and len(match.moves(seat)) > 1:
            seconds += PERSON_SECONDS
        elif move != ("pass",):
            seconds += BOT_SECONDS
        match.play(seat, move)
    return 0 in match.result.winners, match.view(None).week, seconds / 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapters", nargs="*")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1229)
    parser.add_argument("--plain", action="store_true", help="the rivals have no characters")
    given = parser.parse_args()
    career = [key for key, each in SCENARIOS.built_in.items() if each.kind == "career"]
    seeds = range(given.seed, given.seed + given.games)
    with ProcessPoolExecutor() as pool:
        for chapter in given.chapters or career:
            games = [[chapter] * len(seeds), seeds, [given.plain] * len(seeds)]
            wins, weeks, minutes = zip(*pool.map(play, *games, chunksize=10), strict=True)
            print(
                f"{chapter:12} wins {mean(wins):4.0%}   median weeks {median(weeks):4.1f}"
                f"   longest {max(weeks):2}   median minutes {median(minutes):4.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
