"""The three levels of bot."""

from msgspec.structs import replace

from remiza.core.policies import Luck
from remiza.core.protocol import DONE, PASS, Move
from remiza.core.search import best_move
from remiza.games.sim_wiocha.bots import policy
from remiza.games.sim_wiocha.bots.deeds import TurnPlanner
from remiza.games.sim_wiocha.bots.last_stand import best_defence, is_last_stand
from remiza.games.sim_wiocha.bots.lookahead import Lookahead
from remiza.games.sim_wiocha.bots.survey import Mind, Survey
from remiza.games.sim_wiocha.bots.weights import BY_EDITION, CHARACTERS, Character, Weights
from remiza.games.sim_wiocha.bots.world import SeenBoard
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.model.views import SimWiochaView
from remiza.games.sim_wiocha.rules.deeds import END_TURN

OVERSIGHT = 0.1  # how often `easy` overlooks a whole kind of deed
DAYDREAM = 0.5  # and how often it does not think at all


class Normal:
    """The heuristic, and nothing more."""

    def __init__(self, setup: SimWiochaSetup, character: str | None) -> None:
        weights = self._adjusted(BY_EDITION[setup.edition])
        self._mind = Mind(setup, weights, CHARACTERS[character] if character else Character())
        self._seen = SeenBoard(setup)

    def _adjusted(self, weights: Weights) -> Weights:
        return weights

    def _survey(self, view: SimWiochaView) -> Survey:
        assert view.seat is not None
        return Survey(self._mind, self._seen.show(view), view.seat, view.players.__getitem__)

    def choose(self, view: SimWiochaView, luck: Luck) -> Move:
        """It needs no luck."""
        return policy.choose(self._survey(view), view.moves)

    def cut_in(self, view: SimWiochaView, luck: Luck) -> Move | None:
        """With an event or an ability, during a rival's deeds."""
        is_bystander = view.prompt == "deeds" and view.seat != view.active
        return policy.cut_in(self._survey(view), view.moves) if is_bystander else None


class Easy(Normal):
    """A beginner: spends without a thought for the next raid, misses answers, hoards cards."""

    def _adjusted(self, weights: Weights) -> Weights:
        return replace(weights, caution=0.0)

    def choose(self, view: SimWiochaView, luck: Luck) -> Move:
        """Any deed that looks good, rather than the best."""
        survey, whim = self._survey(view), luck()
        if view.prompt == "deeds" and view.seat == view.active:
            for stage in TurnPlanner(survey, view.moves).stages():
                tempting = [move for score, move in stage() if score > 0]
                if tempting and whim.random() > OVERSIGHT:
                    return whim.choice(tempting)
            return END_TURN
        if view.moves[-1] in (PASS, DONE) and view.prompt != "raid" and whim.random() < DAYDREAM:
            return view.moves[-1]
        move = policy.choose(survey, view.moves)
        may_kick = move[0] in ("smash", "riot") and ("kick", move[1]) in view.moves
        return (
            ("kick", move[1]) if may_kick and whim.random() < DAYDREAM else move
        )  # it is more fun

    def cut_in(self, view: SimWiochaView, luck: Luck) -> Move | None:
        """It often misses the chance."""
        return None if luck().random() < DAYDREAM else super().cut_in(view, luck)


class Hard(Normal):
    """Tries the heuristic's best few moves in worlds that fit its view. It cuts in as `normal`."""

    def choose(self, view: SimWiochaView, luck: Luck) -> Move:
        """The heuristic's move, unless another clearly wins more often."""
        survey = self._survey(view)
        if is_last_stand(survey) and (move := best_defence(survey, view.moves, luck())):
            return move
        return best_move(Lookahead(survey, view.moves), luck())
