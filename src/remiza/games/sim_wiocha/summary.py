"""What the lab counts in a game of Sim Wiocha. docs/lab.md defines each measure."""

from collections import Counter
from typing import Any, get_args

from remiza.core.protocol import PASS, Engine, Move
from remiza.core.summary import CardUse, Reading, Summary
from remiza.games.sim_wiocha.board.board import cards_in_play
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.pending import Outcome
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.model.state import FATAL_ANGER, State
from remiza.games.sim_wiocha.model.views import SimWiochaView
from remiza.games.sim_wiocha.rules.refusals import HAND_VERBS

EARLY_CARDS = 14  # the opening hand, and as many again
EARLY_WEEK = 4
CLOSE_ANGER = 3

_DEEDS = frozenset({*HAND_VERBS, "use", "join", "split", "move", "hire", "recall", "raid"})


class SimWiochaObserver:
    """Counts deeds, raids, anger and what becomes of each card that is drawn."""

    def __init__(self, engine: Engine[SimWiochaSetup, State, SimWiochaView]) -> None:
        self._engine = engine
        self._players = engine.state.players
        self._cards = [CardUse(Counter(), Counter(), Counter(), Counter()) for _ in self._players]
        self._actions, self._anger, self._raids = Counter[str](), Counter[str](), Counter[str]()
        self._moves = self._cut_ins = self._largest_yard = 0
        self._raid: events.RaidBegan | None = None
        self._answered_by: set[str] = set()  # "anybody" and "third party", in this raid
        self._last_straw: dict[int, str] = {}
        self._peak_anger = Counter[int]()
        self._ousted_by = Counter[str | None]()
        self._first_out: tuple[int, int] | None = None  # the move, and the week
        self._listeners: dict[str, Any] = {
            **dict.fromkeys(_DEEDS, self._on_deed),
            "raid": self._on_raid,
            "raid_over": self._on_raid_over,
            "order": self._on_order,
            "drawn": self._on_drawn,
            "anger": self._on_anger,
            "out": self._on_out,
            "week": self._on_week,
        }
        for event in engine.events:
            if type(event) is events.SawDrawn:
                self._on_drawn(event)
        for player, cards in zip(self._players, self._cards, strict=True):
            cards.early.update([*player.hand, *reversed(player.deck)][:EARLY_CARDS])

    def hear(self, seat: int, move: Move, is_cut_in: bool) -> None:
        """Most events are of no interest, and cost one look-up."""
        verb, raid = move[0], self._raid
        self._moves += move != PASS
        self._cut_ins += is_cut_in
        if verb == "set_aside":  # its event does not say which cards
            self._cards[seat].set_aside[str(move[1])] += 1
        elif raid is not None and verb in ("play", "use"):
            self._answer("anybody")
            if seat not in (raid.seat, raid.rival):
                self._answer("third party")
        for event in self._engine.events:
            if listener := self._listeners.get(event.kind):
                listener(event)

    def _answer(self, who: str) -> None:
        self._raids[who] += who not in self._answered_by
        self._answered_by.add(who)

    def _on_deed(self, event: Any) -> None:
        self._actions[event.kind] += 1
        if event.kind in HAND_VERBS:
            self._cards[event.seat].played[event.card] += 1

    def _on_raid(self, event: events.RaidBegan) -> None:
        self._actions[event.kind] += 1
        self._raid, self._answered_by = event, set()
        still_in = (seat for seat, player in enumerate(self._players) if not player.out_in_week)
        rivals = {event.rival, *still_in} - {event.seat}
        if len(rivals) > 1:
            self._raids["watched"] += 1
            ranks = self._engine.view(None, ()).ranks
            best, *_, worst = sorted(ranks[seat] for seat in rivals)
            if best != worst:
                self._raids["ranked"] += 1
                self._raids["leader"] += ranks[event.rival] == best
                self._raids["weakest"] += ranks[event.rival] == worst

    def _on_raid_over(self, event: events.RaidEnded) -> None:
        self._raid = None

    def _on_order(self, event: events.Ordered) -> None:
        self._actions[event.outcome] += 1

    def _on_drawn(self, event: events.SawDrawn) -> None:
        self._cards[event.seat].drawn.update(event.cards)

    def _on_anger(self, event: events.Angered) -> None:
        self._anger[event.cause] += event.amount
        self._last_straw[event.seat] = event.cause
        self._peak_anger[event.seat] = max(self._peak_anger[event.seat], event.total)

    def _on_out(self, event: events.WentOut) -> None:
        self._ousted_by[self._last_straw.get(event.seat)] += 1
        self._first_out = self._first_out or (self._moves, self._engine.state.week)
        if self._raid is not None and event.seat in (self._raid.seat, self._raid.rival):
            self._raid = None  # it is dropped, with no event of its own

    def _on_week(self, event: events.WeekBegan) -> None:
        sizes = (len(cards_in_play(player)) for player in self._players)
        self._largest_yard = max(self._largest_yard, *sizes)

    def summary(self) -> Summary:
        """The length is in weeks."""
        state = self._engine.state
        first_out = min(filter(None, (each.out_in_week for each in self._players)), default=None)
        return Summary(
            length=state.week,
            first=state.first,
            actions=self._actions,
            counts={"first_out": {first_out: 1} if first_out else {}, "anger": self._anger},
            drama=self._drama(),
            cards=self._cards,
            health=[max(1 - each.anger / FATAL_ANGER, 0) for each in self._players],
        )

    def _drama(self) -> dict[str, Reading]:
        state, raids, out = self._engine.state, self._raids, self._first_out
        assert state.result is not None
        outcomes = {outcome: self._actions[outcome] for outcome in get_args(Outcome)}
        orders = sum(outcomes.values())
        was_close = self._peak_anger[state.result.winners[0]] >= CLOSE_ANGER
        sat_out = 1 - out[0] / self._moves if out else 0
        return {
            "weeks": Reading("median", state.week),
            "moves": Reading("median", self._moves),
            "largest_yard": Reading("median", self._largest_yard),
            "raids": Reading("mean", self._actions["raid"]),
            "cut_ins": Reading("mean", self._cut_ins),
            "raids_with_a_card": Reading("share", raids["anybody"], self._actions["raid"]),
            "raids_with_a_third_party": Reading("share", raids["third party"], raids["watched"]),
            "raids_on_the_weakest": Reading("share", raids["weakest"], raids["ranked"]),
            "raids_on_the_leader": Reading("share", raids["leader"], raids["ranked"]),
            **{name: Reading("share", count, orders) for name, count in outcomes.items()},
            "anger_from_cards": Reading("share", self._anger["card"], self._anger.total()),
            "outs_by_a_card": Reading("share", self._ousted_by["card"], self._ousted_by.total()),
            "close_wins": Reading("share", was_close),
            "early_outs": Reading("share", out is not None and out[1] < EARLY_WEEK),
            # In hundredths of a game: out of 1, it would get the wide interval of a yes or no.
            "after_first_out": Reading("share", 100 * sat_out, 100),
        }
