"""What else could have been done at a moment."""

from random import Random

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.bots import policy
from remiza.games.sim_wiocha.bots.lookahead import MOST_MOVES_SEARCHED, Lookahead
from remiza.games.sim_wiocha.bots.survey import WORK_PER_DECISION
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.pending import Raid
from remiza.games.sim_wiocha.review.moments import Decision, Judge, Line
from remiza.games.sim_wiocha.review.playouts import usual_move

MOST_LINES = 3
LONGEST_LINE = 40
WAIT: Line = ()


def other_lines(judge: Judge, decision: Decision) -> tuple[list[Line], bool]:
    """The lines worth trying, and whether the one made was the bot's own first choice."""
    view = decision.moment.view
    if len(view.moves) > MOST_MOVES_SEARCHED:
        return [], True
    world = judge.deal(judge.lay_out(decision.moment), Random(0))
    survey = judge.survey(world, judge.me)
    if view.prompt == "deeds" and view.active != judge.me:
        usual = policy.cut_in(survey, view.moves)
        lines = [(usual,), WAIT] if usual else [WAIT]
    else:
        usual, *firsts = Lookahead(survey, view.moves).candidates
        # The bot raids late in a turn, but a raid that decides the game needs nothing before it.
        firsts.sort(key=lambda move: move[0] != "raid")
        lines = [play_line(judge, world.copy(), move) for move in (usual, *firsts[:MOST_LINES])]
    judge.work += WORK_PER_DECISION - survey.work_left + len(view.moves)
    others = [line for line in lines if set(line) != set(decision.made)]
    return others[:MOST_LINES], lines[0] not in others


def play_line(judge: Judge, world: SimWiochaEngine, first: Move) -> Line:
    """Plays that move, and the rest of the raid's stage if it is one of those. No luck comes in."""
    top = world.state.pending[-1]
    stage = "pairing" if first[0] == "raid" else top.stage if isinstance(top, Raid) else None
    line = [first]
    world.play(judge.me, first)
    while len(line) < LONGEST_LINE and world.waiting() == (judge.me,):
        top = world.state.pending[-1]
        if not isinstance(top, Raid) or top.stage != stage:
            break
        line.append(usual_move(judge, world, judge.me))
        world.play(judge.me, line[-1])
    return tuple(line)
