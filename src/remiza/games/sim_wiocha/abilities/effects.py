"""The effects: what each verb on a card does, and what it needs in order to make sense.

To add one, follow docs/contributing.md. Nothing else in the engine names a verb.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from msgspec import Struct

from remiza.games.sim_wiocha.board import economy, pieces, queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.abilities import CardVerb, Effect, PlayerVerb, Role
from remiza.games.sim_wiocha.model.pending import NOBODY, Announcement
from remiza.games.sim_wiocha.model.state import (
    END_OF_RAID,
    FOR_GOOD,
    Group,
    Mark,
    MarkKind,
    Piece,
    Place,
)

Kind = Literal["player", "group", "place", "announced"]
F = TypeVar("F", bound=Callable[..., None])


class Act(Struct, frozen=True):
    """One effect, about to be done."""

    board: Board
    user: int
    card: str
    effect: Effect
    amount: int  # with its `per` counted
    receiver: int = NOBODY  # for a verb that hands a card to somebody


@dataclass(frozen=True)
class Verb:
    """An effect's work, and what `checks.py` asks of a card that uses it."""

    apply: Callable[..., None]  # (act, seat) on a player; (act, owner, card) on anything else
    on: tuple[Kind, ...]
    amount: Literal["none", "positive", "signed"] = "none"
    lasts: bool = False  # it takes `until`
    may_stay: bool = False  # and that may be "game"
    role: Role | None = None  # that its target must have
    has_receiver: bool = False  # `who` says which player gets the card
    takes_org: bool = False
    could_loop: bool = False  # so it may act only as its card is played or enters, which is once
    # Whether it could do anything to that piece. One that fails an ability's first effect is no
    # target for it.
    suits: Callable[[Board, int, Effect, int, Any], bool] | None = None


EFFECTS: dict[str, Verb] = {}


def _verb(name: PlayerVerb | CardVerb, *on: Kind, **needs: Any) -> Callable[[F], F]:
    def register(apply: F) -> F:
        EFFECTS[name] = Verb(apply, on, **needs)
        return apply

    return register


def _until(act: Act) -> int:
    return {"raid": END_OF_RAID, "game": FOR_GOOD}.get(act.effect.until, act.user)


# On players


@_verb("gain", "player", amount="positive")
def _gain(act: Act, seat: int) -> None:
    economy.gain(act.board, seat, act.amount, act.card)


@_verb("pay", "player", amount="positive")
def _pay(act: Act, seat: int) -> None:
    economy.charge(act.board, seat, act.amount, events.Paid, act.card)


@_verb("steal", "player", amount="positive")
def _steal(act: Act, seat: int) -> None:
    if taken := min(act.amount, act.board.players[seat].jabol):  # so it makes no debt
        economy.divert(act.board, seat, act.user, taken, act.card)


@_verb("swap", "player")
def _swap(act: Act, seat: int) -> None:
    lead = act.board.players[seat].jabol - act.board.players[act.user].jabol
    if lead:
        richer, poorer = (seat, act.user) if lead > 0 else (act.user, seat)
        economy.divert(act.board, richer, poorer, abs(lead), act.card)


@_verb("anger", "player", amount="positive")
def _anger(act: Act, seat: int) -> None:
    economy.add_anger(act.board, seat, act.amount, "card", act.card)


@_verb("calm", "player", amount="positive")
def _calm(act: Act, seat: int) -> None:
    player = act.board.players[seat]
    if lowered := min(act.amount, player.anger):
        player.anger -= lowered
        act.board.tell(events.Calmed(seat, lowered, player.anger, act.card))


@_verb("draw", "player", amount="positive")
def _draw(act: Act, seat: int) -> None:
    economy.draw(act.board, seat, act.amount)


@_verb("discard", "player", amount="positive")
def _discard(act: Act, seat: int) -> None:
    economy.discard(act.board, seat, act.amount)


@_verb("cut_income", "player", amount="positive")
def _cut_income(act: Act, seat: int) -> None:
    act.board.players[seat].marks += (Mark("cut_income", act.user, act.amount),)


