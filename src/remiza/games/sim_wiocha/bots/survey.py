"""One decision's picture of the game: the yards, what each rival matters, and the work left."""

from collections.abc import Callable, Sequence
from math import exp
from typing import Any

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.bots.raids import RaidPlanner
from remiza.games.sim_wiocha.bots.surprises import CardCounter
from remiza.games.sim_wiocha.bots.values import Purse, Values
from remiza.games.sim_wiocha.bots.weights import Character, Weights
from remiza.games.sim_wiocha.bots.yards import Yard, YardJudge
from remiza.games.sim_wiocha.model.setup import PLAYER, SimWiochaSetup
from remiza.games.sim_wiocha.model.state import FATAL_ANGER
from remiza.games.sim_wiocha.model.views import YardView

# A decision's budget, in units of about one effect judged or one fighter placed. Once it is spent,
# what has not been judged counts for nothing. It is no clock, so that a seed repeats.
WORK_PER_DECISION = 1500
MOST_MOVES_OF_A_KIND = 40
_GOLDEN_RATIO = 0.6180339887


class Mind:
    """One bot's prices and planners. What they keep saves time, and never changes a choice."""

    def __init__(self, setup: SimWiochaSetup, weights: Weights, character: Character) -> None:
        self.values = Values(weights, character)
        self.yards = YardJudge(setup.cards, self.values, setup.goal.card if setup.goal else None)
        self.counter = CardCounter(setup, weights)
        self.raids = RaidPlanner(self.values, setup.options.riot_cap)


class Survey:
    """The game from one seat's side. It reads that seat's hand and public facts, and no more."""

    __slots__ = (
        "_stakes",
        "_yards",
        "board",
        "character",
        "me",
        "mind",
        "values",
        "view",
        "weights",
        "work_left",
    )

    def __init__(
        self, mind: Mind, board: Board, me: int, view_of: Callable[[int], YardView]
    ) -> None:
        self.mind, self.board, self.me, self.view = mind, board, me, view_of
        self.values, self.weights = mind.values, mind.values.weights
        self.character = mind.values.character
        self.work_left = WORK_PER_DECISION
        self._yards: dict[int, Yard] = {}
        self._stakes: list[float] | None = None

    def yard(self, seat: int) -> Yard:
        """That seat's fighters and buildings."""
        if (yard := self._yards.get(seat)) is None:
            yard = self._yards[seat] = self.mind.yards.yard(seat, self.view(seat))
        return yard

    def purse(self, seat: int) -> Purse:
        """That seat's jabol, anger and debt."""
        player = self.board.players[seat]
        return Purse(player.jabol, player.anger, player.debt)

    def price(self, seat: int) -> float:
        """What a jabol is worth to that seat. A miser's own are worth more."""
        price = self.values.jabol_price(self.board.players[seat].jabol)
        return price * self.character.thrift if seat == self.me else price

    def spend(self, work: int) -> bool:
        """Takes that much from the budget, and says whether any was left to take."""
        had_some = self.work_left > 0
        self.work_left -= work
        return had_some

    def stakes(self) -> list[float]:
        """For each seat, what one jabol of its good fortune is worth to me.

        A rival matters as much as it is likely to be the one who beats me, so the leader matters
        most. One that trails and has just been raided by others matters less still.
        """
        if self._stakes is None:
            self._stakes = self._weigh_seats()
        return self._stakes

    def _weigh_seats(self) -> list[float]:
        board, weights = self.board, self.weights
        side, rivals = board.setup.sides[self.me], board.rivals(self.me)
        stakes = [float(seat in side) for seat in range(len(board.players))]
        if len(rivals) == 1:
            stakes[rivals[0]] = -1.0
            return stakes
        if (foe := self._sworn_foe()) in rivals:
            return [
                -1.0 if seat == foe else stake or -weights.sideshow
                for seat, stake in enumerate(stakes)
            ]
        standings = [self._standing(seat) for seat in rivals]
        best = max(standings)
        odds = [exp((standing - best) / weights.decisive_lead) for standing in standings]
        scale = len(rivals) ** weights.spite / sum(odds)
        enemies = board.players[self.me].raided_by[:1]
        for seat, share in zip(rivals, odds, strict=True):
            stake = min(max(share * scale, weights.least_stake), 1.0)
            if share < 1.0:
                stake *= weights.pity ** len(set(board.players[seat].raided_by) - side)
            if enemies and self.character.grudge != 1.0:
                grudge = self.character.grudge
                stake = (
                    min(max(stake, 1 / len(rivals)) * grudge, 1.0)
                    if seat in enemies
                    else stake / grudge
                )
            stakes[seat] = -stake
        return stakes

    def _sworn_foe(self) -> int | None:
        """The one seat that matters, if a scenario's goal sets it against my side."""
        setup = self.board.setup
        if setup.goal is None or setup.goal.kind == "win":
            return None
        if self.me not in setup.sides[PLAYER]:
            return PLAYER
        return None if setup.goal.kind == "survive" else setup.goal.seat

    def _standing(self, seat: int) -> float:
        """What a yard cost says little of one that has grown, so its income and strength count."""
        view, weights = self.view(seat), self.weights
        might = view.income + sum([group.strength for group in view.groups])
        wealth = view.jabol + weights.printed_cost * (view.worth - view.jabol)
        anger = self.values.anger_costs[min(view.anger + view.anger_due, FATAL_ANGER)]
        return wealth + weights.might * might - anger


def by_verb(moves: Sequence[Move]) -> dict[str | int, list[Any]]:
    """The moves of each kind. Of a kind that has too many, it takes some from all over the list."""
    kinds: dict[str | int, list[Any]] = {}
    for move in moves:
        if move[0] in kinds:
            kinds[move[0]].append(move)
        else:
            kinds[move[0]] = [move]
    if len(moves) > MOST_MOVES_OF_A_KIND:
        for verb, each in kinds.items():
            if len(each) > MOST_MOVES_OF_A_KIND:
                shares = (n * _GOLDEN_RATIO % 1 for n in range(MOST_MOVES_OF_A_KIND))
                kinds[verb] = list(dict.fromkeys(each[int(share * len(each))] for share in shares))
    return kinds
