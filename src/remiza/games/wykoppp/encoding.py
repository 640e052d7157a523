"""Wykoppp! as numbers. Every move is one action, and docs/rl.md explains the tables."""

from collections.abc import Iterator
from itertools import product
from typing import Any, get_args

from remiza.core.encoding import Action, Encoding, Grid, Row, check_size, named, read_sizes
from remiza.core.protocol import DONE, PASS
from remiza.games.wykoppp.rules import ACTIONS, EMPTY_GLASS, FACES, gain
from remiza.games.wykoppp.setup import WykopppSetup
from remiza.games.wykoppp.state import Phase
from remiza.games.wykoppp.view import WykopppView

_SPENDS = ("dig", "bury", "add_comment", "remove_comment")
_FIND_VERBS: list[Action] = [*((verb,) for verb in _SPENDS), ("admin", "remove")]
_GAME_NUMBERS = ("round", "rounds", "free_call", "points", "rival_points")
_PLAYER_NUMBERS = ("score", "followers", "banned", "out")
_FIND_NUMBERS = ("votes", "comments", "front", "hot", "worth")


class WykopppEncoding(Encoding[WykopppView]):
    """Seats are counted from the observer, and each one's finds from the oldest."""

    out_is_final = True

    def __init__(self, setup: WykopppSetup, sizes: object) -> None:
        best = max(gain(setup.options, "search", mood, roll) for mood in FACES for roll in FACES)
        self.sizes = read_sizes({"finds": best * setup.options.rounds}, sizes)
        seats, finds = range(setup.players), range(self.sizes["finds"])
        self.actions = [
            *((action,) for action in ACTIONS),
            PASS,
            DONE,
            EMPTY_GLASS,
            *product(["admin"], ["modernise"], ACTIONS),
            *product(["admin"], ["ban"], seats[1:]),
            *((*verb, seat, slot) for verb, seat, slot in product(_FIND_VERBS, seats, finds)),
        ]
        game = [*_GAME_NUMBERS, "glass_full", *named("mood", FACES)]
        game += [*named("phase", get_args(Phase)), *named("blocked", ACTIONS)]
        self.tables = {
            "game": Grid(1, game),
            "players": Grid(len(seats), [*_PLAYER_NUMBERS, "active", "seat", "rank", "finds"]),
            "finds": Grid(len(seats) * len(finds), ["present", *_FIND_NUMBERS]),
        }

    def spell(self, view: WykopppView) -> Iterator[tuple[Action, ...]]:
        """Puts slots in place of finds' ids, and counts seats from the observer."""
        seats = self._seats(view)
        slots = {
            find.id: (offset, slot)
            for offset, seat in enumerate(seats)
            for slot, find in enumerate(view.players[seat].finds)
        }
        move: Any
        for move in view.moves:
            if move[:-1] in _FIND_VERBS:
                yield ((*move[:-1], *slots[move[-1]]),)
            elif move[:-1] == ("admin", "ban"):
                yield ((*move[:-1], seats.index(move[-1])),)
            else:
                yield (move,)

    def describe(self, view: WykopppView) -> Iterator[Row]:
        """The odds are left out, since they follow from the mood."""
        game = _numbers(view, _GAME_NUMBERS) | {f"mood_{view.mood}": 1, f"phase_{view.phase}": 1}
        game |= {f"blocked_{action}": turns + 1 for action, turns in view.blocked.items()}
        yield "game", 0, game | {"glass_full": EMPTY_GLASS in view.moves}
        for offset, seat in enumerate(self._seats(view)):
            board = view.players[seat]
            standing = {"active": seat == view.active, "seat": seat, "rank": view.ranks[seat]}
            standing["finds"] = len(board.finds)
            yield "players", offset, _numbers(board, _PLAYER_NUMBERS) | standing
            for row, find in enumerate(board.finds, offset * self.sizes["finds"]):
                yield "finds", row, _numbers(find, _FIND_NUMBERS) | {"present": 1}

    def _seats(self, view: WykopppView) -> list[int]:
        assert view.seat is not None
        check_size(self.sizes, "finds", max(len(board.finds) for board in view.players))
        return [*range(view.seat, len(view.players)), *range(view.seat)]


def _numbers(record: object, names: tuple[str, ...]) -> dict[str, int]:
    return {name: getattr(record, name) for name in names}
