"""A moment of a finished game as one seat saw it, and the worlds that fit it."""

from functools import partial
from random import Random
from typing import Literal

from msgspec import Struct

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.bots.survey import Mind, Survey
from remiza.games.sim_wiocha.bots.weights import BY_EDITION, Character
from remiza.games.sim_wiocha.bots.world import SeenBoard, sample_world
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.pending import Turn
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.model.views import SimWiochaView
from remiza.games.sim_wiocha.views.yards import yard_view

TurnStep = Literal["start", "income", "deeds", "end"]
Line = tuple[Move, ...]  # one thought: a deed, a raid with all its pairs, or all its orders


class Moment(Struct, frozen=True):
    """A card's question can come at any step of a turn, which the log shows and a view does not."""

    at: str
    view: SimWiochaView
    step: TurnStep


class Decision(Struct, frozen=True):
    """What the player did at a moment."""

    moment: Moment
    made: Line
    later: tuple[Move, ...] = ()  # the rest of what they did in that turn, windows aside


class Judge:
    """The `normal` bot in the player's seat. It counts the work that is done for it."""

    def __init__(self, setup: SimWiochaSetup, seat: int) -> None:
        self.setup, self.me = setup, seat
        self.mind = Mind(setup, BY_EDITION[setup.edition], Character())
        self.work = 0

    def lay_out(self, moment: Moment) -> Board:
        """With the hidden cards face down."""
        board = SeenBoard(self.setup).show(moment.view)
        turn = board.state.pending[0]
        if moment.view.choice and isinstance(turn, Turn) and turn.step == "deeds":
            turn.step = moment.step
        return board

    def deal(self, board: Board, luck: Random) -> SimWiochaEngine:
        """One way that the hidden cards could lie."""
        self.work += sum([len(player.deck) + len(player.hand) for player in board.players])
        return sample_world(board, self.mind.values.weights.hoarding, luck)

    def survey(self, world: Board, seat: int) -> Survey:
        """What that seat makes of the world, by its own hand and public facts."""
        return Survey(self.mind, world, seat, partial(yard_view, world))
