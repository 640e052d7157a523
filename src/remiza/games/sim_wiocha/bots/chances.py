"""The chance of winning from the start of a turn, in a world whose hands have been guessed.

Each edition has a logistic fit to games between `normal` bots: see scripts/fit_chances.py.
"""

from math import exp, sqrt

from remiza.games.sim_wiocha.board.board import cards_in_play
from remiza.games.sim_wiocha.bots.survey import Survey
from remiza.games.sim_wiocha.bots.threats import Threats
from remiza.games.sim_wiocha.bots.values import is_answer

WEIGHTS = {
    "first": {
        "anger_squared": -0.173,
        "jabol": 0.132,
        "jabol_to_spend": 0.045,
        "jabol_goading": 0.037,
        "income": -0.011,
        "root_income": 0.256,
        "worth": -0.008,
        "cards": 0.006,
        "goads": 0.398,
        "guards": 0.040,
        "root_strength": 0.099,
        "champion": 0.062,
        "danger_anger": -0.019,
        "answers": 0.078,
    },
    "second": {
        "anger_squared": -0.075,
        "jabol": 0.149,
        "jabol_to_spend": 0.082,
        "jabol_goading": 0.01,
        "income": 0.0,
        "root_income": 0.031,
        "worth": 0.07,
        "cards": 0.022,
        "goads": 0.0,
        "guards": 0.118,
        "root_strength": 0.0,
        "champion": 0.134,
        "danger_anger": -0.276,
        "answers": 0.197,
    },
}


def features(survey: Survey, seat: int) -> dict[str, float]:
    """What the weights multiply, for one seat."""
    board, view, yard = survey.board, survey.view(seat), survey.yard(seat)
    cards = [board.cards[card] for card in cards_in_play(board.players[seat])]
    deeds = [ability for card in cards for _, ability in card.activated]
    income, threats = view.income - view.upkeep, Threats(survey, seat)
    danger = threats.now / (threats.anger_step + survey.weights.first_anger)
    angriest = max([survey.yard(rival).anger for rival in board.rivals(seat)], default=0)
    return {
        "anger_squared": yard.anger**2,
        "jabol": sqrt(view.jabol),
        "jabol_to_spend": sqrt(view.jabol) * (seat == board.state.active),
        "jabol_goading": sqrt(view.jabol) * angriest,  # it may buy the last blow
        "income": income,
        "root_income": sqrt(max(income, 0)),
        "worth": sqrt(view.worth - view.jabol),
        "cards": sum([survey.values.card(card).staying for card in cards]),
        "goads": any(effect.do == "anger" for deed in deeds for effect in deed.tree.values()),
        "guards": len(yard.guards),
        "root_strength": sqrt(sum(yard.gang)),
        "champion": yard.gang[-1] if yard.gang else 0,
        "danger_anger": sqrt(danger) * yard.anger,
        "answers": sqrt(sum([is_answer(board.cards[card]) for card in board.players[seat].hand])),
    }


def winning_chance(survey: Survey) -> float:
    """That of the survey's own seat, with its allies'."""
    board, me = survey.board, survey.me
    result, side = board.state.result, board.setup.sides[me]
    if result is not None:
        return len(side.intersection(result.winners)) / len(result.winners)
    if board.players[me].out_in_week:
        return 0.0
    weights = WEIGHTS[board.setup.edition]
    ratings = {
        seat: sum([weights[name] * value for name, value in features(survey, seat).items()])
        for seat in board.seats_in()
    }
    odds = {seat: exp(rating - max(ratings.values())) for seat, rating in ratings.items()}
    return sum([odds[seat] for seat in odds if seat in side]) / sum(odds.values())
