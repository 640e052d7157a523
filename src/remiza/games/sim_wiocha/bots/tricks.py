"""Whether to play an event or a special, or use an ability, now."""

from collections.abc import Iterator, Sequence
from typing import Any

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.abilities.aiming import announced_aims
from remiza.games.sim_wiocha.abilities.targets import locate
from remiza.games.sim_wiocha.board import queries, work
from remiza.games.sim_wiocha.board.strengths import cost_of
from remiza.games.sim_wiocha.bots.appraiser import Appraiser
from remiza.games.sim_wiocha.bots.effects import JUDGES
from remiza.games.sim_wiocha.bots.survey import Survey
from remiza.games.sim_wiocha.model.abilities import Ability
from remiza.games.sim_wiocha.model.pending import NO_TARGET, Announcement
from remiza.games.sim_wiocha.model.state import LAST_SEAT_NUMBER
from remiza.games.sim_wiocha.rules.playing import ready_sources

Scored = tuple[float, Move]


class Trick:
    """One card's ability, what it costs, and the moves that aim it at each of its targets."""

    def __init__(self, survey: Survey, use: Announcement, price: float) -> None:
        self.use, self.price = use, price
        self.ability: Ability = survey.board.cards[use.card].abilities[use.ability]
        self.moves: list[Any] = []

    def tips_a_raid(self) -> bool:
        """Whether any of its effects could change how a raid goes."""
        judges = (JUDGES.get(effect.do) for effect in self.ability.tree.values())
        return any(judge and judge.tip for judge in judges)

    def scores(self, appraiser: Appraiser) -> Iterator[Scored]:
        """What each move is worth, less all that it costs. A score above 0 means "do it"."""
        board, target = appraiser.board, self.ability.target
        for move in self.moves:
            if not appraiser.survey.spend(1):
                return
            if target is not None and target.is_chosen:
                owner = move[-1] if move[-1] <= LAST_SEAT_NUMBER else self.use.seat
                aims = [aim] if (aim := locate(board, owner, move[-1])) else []
            else:
                aims = announced_aims(board, self.use) or []
            yield appraiser.worth(appraiser.gains(self.use, aims)) - self.price, move


def tricks_of(survey: Survey, moves: Sequence[Any]) -> list[Trick]:
    """Groups `play` and `use` moves by their ability."""
    found: dict[object, Trick] = {}
    for move in moves:
        stem = move[1] if move[0] == "play" else move[1:3]
        if stem not in found:
            found[stem] = _played(survey, stem) if move[0] == "play" else _used(survey, *stem)
        found[stem].moves.append(move)
    return list(found.values())


def _played(survey: Survey, card_id: str) -> Trick:
    board, me, weights = survey.board, survey.me, survey.weights
    card = board.cards[card_id]
    price = cost_of(board, me, card) * survey.price(me) + weights.card_spent
    # A card that could do much more is worth keeping for its moment.
    price += weights.patience * max(survey.values.usual_use(card, 0) - card.cost, 0)
    return Trick(survey, Announcement(0, me, card_id, 0, 0, card.orgs, NO_TARGET), price)


def _used(survey: Survey, number: int, index: int) -> Trick:
    board, me, weights = survey.board, survey.me, survey.weights
    source = next(each for each in ready_sources(board, me) if each.id == number)
    card, piece = source.card, source.piece
    price = card.abilities[index].cost * survey.price(me) + weights.deed_spent
    if card.one_use:
        price += weights.one_use * survey.values.card(card).staying
    elif me == board.state.active and source.holder is None:
        price += work.own_income(board, piece)
    orgs = queries.orgs_of(board, piece)
    return Trick(survey, Announcement(0, me, card.id, index, piece.id, orgs, NO_TARGET), price)


def answers(survey: Survey, moves: Sequence[Any]) -> list[Scored]:
    """Every trick that is worth a thought in a window, or on a rival's turn."""
    tricks, pending = tricks_of(survey, moves), survey.board.state.pending
    if len(pending) > 1 and isinstance(pending[-2], Announcement):
        # Anything but a counter can wait until the card has resolved.
        tricks = [t for t in tricks if t.ability.target and t.ability.target.kind == "announced"]
    appraiser = Appraiser(survey)
    return [scored for trick in tricks for scored in trick.scores(appraiser)]
