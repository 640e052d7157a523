"""Sim Wiocha's bots beside the first release's, on the first edition's cards.

Each game is played on both engines at once, from one seed, so every bot gets the view that it was
written for. Nobody cuts in, as the release's bots could not.
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations
from math import sqrt
from pathlib import Path
from tempfile import TemporaryDirectory

import tomli_w
from release import as_released, load_release

import remiza

PAIRS = list(permutations(["rola", "przemysl", "parafia", "urzad", "mafia", "kibole"], 2))
STEP = 7  # through the pairs of decks; it shares no factor with their number


def play(job: tuple[int, list[str | None], list[tuple[str, str]], bool]) -> Counter[str]:
    """Seats are (code, level). With `shadow`, the other code's bot is timed on each view too."""
    seed, decks, seats, shadow = job
    codes, count = {"today": remiza, "release": load_release()}, Counter[str]()
    games = {
        n: c.new_match(
            "sim-wiocha", len(seats), seed=seed, decks=decks, options=as_released(c, "sim-wiocha")
        )
        for n, c in codes.items()
    }
    bots = [
        {name: code.new_bot(level, games[name].setup, seed=seed) for name, code in codes.items()}
        for _, level in seats
    ]
    while waiting := games["today"].waiting:
        seat, moves = waiting[0], {}
        own, level = seats[seat]
        for name in codes if shadow else [own]:
            view, started = games[name].view(seat), time.process_time()
            moves[name] = bots[seat][name].choose(view)
            count[f"{name} {level}"] += time.process_time() - started
        count["moves"] += 1
        for game in games.values():
            game.play(seat, moves[own])
    winners = games["today"].result.winners
    count.update({f"wins {' '.join(seats[seat])}": 1 / len(winners) for seat in winners})
    return count


def duels(ours: tuple[str, str], theirs: tuple[str, str], games: int, first_seed: int) -> list:
    """Each seed and pair of decks is played twice, with the bots changing places."""
    return [
        (
            first_seed + n // 2,
            PAIRS[n // 2 * STEP % len(PAIRS)],
            [ours, theirs][:: 1 - n % 2 * 2],
            False,
        )
        for n in range(games)
    ]


def share(wins: float, games: int) -> str:
    rate = wins / games
    return f"{rate:.1%} ± {1.96 * sqrt(rate * (1 - rate) / games):.1%} of {games} games"


def crowded_decision(level: str, groups: int) -> float:
    """The slowest decision of a turn in which every group of a side can cheer any other."""
    cheer = {"timing": "turn", "target": {"kind": "group"}}
    cheer["effects"] = [{"do": "strength", "amount": 1}]
    draw = {"timing": "enter", "effects": [{"do": "draw", "amount": 1}]}
    fans = {"type": "crowd", "name": "Fans", "strength": 2, "abilities": [draw, cheer]}
    yard = {"pieces": ["fans"] * groups, "hand": ["fans"] * 3, "top": ["fans"] * 9}
    scenario = {"id": "crowd", "kind": "puzzle", "title": {"pl": "", "en": ""}, "players": 2}
    scenario |= {"cards": {"fans": fans}, "position": {"yards": [yard, yard], "step": "deeds"}}
    with TemporaryDirectory() as folder:
        (file := Path(folder, "crowd.toml")).write_text(tomli_w.dumps(scenario))
        match = remiza.new_match("sim-wiocha", 2, seed=1, scenario=file)
    guide, slowest = remiza.new_bot("normal", match.setup, seed=1), 0.0
    for number in range(10**6):
        if match.result or (view := match.view(match.waiting[0])).active:
            return slowest
        if level == "normal" or number % 10 == 0:
            bot, started = remiza.new_bot(level, match.setup, seed=1), time.process_time()
            bot.choose(view)
            slowest = max(slowest, time.process_time() - started)
        match.play(view.seat, guide.choose(view))
    raise AssertionError("the turn does not end")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["speed", "normal", "hard", "crowds"])
    parser.add_argument("--games", type=int, help="for each measure of strength")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    load_release()  # once, before the workers want it
    old = ("release", "normal")
    with ProcessPoolExecutor(asked.jobs) as pool:

        def total(jobs: list) -> Counter[str]:
            return sum(pool.map(play, jobs), Counter())

        for players in (2, 4) if "speed" in asked.parts else ():
            decks = [
                [d for p in PAIRS[n * STEP % 29 :][:2] for d in p][:players] for n in range(20)
            ]
            count = total([(n, each, [old] * players, True) for n, each in enumerate(decks)])
            then, now = (count[f"{code} normal"] / count["moves"] for code in ("release", "today"))
            print(
                f"normal, {players} players: {now * 1e6:.0f} µs a move against {then * 1e6:.0f}",
                end="",
            )
            print(f", or {now / then:.2f} of the release's")
        if "normal" in asked.parts:
            games = asked.games or 1000
            count = total(duels(("today", "normal"), old, games, asked.seed))
            print(
                f"normal beats the release's normal in {share(count['wins today normal'], games)}"
            )
        if "hard" in asked.parts:
            games = asked.games or 240
            few = max(games // 30, 2)  # the release's is slow, and only its time is wanted
            jobs = duels(("today", "hard"), old, games, asked.seed)
            for index, job in enumerate(duels(("release", "hard"), old, 2 * few, asked.seed)[::2]):
                jobs.insert(index * games // few, job)
            count = total(jobs)
            then, now = count["release hard"] / few, count["today hard"] / games
            print(f"hard beats the release's normal in {share(count['wins today hard'], games)}")
            print(f"hard thinks {now:.1f} s a game, the release's {then:.1f} in {few} games")
            print(f"that is {now / then:.2f} of its time")
    for level in ("normal", "hard") if "crowds" in asked.parts else ():
        times = [f"{crowded_decision(level, n) * 1e3:.0f} ms at {n}" for n in (10, 20, 40, 100)]
        print(f"{level}'s slowest decision, by groups a side: {', '.join(times)}")


if __name__ == "__main__":
    main()
