"""Finding a seat's decisions in what a table has stored.

A table keeps positions and events, and no moves. Every move but a pass tells an event, so the move
made is the one that tells what the log has. That works for the games of any release.
"""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from random import Random, SystemRandom
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from remiza.core.errors import RemizaError
from remiza.core.events import Event, to_wire
from remiza.core.protocol import PASS, Move
from remiza.core.review import Witnessed
from remiza.games.sim_wiocha.bots.world import FACE_DOWN
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.pending import Window
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.model.views import HandCard, SimWiochaView
from remiza.games.sim_wiocha.review.moments import Decision, Judge, Moment, TurnStep

MOST_TURNS = 40  # on the chart. A longer game has every second one, or every fourth
MOST_COMMANDS = 600  # the latest
MOST_WORK = 500_000
MOST_TRIED = 64  # of the moves that might have told an event
BYTES_PER_WORK = 20

_KINDS = {each.kind for each in vars(events).values() if hasattr(each, "kind")}
# By the first event that a move tells, where its verb is another word.
_VERBS = {
    "improve": ("organise",),
    "collect": ("collect", "end_turn"),
    "pair": ("attack",),
    "unopposed": ("attack",),
    "order": ("smash", "kick", "riot", "demolish"),
    "raid_stage": ("done",),
    "chose": ("choose",),
    "picked": ("choose",),
}
_STEPS: dict[str, TurnStep] = {
    "headline": "start",
    "turn": "income",
    "draw": "deeds",
    "income": "deeds",
    "end_turn": "end",
}
_FROM_THE_HAND = ("organise", "improve", "give", "play")


class _Sight(NamedTuple):
    """A position as it is stored, which is read only if it is needed."""

    number: int
    view: bytes
    hand: Sequence[str]
    aside: Counter[str]
    step: TurnStep


class _Command(NamedTuple):
    before: _Sight
    told: list[Event]  # none for a pass
    after: bytes | None


