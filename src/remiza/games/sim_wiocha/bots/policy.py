"""The heuristic: one move for whatever is pending. Search plays its worlds forward with it too."""

from collections.abc import Sequence

from remiza.core.protocol import PASS, Move
from remiza.games.sim_wiocha.bots.appraiser import Appraiser
from remiza.games.sim_wiocha.bots.deeds import TurnPlanner
from remiza.games.sim_wiocha.bots.editor import headline_move
from remiza.games.sim_wiocha.bots.hand import set_aside_move
from remiza.games.sim_wiocha.bots.prospects import raid_move
from remiza.games.sim_wiocha.bots.survey import Survey, by_verb
from remiza.games.sim_wiocha.bots.tricks import Scored, answers
from remiza.games.sim_wiocha.model.pending import Choice, Editing, Raid, SetAside, Turn


def choose(survey: Survey, moves: Sequence[Move]) -> Move:
    """One of the moves, which are at least two."""
    state = survey.board.state
    top = state.pending[-1]
    if type(top) is Turn and survey.me == state.active:
        return TurnPlanner(survey, moves).choose()
    if type(top) is Raid:
        return moves[0] if top.stage == "revenge" else raid_move(survey, top, moves)
    if type(top) is SetAside:
        return set_aside_move(survey, top, moves)
    if type(top) is Editing:
        return headline_move(survey, top)
    if type(top) is Choice:
        appraiser = Appraiser(survey)
        worths = [appraiser.worth(gains) for gains in appraiser.answers(top)]
        return moves[worths.index(max(worths))]
    score, move = max(
        scored_answers(survey, moves), key=lambda each: each[0], default=(0, moves[-1])
    )
    return move if score > 0 or moves[-1] != PASS else PASS


def scored_answers(survey: Survey, moves: Sequence[Move]) -> list[Scored]:
    """The cards and abilities among the moves of a window, or of a rival's turn."""
    offered = by_verb(moves)
    return answers(survey, offered.get("play", []) + offered.get("use", []))


def cut_in(survey: Survey, moves: Sequence[Move]) -> Move | None:
    """The best move on a rival's turn, if any is better than waiting."""
    score, move = max(scored_answers(survey, moves), key=lambda each: each[0], default=(0, None))
    return move if score > 0 else None
