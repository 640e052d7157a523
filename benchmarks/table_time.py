"""What a game asks of the people at the table, counted on the server's own pacing.

    python benchmarks/table_time.py [GAMES]

The `normal` bot makes every move, on a clock that only the pacing advances.
"""

import sys
from collections import Counter
from statistics import mean

import remiza
from remiza.core.events import Event
from remiza.core.match import open_window
from remiza.core.protocol import PASS
from remiza.server import messages
from remiza.server.limits import Limits
from remiza.server.room import lobby, pacing
from remiza.server.room.table import Draft, Table


def new_draft(game: str, seats: list[str], seed: int) -> Draft:
    options = {"rules": "balanced"} if game == "wykoppp" else {"news": True}
    table: Table = lobby.new_table(messages.NewTable(game, "A", seats, options), "0", Limits())
    for seat, player in enumerate(seats):
        if player == messages.HUMAN:
            table.change_seat(seat, name="A", owner=str(seat))
    return Draft(table, remiza.new_match(game, len(seats), seed=seed, options=options), 1.0)


def measure(game: str, seats: list[str], seed: int) -> Counter[str]:
    """At fair pace nobody passes by hand, so each window runs until its last deadline."""
    draft, count = new_draft(game, seats, seed), Counter[str]()
    match, table = draft.game, draft.table
    bot = remiza.new_bot("normal", match.setup, seed=seed)
    events: list[Event] = []
    while True:
        pacing.settle(draft)
        if table.bots_due_at is not None:
            count["bots' seconds"] += (table.bots_due_at - draft.now) * bool(draft.events)
            count["bots' pauses"] += bool(draft.events)
        events += draft.events
        draft.events = []  # as if each change had a draft of its own
        if not match.waiting:
            break
        window = open_window(match)
        moves = {seat: bot.choose(match.view(seat)) for seat in match.waiting}
        view = match.view(None)
        is_raided = getattr(view, "raid", None) and view.raid.victim == 0
        is_between_turns = view.active != 0 and not is_raided
        if window and table.window and table.pace == "fair":
            count["aimed at"] += is_between_turns and 0 in window.concerned
            deadlines = table.window.deadlines
            bystanders = [deadlines[seat] for seat in moves if seat not in window.concerned]
            count["bystanders' seconds"] += max(bystanders, default=draft.now) - draft.now
            if answers := [seat for seat, move in moves.items() if move != PASS]:
                draft.play(answers[0], moves[answers[0]])
            else:
                draft.now = max(deadlines.values())
            continue
        seat = match.waiting[0]
        count["moves"] += 1
        count["taps"] += seat == 0 and is_between_turns
        draft.play(seat, moves[seat])
    kinds = Counter(event.kind for event in events)
    count["windows"], count["turns"] = kinds["window"], kinds["turn"] + kinds["mood"]
    own = [e for e in events if e.kind in ("turn", "mood") and e.seat == 0]
    count["own turns"] = len(own)
    return count


def main(games: int) -> None:
    for game in ("sim-wiocha", "wykoppp"):
        counts = [measure(game, ["human", *["normal"] * 3], seed) for seed in range(games)]
        total = sum(counts, Counter())
        taps = total["taps"] / total["own turns"]
        print(f"{game}, against three bots: {taps:.2f} taps between turns, unless raided")
        pause = total["bots' seconds"] / total["bots' pauses"]
        print(f"{game}: a bot waits {pause:.2f} s before a move, on average")
        for players in (2, 3, 4, 6):
            counts = [measure(game, ["human"] * players, seed) for seed in range(games)]
            waits = sorted(count["bystanders' seconds"] / 60 for count in counts)
            turns, moves, windows = (
                mean(c[k] for c in counts) for k in ("turns", "moves", "windows")
            )
            aimed = sum(c["aimed at"] for c in counts) / sum(c["own turns"] for c in counts)
            print(
                f"{game}, {players} people: {turns:.0f} turns, {moves:.0f} moves, "
                f"{windows:.0f} windows. Bystanders' windows: {mean(waits):.1f} min on average, "
                f"{waits[int(0.9 * games)]:.1f} at the 90th percentile. "
                f"Cards aimed at one player between their turns: {aimed:.2f}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 50)
