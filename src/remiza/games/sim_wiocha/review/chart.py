"""The chance of winning as each of the player's turns began."""

from random import Random
from statistics import fmean

from remiza.games.sim_wiocha.review.moments import Judge, Moment
from remiza.games.sim_wiocha.review.playouts import TO_THE_END, chance_in, play_out, turns_ahead
from remiza.games.sim_wiocha.review.report import ChancePoint

DEALS_JUDGED = 6
DEALS_PLAYED = 40
MOST_WORK = 900_000  # for the whole chart


def point_at(judge: Judge, moment: Moment, points: int) -> ChancePoint:
    """By the evaluation, or by games played to their end where that would be blind."""
    board, luck = judge.lay_out(moment), Random(moment.at)
    is_played = turns_ahead(judge.setup, moment.view) == TO_THE_END
    give_up_at, chances = judge.work + MOST_WORK // points, list[float]()
    while len(chances) < (DEALS_PLAYED if is_played else DEALS_JUDGED) and judge.work < give_up_at:
        world = judge.deal(board, luck)
        outcome = play_out(judge, world, (), TO_THE_END) if is_played else None
        chances.append(outcome.chance if outcome else chance_in(judge, world))
    # One even game is added, as a few wins in a row prove no certainty.
    return ChancePoint(moment.at, moment.view, round(fmean(chances + [0.5] * is_played), 3))
