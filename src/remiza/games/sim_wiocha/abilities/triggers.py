"""The dispatcher: after each step, the cards that listen for its events go on the stack.

They go on in turn order from the active player, so the last one's resolves first. They wait
beneath an ability that is still resolving, and they are not announced, so nobody answers them.

A chain is all that one step of a turn or a raid, one move or one announced card sets off. Each
trigger of each card goes off at most once in a chain, so a loop of triggers always ends.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from remiza.core.events import GameEvent
from remiza.games.sim_wiocha.abilities.aiming import ability_aims
from remiza.games.sim_wiocha.abilities.choices import ask_target
from remiza.games.sim_wiocha.abilities.resolving import begin, names_an_ability
from remiza.games.sim_wiocha.abilities.targets import Aim, aimed_numbers
from remiza.games.sim_wiocha.board import queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.handlers import Handler, handles
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.abilities import Occasion
from remiza.games.sim_wiocha.model.pending import (
    NO_CAUSE,
    Cause,
    Choice,
    Pending,
    Resolving,
    Trigger,
)
from remiza.games.sim_wiocha.model.records import org_names
from remiza.games.sim_wiocha.model.state import Piece
from remiza.games.sim_wiocha.model.views import ResolvingView, Situation


class _Call(NamedTuple):
    """An occasion, as it reaches one card that has a trigger for it."""

    occasion: Occasion
    seat: int
    number: int
    card: str
    source: int
    orgs: int
    cause: Cause = NO_CAUSE
    played: str = ""


def _in_yard(
    board: Board, seat: int, occasion: Occasion, cause: Cause = NO_CAUSE, played: str = ""
) -> Iterator[_Call]:
    player = board.players[seat]
    if player.out_in_week or occasion not in board.holdings(seat).timings:
        return
    pieces: list[Piece] = [*player.places, *player.groups]
    for piece in pieces:
        for number, card in queries.numbered_cards(piece):
            if occasion in board.cards[card].timings:
                orgs = queries.orgs_of(board, piece)
                yield _Call(occasion, seat, number, card, piece.id, orgs, cause, played)
    for card in board.region_cards():
        yield _Call(occasion, seat, seat, card, 0, 0, cause, played)


def _on_play(board: Board, event: events.Played | events.Organised) -> Iterator[_Call]:
    if "rival_card" in board.setup.timings:
        for seat in board.in_turn_order(board.rivals(event.seat), board.state.active):
            yield from _in_yard(board, seat, "rival_card", Cause(event.seat), event.card)


def _on_entering(board: Board, event: events.Organised) -> Iterator[_Call]:
    if "enter" in board.cards[event.card].timings:
        player, number = board.players[event.seat], event.pieces[-1]
        piece = queries.find_piece(player, number) or queries.holder_of(player, number)
        orgs = queries.orgs_of(board, piece)
        yield _Call("enter", event.seat, event.pieces[0], event.card, piece.id, orgs)
    yield from _on_play(board, event)


def _on_improving(board: Board, event: events.Improved) -> Iterator[_Call]:
    number, piece = queries.copy_in_play(board.players[event.seat], event.card)
    yield _Call("spare", event.seat, number, event.card, piece.id, queries.orgs_of(board, piece))
    yield from _on_play(board, event)


def _on_headline(board: Board, event: events.Published) -> Iterator[_Call]:
    seat = board.state.active  # so what it causes "until the end of the week" lasts just that
    yield _Call("enter", seat, seat, event.card, 0, 0)


def _on_leaving(board: Board, event: events.LeftPlay) -> Iterator[_Call]:
    yield _Call("removed", event.seat, event.number, event.card, 0, board.cards[event.card].orgs)


def _on_raid(board: Board, event: events.RaidAdvanced) -> Iterator[_Call]:
    raid, raider = board.raid(), event.seat
    if event.stage != "fight" or raid is None:
        return
    for seat in board.in_turn_order(board.seats_in(), raider):
        if seat == raider:
            yield from _in_yard(board, seat, "raiding", Cause(raid.victim))
        else:
            occasion: Occasion = "raided" if seat == raid.victim else "others_raid"
            yield from _in_yard(board, seat, occasion, Cause(raider))


def _on_duel(board: Board, event: events.DuelDecided) -> Iterator[_Call]:
    everywhere = [(event.group, card) for card in board.region_cards()]
    for number, card in (*event.cards, *everywhere):
        yield _Call(event.result, event.seat, number, card, event.group, event.orgs, event.cause)


def _own_yard(occasion: Occasion) -> Callable[[Board, events.SeatEvent], Iterator[_Call]]:
    return lambda board, event: _in_yard(board, event.seat, occasion)


Listener = Callable[[Board, Any], Iterator[_Call]]
# For each kind of event: who listens for it, and the occasions that it can be.
_LISTENERS: dict[type, tuple[Listener, tuple[Occasion, ...]]] = {
    events.Organised: (_on_entering, ("enter", "rival_card")),
    events.Gave: (_on_entering, ("enter", "rival_card")),
    events.Improved: (_on_improving, ("spare",)),
    events.Played: (_on_play, ("rival_card",)),
    events.Published: (_on_headline, ("enter",)),
    events.LeftPlay: (_on_leaving, ("removed",)),
    events.TurnReady: (_own_yard("week"), ("week",)),
    events.TurnEnded: (_own_yard("end_turn"), ("end_turn",)),
    events.Angered: (_own_yard("angered"), ("angered",)),
    events.RaidAdvanced: (_on_raid, ("raided", "raiding", "others_raid")),
    events.DuelDecided: (_on_duel, ("victory", "repel", "defeat")),
}


@lru_cache(maxsize=256)
def _listeners_for(timings: frozenset[str]) -> dict[type, Listener]:
    """Only those that some card of the match could answer."""
    return {
        kind: listener
        for kind, (listener, occasions) in _LISTENERS.items()
        if not timings.isdisjoint(occasions)
    }


def dispatch(board: Board, happened: Sequence[GameEvent]) -> None:
    """Puts on the stack every trigger that these events set off."""
    calls: list[_Call] = []
    listening = _listeners_for(board.setup.timings)
    for event in happened:
        if (listeners := listening.get(type(event))) is not None:
            calls += listeners(board, event)
    if calls:
        _stack(board, calls)


def _stack(board: Board, calls: list[_Call]) -> None:
    state, triggers = board.state, []
    fired = dict.fromkeys(state.fired)
    for call in calls:
        for index, ability in enumerate(board.cards[call.card].abilities):
            if (
                ability.timing == call.occasion
                and (call.number, call.card, index) not in fired
                and (ability.card is None or ability.card.matches(board.cards[call.played]))
            ):
                fired[call.number, call.card, index] = None
                use = (call.seat, call.card, index, call.source, call.orgs)
                triggers.append(Trigger(*use, call.cause))
    state.fired = tuple(fired)
    depth = len(state.pending)
    while isinstance(state.pending[depth - 1], Resolving | Choice):
        depth -= 1
    state.pending[depth:depth] = triggers


def trigger_aims(board: Board, trigger: Trigger) -> list[Aim]:
    """All that a trigger could be aimed at now; nothing if it has no target."""
    ability = board.cards[trigger.card].abilities[trigger.ability]
    if ability.target is None:
        return []
    source, foe = trigger.source, trigger.cause.group
    return ability_aims(board, trigger.seat, ability, source, trigger.orgs, foe)


@handles(Trigger)
class _TriggerHandler(Handler[Trigger]):
    continues_chain = True

    def step(self, board: Board, record: Trigger) -> bool:
        target = board.cards[record.card].abilities[record.ability].target
        aims = trigger_aims(board, record)
        if aims and target is not None and target.is_chosen:
            aim = ask_target(board, record, record.seat, (), aims)
            if aim is None:
                return True
            aims = [aim]
        board.state.pending.pop()
        if aims or target is None:
            pieces = [record.source] * bool(record.source) + aimed_numbers(aims)
            unique = list(dict.fromkeys(pieces))
            board.tell(events.Triggered(record.seat, record.card, record.ability, unique))
            board.state.pending.append(begin(board, record, aims))
        return True

    def survives(self, board: Board, record: Trigger, leavers: Sequence[int]) -> bool:
        return record.seat not in leavers

    def show(self, board: Board, record: Trigger, viewer: int | None, seen: Situation) -> None:
        use = (record.seat, record.card, record.ability, record.source, org_names(record.orgs))
        seen.resolving += (ResolvingView(*use, record.cause),)

    def is_sound(self, board: Board, record: Trigger, beneath: Sequence[Pending]) -> bool:
        return names_an_ability(board, record) and record is not board.state.pending[-1]
