"""Which cards to set aside at the end of a turn."""

from collections.abc import Sequence
from math import inf

from remiza.core.protocol import DONE, Move
from remiza.games.sim_wiocha.board import queries
from remiza.games.sim_wiocha.bots.deeds import TurnPlanner
from remiza.games.sim_wiocha.bots.survey import Survey
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.pending import SetAside


def set_aside_move(survey: Survey, selection: SetAside, moves: Sequence[Move]) -> Move:
    """The least appealing card, until the few that are left are all worth more than a new one."""
    board, weights = survey.board, survey.weights
    kept = board.players[survey.me].hand[:]
    for card in selection.picks:
        kept.remove(card)
    planner = TurnPlanner(survey, ())
    appeal = {
        card: _appeal(planner, board.cards[card]) - weights.second_copy * (kept.count(card) - 1)
        for card in dict.fromkeys(kept)
    }
    worst = min(appeal, key=appeal.__getitem__)
    crowded = len(kept) > min(weights.cards_kept, survey.view(survey.me).hand_limit - 1)
    if moves[-1] == DONE and appeal[worst] >= weights.worth_keeping and not crowded:
        return DONE
    return ("set_aside", worst)


def _appeal(planner: TurnPlanner, card: Card) -> float:
    """How much better it is to keep a card than to draw another."""
    survey, board, player, weights = planner.survey, planner.board, planner.player, planner.weights
    view = survey.view(survey.me)
    shortfall = weights.shortfall * max(card.cost - (player.jabol + view.income - view.upkeep), 0)
    if card.type in ("place", "crowd", "person"):
        if not queries.can_organise(board, survey.me, card):
            return -inf
        return planner.worth_in_yard(card) - planner.outlay(card.cost) - shortfall
    if card.orgs & ~board.holdings(survey.me).orgs:
        return -inf
    if card.type == "property":
        groups = (group for group in player.groups if queries.suits(board, card, group))
        if not any(member.gear is None for group in groups for member in group.members):
            return -inf
        return survey.values.card(card).bought - planner.outlay(card.cost) - shortfall
    usual = survey.values.usual_use(card, 0)
    if card.cost > player.jabol:
        return usual - card.cost - shortfall
    if card.abilities[0].is_answer:
        return usual * survey.character.meddling - weights.answer_cost * card.cost
    # It was not worth playing this turn, but an event may find its moment in a rival's.
    return weights.waiting_trick * (usual - card.cost) if card.type == "event" else 0.0
