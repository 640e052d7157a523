"""The chance of winning from the start of a turn, by public facts.

The weights are a logistic fit to games between `normal` bots: see scripts/fit_chances.py.
"""

from math import exp, sqrt

from remiza.games.sim_wiocha.board.board import cards_in_play
from remiza.games.sim_wiocha.bots.survey import Survey
from remiza.games.sim_wiocha.model.state import FATAL_ANGER

WEIGHTS = {
    "anger": 0.019,
    "anger_squared": -0.235,
    "doomed": -0.002,
    "jabol": 0.242,
    "income": -0.038,
    "root_income": 0.156,
    "cards": 0.025,
    "guards": 0.098,
    "root_strength": -0.094,
    "champion": 0.113,
    "workers": 0.153,
    "to_move": 0.041,
    "ready_strength": 0.006,
    "jabol_to_spend": 0.026,
}


def features(survey: Survey, seat: int) -> dict[str, float]:
    """What the weights multiply, for one seat."""
    board, view, yard = survey.board, survey.view(seat), survey.yard(seat)
    anger, income = view.anger + view.anger_due, view.income - view.upkeep
    cards = map(board.cards.__getitem__, cards_in_play(board.players[seat]))
    is_active = seat == board.state.active
    return {
        "anger": anger,
        "anger_squared": anger * anger,
        "doomed": anger >= FATAL_ANGER,
        "jabol": sqrt(view.jabol),
        "income": income,
        "root_income": sqrt(max(income, 0)),
        "cards": sum([survey.values.card(card).staying for card in cards]),
        "guards": len(yard.guards),
        "root_strength": sqrt(sum(yard.gang)),
        "champion": yard.gang[-1] if yard.gang else 0,
        "workers": len(view.groups) - len(yard.guards),
        "to_move": is_active,
        "ready_strength": sum([each.strength for each in yard.raiders]) if is_active else 0,
        "jabol_to_spend": sqrt(view.jabol) if is_active else 0,
    }


def winning_chance(survey: Survey) -> float:
    """That of the survey's own seat, with its allies'."""
    board, me = survey.board, survey.me
    result, side = board.state.result, board.setup.sides[me]
    if result is not None:
        return len(side.intersection(result.winners)) / len(result.winners)
    if board.players[me].out_in_week:
        return 0.0
    ratings = {
        seat: sum([WEIGHTS[name] * value for name, value in features(survey, seat).items()])
        for seat in board.seats_in()
    }
    odds = {seat: exp(rating - max(ratings.values())) for seat, rating in ratings.items()}
    return sum([odds[seat] for seat in odds if seat in side]) / sum(odds.values())