class History:
    """One seat's turns and decisions. What is read of a game is bounded, however long it was."""

    def __init__(self, judge: Judge, changes: Iterable[Witnessed]) -> None:
        self._judge, self._seat = judge, judge.me
        self._commands: deque[_Command] = deque(maxlen=MOST_COMMANDS)
        self._turns: list[_Sight] = []
        self._turns_seen, self._stride = 0, 1
        self.is_partial = False
        sight = _Sight(0, b"", (), Counter(), "deeds")
        for change in changes:
            self._note_command(sight, change)
            if change.view is not None:
                sight = self._next_sight(sight, change, change.view)
        self.last_view = _read(sight.view)

    def _note_command(self, before: _Sight, change: Witnessed) -> None:
        self.is_partial |= len(self._commands) == MOST_COMMANDS
        told = [event for event in change.events if event.kind in _KINDS and event.only is None]
        if Event("undo", self._seat) in change.events:
            if self._commands:
                self._commands.pop()
        elif change.is_own_pass:
            self._commands.append(_Command(before, [], None))
        elif change.is_by_hand and before.view and told and _may_be_by(told[0], self._seat):
            self._commands.append(_Command(before, told, change.view))

    def _next_sight(self, last: _Sight, change: Witnessed, view: bytes) -> _Sight:
        step = last.step
        for event in change.events:
            if event.kind in _STEPS and (_STEPS[event.kind] != "deeds" or step == "income"):
                step = _STEPS[event.kind]
        own = [event for event in change.events if event.seat == self._seat]
        sight = _Sight(last.number + 1, view, change.hand, _aside(last, own, change.hand), step)
        if not last.view or any(event.kind == "turn" for event in own):
            if self._turns_seen % self._stride == 0:
                self._turns.append(sight)
            self._turns_seen += 1
            if len(self._turns) > MOST_TURNS:
                self._turns, self._stride = self._turns[::2], 2 * self._stride
        return sight

    def _world_at(self, sight: _Sight, view: SimWiochaView) -> SimWiochaEngine:
        """Any that fits, since only what the seat can see is read from it."""
        aside, size = tuple(sight.aside.elements()), view.players[self._seat].aside_size
        hand = tuple(HandCard(card, 0, None) for card in sight.hand)
        known = aside if len(aside) == size else (FACE_DOWN,) * size
        seen = Moment("", replace(view, seat=self._seat, hand=hand, aside=known), sight.step)
        self._judge.work += len(sight.view) // BYTES_PER_WORK
        return self._judge.deal(self._judge.lay_out(seen), Random(0))

    def _moment(self, world: SimWiochaEngine, at: str, step: TurnStep) -> Moment:
        moves = world.moves(self._seat)
        self._judge.work += len(moves)
        return Moment(at, world.view(self._seat, moves), step)

    def turns(self) -> Iterator[Moment]:
        """The start of each of the seat's turns that it lived to play."""
        for sight in self._turns:
            view = _read(sight.view)
            is_playing = view.result is None and not view.players[self._seat].out
            if is_playing and view.active == self._seat and view.prompt != "set_aside":
                yield self._moment(self._world_at(sight, view), f"{sight.number}.0", sight.step)

    def decisions(self) -> list[Decision]:
        """In order of play, without those that were forced."""
        made: deque[tuple[Moment, Move]] = deque()
        give_up_at = self._judge.work + MOST_WORK
        for command in reversed(self._commands):
            if self._judge.work > give_up_at:
                self.is_partial = True
                break
            made.extendleft(reversed(list(self._moves_of(command))))
        return [each for each in _gathered(made) if _was_free(each)]

    def _moves_of(self, command: _Command) -> Iterator[tuple[Moment, Move]]:
        """A command is a list of moves, of which only the last can have shown anything new."""
        before, told, after = command
        view = _read(before.view)
        # What is set aside matters later than a playout can see, and an editor is already out.
        if view.prompt in ("set_aside", "news", "over"):
            return
        world, count = self._world_at(before, view), 0
        if not told and PASS in world.moves(self._seat):
            yield self._moment(world, f"{before.number}.0", before.step), PASS
        while told and _may_be_by(told[0], self._seat):
            moment = self._moment(world, f"{before.number}.{count}", before.step)
            if (found := self._find_move(world, moment.view.moves, told, after)) is None:
                return
            move, world, matched = found
            yield moment, move
            if matched < len(_public(world)) or world.window() or move[0] == "end_turn":
                return
            told, count = told[matched:], count + 1

    def _find_move(
        self, world: SimWiochaEngine, moves: Sequence[Move], told: list[Event], after: bytes | None
    ) -> tuple[Move, SimWiochaEngine, int] | None:
        """The one that tells the most of those events, the world after it, and how many it told."""
        first, mentioned = told[0], set[object]()
        for value in first.data.values():
            mentioned.update(value if isinstance(value, list) else [value])
        likely = [move for move in moves if move[0] in _VERBS.get(first.kind, (first.kind,))]
        likely.sort(key=lambda move: len(set(move) - mentioned))
        tried = []
        for move in likely[:MOST_TRIED]:
            twin = world.copy()
            twin.events = []
            twin.play(self._seat, move)
            self._judge.work += 10 + len(twin.events) + len(twin.players[self._seat].groups)
            tried.append((move, twin, _agreement(_public(twin), told)))
        most = max((matched for _, _, matched in tried), default=0)
        best = [each for each in tried if each[2] == most > 0]
        # Ending a turn takes income too, but then goes on to tell more.
        best = [each for each in best if len(_public(each[1])) == most] or best
        if len(best) > 1 and after:  # the first release's events do not tell twins apart
            outcome = _read(after)
            best.sort(key=lambda each: -_likeness(each[1].view(None, ()), outcome))
        return best[0] if best else None


