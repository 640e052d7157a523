"""Turning finished games into counts."""

from collections import Counter
from collections.abc import Sequence

from remiza.core.protocol import Result
from remiza.core.summary import Summary
from remiza.lab.card_rates import count_cards
from remiza.lab.counts import WHOLE, Tally
from remiza.lab.drama import count_drama

COMPARED = ("seat", "bot", "deck", "place", "length")


def count_game(
    summary: Summary,
    result: Result,
    entrants: Sequence[int],
    levels: Sequence[str],
    decks: Sequence[str],
) -> Tally:
    """One game's tally. `entrants`, `levels` and `decks` are by seat."""
    tally: Tally = Counter()

    def trial(kind: str, name: str | int, won: int) -> None:
        tally["tries", kind, name] += 1
        tally["sum", kind, name] += won

    trial("length", "mean", summary.length * WHOLE)
    tally["count", "length", summary.length] += 1
    tally["count", "ending", result.reason] += 1
    for kind, counts in (("action", summary.actions), *summary.counts.items()):
        for name, count in counts.items():
            tally["count", kind, name] += count
    count_drama(tally, summary.drama)
    for seat, entrant in enumerate(entrants):
        won = WHOLE // len(result.winners) if seat in result.winners else 0
        trial("seat", entrant, won)
        trial("bot", levels[seat], won)
        trial("place", (seat - summary.first) % len(entrants) + 1, won)
        if decks:
            trial("deck", decks[seat], won)
            trial("bot_deck", f"{levels[seat]} / {decks[seat]}", won)
        if len(decks) == 2 and decks[seat] < decks[1 - seat]:
            trial("pairing", f"{decks[seat]} / {decks[1 - seat]}", won)
        if summary.cards:
            count_cards(tally, decks[seat], summary.cards[seat], won)
    return tally


def count_differences(before: Tally, after: Tally) -> Tally:
    """For one block of games, played both ways. A block is the unit that luck cannot link."""
    differences: Tally = Counter()
    for (what, kind, name), tries in before.items():
        if what == "tries" and kind in COMPARED:
            change = round((after["sum", kind, name] - before["sum", kind, name]) / tries)
            differences["tries", kind, name] = 1
            differences["sum", kind, name] = change
            differences["squares", kind, name] = change * change
    return differences