@_verb("divert_income", "player", amount="positive")
def _divert_income(act: Act, seat: int) -> None:
    act.board.players[seat].marks += (Mark("divert_income", act.user, act.amount),)


@_verb("expose", "player", lasts=True, takes_org=True)
def _expose(act: Act, seat: int) -> None:
    until, org = _until(act), act.effect.org
    if until != END_OF_RAID or act.board.raid():
        kinds = [kind for kind, bit in queries.EXPOSURES.items() if bit & queries.lifted_by(org)]
        act.board.players[seat].marks += tuple(Mark(kind, until) for kind in kinds)
        act.board.tell(events.Exposed(seat, org or "all", until, act.card))


# On cards


def _mark(act: Act, owner: int, piece: Piece, kind: MarkKind, until: int) -> bool:
    if until == END_OF_RAID and act.board.raid() is None:
        return False
    pieces.add_mark(piece, Mark(kind, until, act.amount))
    named = (owner, queries.card_ids(piece), queries.numbers(piece))
    act.board.tell(events.Marked(*named, kind, act.amount, until, act.card))
    return True


@_verb("strength", "group", amount="signed", lasts=True, may_stay=True)
def _strength(act: Act, owner: int, group: Group) -> None:
    _mark(act, owner, group, "strength", _until(act))


@_verb("resistance", "place", amount="signed", lasts=True, may_stay=True)
def _resistance(act: Act, owner: int, place: Place) -> None:
    _mark(act, owner, place, "resistance", _until(act))


def _has_no_jobs(board: Board, user: int, effect: Effect, owner: int, place: Place) -> bool:
    return not board.cards[place.card].jobs


@_verb("income", "place", amount="signed", lasts=True, may_stay=True, suits=_has_no_jobs)
def _income(act: Act, owner: int, place: Place) -> None:
    _mark(act, owner, place, "income", _until(act))


@_verb("demolition", "place", amount="positive", role="besieged")
def _demolition(act: Act, owner: int, place: Place) -> None:
    _mark(act, owner, place, "demolition", END_OF_RAID)


@_verb("foil", "group", role="attacker")
def _foil(act: Act, owner: int, group: Group) -> None:
    _mark(act, owner, group, "foiled", END_OF_RAID)


@_verb("send_away", "group", lasts=True)
def _send_away(act: Act, owner: int, group: Group) -> None:
    if _mark(act, owner, group, "away", _until(act)):
        pieces.leave_raid(act.board, group)


@_verb("halt", "group", "place")
def _halt(act: Act, owner: int, piece: Piece) -> None:
    _mark(act, owner, piece, "halted", act.user)


@_verb("exhaust", "group", "place")
def _exhaust(act: Act, owner: int, piece: Piece) -> None:
    piece.exhausted = True


@_verb("refresh", "group", "place", could_loop=True)
def _refresh(act: Act, owner: int, piece: Piece) -> None:
    pieces.refresh(piece)


@_verb("disarm", "group")
def _disarm(act: Act, owner: int, group: Group) -> None:
    pieces.disarm(act.board, owner, group)


@_verb("dismiss", "group", role="worker")
def _dismiss(act: Act, owner: int, group: Group) -> None:
    group.job = 0


@_verb("remove", "group", "place")
def _remove(act: Act, owner: int, piece: Piece) -> None:
    pieces.remove(act.board, owner, piece)


def _fits_in_my_yard(board: Board, user: int, effect: Effect, owner: int, piece: Piece) -> bool:
    return effect.who != "you" or pieces.can_move(board, owner, piece, user)


@_verb("transfer", "group", "place", has_receiver=True, suits=_fits_in_my_yard)
def _transfer(act: Act, owner: int, piece: Piece) -> None:
    if act.receiver not in (NOBODY, owner):
        pieces.transfer(act.board, owner, piece, act.receiver)


@_verb("cancel", "announced")
def _cancel(act: Act, owner: int, announced: Announcement) -> None:
    act.board.state.pending.remove(announced)
    act.board.tell(events.Cancelled(owner, announced.card, announced.id, act.card, act.user))


PLAYER_VERBS = frozenset(name for name, verb in EFFECTS.items() if verb.on == ("player",))
