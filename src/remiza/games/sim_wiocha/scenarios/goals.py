"""Checking that a scenario's goal, twist and rewards make sense in its position."""

from collections import Counter
from collections.abc import Iterator

from remiza.core.errors import RemizaError, unknown
from remiza.core.files import Fault
from remiza.core.scenarios import no_such_seat
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model.setup import PLAYER
from remiza.games.sim_wiocha.packs.card_names import cards_by_name, no_such_card
from remiza.games.sim_wiocha.scenarios.model import MOMENTS, SimWiochaScenario


def goal_faults(board: Board, scenario: SimWiochaScenario) -> Iterator[Fault]:
    """For a board whose yards are laid out."""
    if (goal := scenario.goal) is None:
        return
    if goal.seat >= scenario.players:
        yield Fault("goal.seat", no_such_seat(goal.seat, scenario))
    elif goal.kind in ("oust", "demolish") and goal.seat in board.setup.sides[PLAYER]:
        yield Fault("goal.seat", RemizaError("scenario-not-a-rival", seat=goal.seat))
    elif goal.kind == "demolish" and all(
        place.card != goal.card for place in board.players[goal.seat].places
    ):
        yield Fault("goal.card", RemizaError("scenario-nothing-to-demolish", seat=goal.seat))
    if goal.card is not None and goal.kind != "demolish":
        yield Fault("goal.card", RemizaError("scenario-goal-card"))
    weeks = board.setup.options.weeks
    if 0 < goal.week < scenario.position.week:
        yield Fault("goal.week", RemizaError("scenario-week-gone", week=scenario.position.week))
    elif 0 < weeks < goal.week:
        yield Fault("goal.week", RemizaError("scenario-past-the-limit", weeks=weeks))
    elif goal.kind == "survive" and not (goal.week or weeks):
        yield Fault("goal.week", RemizaError("scenario-endless"))


def twist_faults(board: Board, scenario: SimWiochaScenario) -> Iterator[Fault]:
    """Teams must leave somebody to play against, and the cards must exist."""
    twist = scenario.twist
    for seat, times in Counter(seat for team in twist.allies for seat in team).items():
        if seat >= scenario.players:
            yield Fault("twist.allies", no_such_seat(seat, scenario))
        elif times > 1:
            yield Fault("twist.allies", RemizaError("scenario-allied-twice", seat=seat))
    if board.setup.sides[PLAYER].issuperset(range(scenario.players)):
        yield Fault("twist.allies", RemizaError("scenario-no-rivals"))
    for number, card in enumerate(twist.cards, 1):
        if card not in board.cards:
            yield Fault(f"twist.cards[{number}]", no_such_card(card, cards_by_name(board.cards)))


def naming_faults(board: Board, scenario: SimWiochaScenario) -> Iterator[Fault]:
    """Rewards are cards, and each taunt waits for a moment or for a card."""
    for number, card in enumerate(scenario.rewards, 1):
        if card not in board.cards:
            yield Fault(f"rewards[{number}]", no_such_card(card, cards_by_name(board.cards)))
    for number, rival in enumerate(scenario.rivals, 1):
        for key in rival.taunts:
            if key not in MOMENTS and key not in board.cards:
                error = unknown("scenario-unknown-moment", key, MOMENTS)
                yield Fault(f"rivals[{number}].taunts", error)