def deal_again(
    setup: SimWiochaSetup, seat: int, changes: Iterable[Witnessed], at: str
) -> SimWiochaEngine:
    """That moment, with nothing in it that the player could have learned since."""
    judge = Judge(setup, seat)
    history = History(judge, changes)
    moments = (*history.turns(), *(decision.moment for decision in history.decisions()))
    if (moment := next((each for each in moments if each.at == at), None)) is None:
        raise RemizaError("no-such-moment")
    world = judge.deal(judge.lay_out(moment), SystemRandom())
    if isinstance(window := world.state.pending[-1], Window) and seat in window.waiting:
        window.waiting = (seat,)  # or a bot's answer could take the moment away
    return world


def _read(view: bytes) -> SimWiochaView:
    return msgspec.json.decode(view, type=SimWiochaView)


def _may_be_by(event: Event, seat: int) -> bool:
    """The end of a defender's revenge is told as a stage of the raider's raid."""
    return event.seat == seat or (event.kind == "raid_stage" and event.data["stage"] == "siege")


def _aside(last: _Sight, own: list[Event], hand: Sequence[str]) -> Counter[str]:
    """The seat's set-aside pile: whatever has left its hand without being played."""
    kinds = {event.kind for event in own}
    pile = Counter[str]() if "reshuffle" in kinds else last.aside
    if not kinds & {"set_aside", "discard"}:
        return pile
    gone = Counter(last.hand)
    for event in own:
        if event.kind == "drawn":
            gone.update(event.data["cards"])
        elif event.kind in _FROM_THE_HAND:
            gone[event.data["card"]] -= 1
    return pile + (gone - Counter(hand))


def _public(world: SimWiochaEngine) -> list[Event]:
    return [to_wire(event) for event in world.events if event.audience == "everybody"]


def _agreement(told: list[Event], logged: list[Event]) -> int:
    """For how many events the two agree. An older log has fewer fields."""
    for count, (one, other) in enumerate(zip(told, logged, strict=False)):
        differs = any(one.data.get(key, value) != value for key, value in other.data.items())
        if differs or (one.kind, one.seat) != (other.kind, other.seat):
            return count
    return min(len(told), len(logged))


def _likeness(one: SimWiochaView, other: SimWiochaView) -> int:
    def facts(view: SimWiochaView) -> set[object]:
        groups = [group for yard in view.players for group in yard.groups]
        return {
            *((group.members, group.exhausted, group.job) for group in groups),
            *(group.id for group in groups if group.marks),
            *view.announced,
            *(view.raid.orders + view.raid.held_back if view.raid else ()),
            *((duel.attacker, duel.defender) for duel in (view.raid.duels if view.raid else ())),
        }

    return len(facts(one) & facts(other))


def _gathered(made: Iterable[tuple[Moment, Move]]) -> list[Decision]:
    """Joins the small moves of a raid into lines, and tells each decision what came after it."""
    decisions: list[Decision] = []
    for moment, move in made:
        if decisions and _continues(decisions[-1], moment.view):
            decisions[-1] = replace(decisions[-1], made=(*decisions[-1].made, move))
        else:
            decisions.append(Decision(moment, (move,)))
    later: tuple[Move, ...] = ()
    turn = None
    for index, decision in reversed(list(enumerate(decisions))):
        view = decision.moment.view
        if turn != (turn := (view.week, view.active)) or view.active != view.seat:
            later = ()
        decisions[index] = replace(decision, later=later)
        if view.prompt != "window":
            later = decision.made + later
    return decisions


def _continues(decision: Decision, view: SimWiochaView) -> bool:
    first = decision.moment.view
    if view.prompt != "raid" or view.raid is None or view.last_id != first.last_id:
        return False
    if (view.week, view.active) != (first.week, first.active):
        return False
    if decision.made[0] == ("raid", view.raid.victim):
        return view.raid.stage == "pairing"
    earlier = first.raid if first.prompt == "raid" else None
    now = (view.raid.victim, view.raid.stage)
    return earlier is not None and (earlier.victim, earlier.stage) == now


def _was_free(decision: Decision) -> bool:
    """On a rival's turn, there was always the choice of waiting."""
    view = decision.moment.view
    is_cut_in = view.prompt == "deeds" and view.active != view.seat
    return len(view.moves) > 1 or len(decision.made) > 1 or is_cut_in
