"""The chance of winning from the start of a turn, by public facts.

The weights are a logistic fit to games between `normal` bots: see scripts/fit_chances.py.
"""

from math import exp, sqrt

from remiza.games.sim_wiocha.board import queries, strengths, work
from remiza.games.sim_wiocha.board.board import Board, cards_in_play
from remiza.games.sim_wiocha.board.economy import anger_from
from remiza.games.sim_wiocha.bots import values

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


def features(board: Board, seat: int) -> dict[str, float]:
    player = board.players[seat]
    anger = player.anger + anger_from(player.debt)
    guards = queries.defenders(player)
    attack = sorted(strengths.strength(board, seat, group, "attack") for group in guards)
    income = work.weekly_income(board, seat) - work.upkeep(board, seat)
    is_active = seat == board.state.active
    return {
        "anger": anger,
        "anger_squared": anger * anger,
        "doomed": anger >= 5,
        "jabol": sqrt(player.jabol),
        "income": income,
        "root_income": sqrt(max(income, 0)),
        "cards": sum(values.card_value(board.cards[card]) for card in cards_in_play(player)),
        "guards": len(guards),
        "root_strength": sqrt(sum(attack)),
        "champion": attack[-1] if attack else 0,
        "workers": len(player.groups) - len(guards),
        "to_move": is_active,
        "ready_strength": sum(
            strengths.strength(board, seat, g, "attack") for g in queries.raiders(player)
        )
        if is_active
        else 0,
        "jabol_to_spend": sqrt(player.jabol) if is_active else 0,
    }


def winning_chance(board: Board, me: int) -> float:
    result = board.state.result
    if result is not None:
        return (me in result.winners) / len(result.winners)
    if board.players[me].out_in_week:
        return 0.0
    ratings = {
        seat: sum(WEIGHTS[name] * value for name, value in features(board, seat).items())
        for seat in board.seats_in()
    }
    return 1 / sum(exp(min(rating - ratings[me], 50)) for rating in ratings.values())
