"""Positions as the solver sees them: which are the same, and which can follow a move."""

from collections.abc import Hashable, Iterator

import msgspec

from remiza.core.chance import KEY_BYTES, Chance
from remiza.core.protocol import Move
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.pending import Pending, Raid, Turn, Window
from remiza.games.sim_wiocha.model.state import LAST_SEAT_NUMBER, Mark, Player

_encode = msgspec.msgpack.Encoder().encode
_NO_KEY = bytes(KEY_BYTES)
_NUMBERED = ("organise", "give", "play", "use")


class _Odometer(Chance):
    """Luck that follows a script, then takes first results, and notes what it was asked."""

    script: tuple[int, ...] = ()
    limits: tuple[int, ...] = ()

    def below(self, limit: int) -> int:
        asked = len(self.limits)
        self.limits += (limit,)
        return self.script[asked] if asked < len(self.script) else 0

    def next_script(self) -> tuple[int, ...] | None:
        """The next way that the same move could go, until all have been tried."""
        taken = self.script + (0,) * (len(self.limits) - len(self.script))
        for place in reversed(range(len(taken))):
            if taken[place] + 1 < self.limits[place]:
                return (*taken[:place], taken[place] + 1)
        return None


class _UnknownOrder(list[str]):
    """A deck from which any card could come, since the player cannot see its order."""

    luck: Chance

    def pop(self, index: object = -1) -> str:
        kinds = sorted(set(self))
        card = kinds[self.luck.below(len(kinds))]
        self.remove(card)
        return card


def outcomes(engine: SimWiochaEngine, seat: int, move: Move) -> Iterator[SimWiochaEngine]:
    """The position after the move, once for each way that its dice, draws and discards can go."""
    script: tuple[int, ...] | None = ()
    while script is not None:
        after = engine.copy()
        after.chance = luck = _Odometer(_NO_KEY, script=script)
        after.events = []
        for player in after.players:
            if player.deck:
                player.deck = deck = _UnknownOrder(player.deck)
                deck.luck = luck
        if move[0] in _NUMBERED:
            _reuse_numbers(after)
        after.play(seat, move)
        yield after
        script = luck.next_script() if luck.limits else None


def key_of(engine: SimWiochaEngine) -> Hashable:
    """Equal for positions that differ only in the order in which they were reached."""
    state = engine.state
    return (*map(_yard_key, state.players), *map(_record_key, state.pending), state.fired)


def _yard_key(player: Player) -> Hashable:
    return (
        player.jabol - player.debt,
        player.anger,
        player.out_in_week,
        _in_order(player.marks),
        tuple(sorted(player.hand)),
        tuple(sorted(player.deck)),
        tuple(sorted(player.aside)),
        frozenset([(p.id, p.card, p.exhausted, _in_order(p.marks)) for p in player.places]),
        frozenset([(g.members, g.exhausted, g.job, _in_order(g.marks)) for g in player.groups]),
    )


def _in_order(marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
    return tuple(sorted(marks, key=hash)) if len(marks) > 1 else marks


def _record_key(record: Pending) -> Hashable:
    if type(record) is Window:
        return record.waiting
    if type(record) is Turn:
        return record.step, frozenset(record.raided)
    return _encode(record)


def _reuse_numbers(engine: SimWiochaEngine) -> None:
    """Frees the numbers of past windows and announcements, which would keep twins apart."""
    state = engine.state
    if all(type(record) in (Turn, Raid, Window) for record in state.pending):
        last = LAST_SEAT_NUMBER
        for player in state.players:
            for place in player.places:
                last = max(last, place.id)
            for group in player.groups:
                for member in group.members:
                    last = max(last, member.id, member.gear.id if member.gear else 0)
        state.last_id = last
