"""Records seeded games move by move, for `test_golden.py` to play again.

The transcripts hold the rules still while the code changes. Record them again, with
`python -m tests.golden.record`, only when a rule is meant to change.
"""

import json
import lzma
from pathlib import Path
from random import Random

import msgspec

import remiza
from remiza.core.match import all_events

SIX_DECKS = ["rola", "kibole", "urzad", "mafia", "parafia", "przemysl"]
# The game, the players, the options, the decks, and the move at which somebody resigns.
GAMES = {
    "wykoppp-original": ("wykoppp", 3, {"glass": True}, None, None),
    "wykoppp-balanced": ("wykoppp", 5, {"rules": "balanced"}, None, 60),
    "farm-and-fans": ("sim-wiocha", 2, {}, SIX_DECKS[:2], None),
    "state-and-mafia": ("sim-wiocha", 2, {"fast": True}, SIX_DECKS[2:4], None),
    "church-and-industry": ("sim-wiocha", 2, {"weeks": 9}, SIX_DECKS[4:], None),
    "three-feuds": ("sim-wiocha", 3, {"weeks": 12, "riot_cap": 1}, SIX_DECKS[2:5], None),
    "four-and-a-leaver": ("sim-wiocha", 4, {"weeks": 10}, [*SIX_DECKS[1::2], "rola"], 500),
    "all-six": ("sim-wiocha", 6, {"weeks": 7, "first_out_ends": True}, SIX_DECKS, None),
}
SOUND_MOVES = 0.75  # the others are random, to reach what bots never do


def start_of(game, options, **rest):
    """Sim Wiocha's games were recorded with the first edition."""
    edition = {"edition": "first"} if game == "sim-wiocha" else {}
    return remiza.new_match(game, options=edition | options, **rest)


def moment(match, seat):
    """All that a move leaves behind, as its maker sees it."""
    parts = {"events": all_events(match), "waiting": match.waiting, "view": match.view(seat)}
    return msgspec.json.decode(msgspec.json.encode(parts))


def record(seed, game, players, options, decks, resigns_at):
    start = {"game": game, "players": players, "seed": seed, "options": options, "decks": decks}
    match = start_of(**start)
    luck, bot = Random(seed), remiza.new_bot("normal", match.setup, seed=seed)
    lines = [{"start": start, **moment(match, None)}]
    while match.result is None:
        seat = luck.choice(match.waiting)
        if len(lines) == resigns_at:
            move = None
            match.resign(seat)
        else:
            if luck.random() < 0.05:
                seat = luck.choice([seat for seat in range(players) if match.moves(seat)])
            is_sound = seat in match.waiting and luck.random() < SOUND_MOVES
            move = bot.choose(match.view(seat)) if is_sound else luck.choice(match.moves(seat))
            match.play(seat, move)
        lines.append({"seat": seat, "move": move, **moment(match, seat)})
    return lines


if __name__ == "__main__":
    for seed, (name, game) in enumerate(GAMES.items()):
        text = "\n".join(json.dumps(line, separators=(",", ":")) for line in record(seed, *game))
        Path(__file__).with_name(f"{name}.jsonl.xz").write_bytes(lzma.compress(text.encode()))
