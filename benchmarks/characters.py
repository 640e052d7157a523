"""Whether a character shows within one game of Sim Wiocha, at a table of four `normal` bots.

One bot has the character. It shows if that bot has more of its habit than each of the three others.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, median

import remiza
from remiza.bots import CutIns
from remiza.games.sim_wiocha import GAME

PLAYERS = 4
HABITS = {
    "bold": "attackers sent against a guard at least as strong, in a turn",
    "miserly": "jabol left at the end of a turn",
    "vengeful": "of raids and aimed cards go at whoever raided it last",
    "meddling": "cards played in other people's raids, in a turn",
}


def habits(character: str, edition: str, seed: int) -> tuple[float, list[float], bool, int]:
    """That character's measure of its habit, the others', whether it won, and the last week."""
    match = remiza.new_match("sim-wiocha", PLAYERS, seed=seed, options={"edition": edition})
    odd = seed % PLAYERS
    levels = [f"normal:{character}" if seat == odd else "normal" for seat in range(PLAYERS)]
    bots = {
        seat: remiza.new_bot(level, match.setup, seed=seed) for seat, level in enumerate(levels)
    }
    cut_ins, count = CutIns(GAME), Counter[tuple[str, int]]()
    while waiting := match.waiting:
        seat, move = cut_ins.take(match, bots) or (waiting[0], None)
        view = match.view(seat)
        move, yard = move or bots[seat].choose(view), view.players[seat]
        match.play(seat, move)
        events = match.events(None)
        cut_ins.hear(event.kind for event in events)
        is_card = move[0] in ("play", "use")
        if move[0] == "end_turn":
            count["turns", seat] += 1
            count["miserly", seat] += yard.jabol
        if move[0] == "done" and view.raid and view.raid.stage == "pairing":
            count["bold", seat] += sum(d.defence >= d.attack for d in view.raid.duels if d.defender)
        if is_card and view.raid:
            count["meddling", seat] += seat not in (view.active, view.raid.victim)
        if yard.raided_by and (move[0] == "raid" or (is_card and not view.raid)):
            victim = events[0].data.get("rival") if is_card else move[1]
            count["blows", seat] += victim not in (None, seat)
            count["vengeful", seat] += victim == yard.raided_by[0]
    per = "blows" if character == "vengeful" else "turns"
    rates = [count[character, seat] / max(count[per, seat], 1) for seat in range(PLAYERS)]
    return rates.pop(odd), rates, odd in match.result.winners, match.view(None).week


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("characters", nargs="*", default=list(HABITS))
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--edition", default="first")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    with ProcessPoolExecutor(asked.jobs) as pool:
        for name in asked.characters:
            seeds = range(asked.seed, asked.seed + asked.games)
            games = list(pool.map(partial(habits, name, asked.edition), seeds))
            own, others, won, weeks = zip(*games, strict=True)
            shows = fmean(rate > max(rest) for rate, rest, *_ in games)
            print(f"{name}: {fmean(own):.2f} against {fmean(map(fmean, others)):.2f}", HABITS[name])
            print(f"  It shows in {shows:.0%} of games and wins {fmean(won):.0%}.", end=" ")
            print(f"The median game takes {median(weeks):g} weeks.")


if __name__ == "__main__":
    main()
