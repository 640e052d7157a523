"""The evening's awards, which change no score."""

from collections import Counter

from msgspec import Struct

from remiza.games.wykoppp.party import rules
from remiza.games.wykoppp.party.state import State


class Award(Struct, frozen=True):
    """For a find, or for doing something most often."""

    name: str
    seat: int
    amount: int
    find: int | None = None


def awards(state: State) -> tuple[Award, ...]:
    """Those that anybody has earned. A tie goes to whoever has fewer, and then the lower score."""
    given = []
    if finds := sorted(state.finds, key=lambda find: (find.votes, len(find.backers))):
        for name, find, sign in (("best", finds[-1], 1), ("flop", finds[0], -1)):
            if find.votes * sign > 0:
                given.append(Award(name, find.author, find.votes, find.id))
    lines = Counter(comment.seat for find in state.finds for comment in find.comments)
    deeds = {
        "taste": [player.good_digs for player in state.players],
        "gravedigger": [player.buries for player in state.players],
        "chatterbox": [lines[seat] for seat in range(len(state.players))],
        "snitch": [player.calls for player in state.players],
    }
    ranks = rules.ranks(state)
    for name, counts in deeds.items():
        held = Counter(award.seat for award in given)
        amount, _, _, seat = max((n, -held[s], ranks[s], s) for s, n in enumerate(counts))
        if amount:
            given.append(Award(name, seat, amount))
    return tuple(given)
