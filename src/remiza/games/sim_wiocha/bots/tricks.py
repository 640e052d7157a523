"""Whether to play an event or a special, or use an ability, now."""

from collections.abc import Iterator, Sequence
from typing import Any

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.abilities.aiming import announced_aims
from remiza.games.sim_wiocha.abilities.targets import locate
from remiza.games.sim_wiocha.board import queries, work
from remiza.games.sim_wiocha.board.strengths import cost_of
from remiza.games.sim_wiocha.bots.appraiser import Appraiser
from remiza.games.sim_wiocha.bots.effects import JUDGES, Judge
from remiza.games.sim_wiocha.bots.survey import Survey
from remiza.games.sim_wiocha.bots.values import USUAL_WORTH, Facts, is_answer
from remiza.games.sim_wiocha.model.abilities import Ability
from remiza.games.sim_wiocha.model.pending import NO_TARGET, Announcement
from remiza.games.sim_wiocha.model.state import LAST_SEAT_NUMBER
from remiza.games.sim_wiocha.rules.playing import ready_sources

Scored = tuple[float, Move]
_PLAIN_TIPS = frozenset({"strength", "resistance", "demolition", "foil", "expose"})


class Kind(Facts, frozen=True):
    """What can be told of an ability before any target is known."""

    tips: bool  # it could change how a raid goes
    only_tips: bool  # and is worth little otherwise
    favours_target: bool | None  # None unless all that it does to its target goes one way


def _kind_of(ability: Ability) -> Kind:
    kind: Kind | None = ability.__dict__.get("_bot_kind")
    if kind is None:
        effects = list(ability.tree.values())
        judges = [JUDGES.get(effect.do, Judge()) for effect in effects]
        ways = {USUAL_WORTH.get(each.do, 0) * (each.amount or 1) > 0 for each in effects}
        is_plain = all(each.do in _PLAIN_TIPS for each in effects)
        favours = ways.pop() if is_plain and len(ways) == 1 else None
        tips = any(judge.tip for judge in judges)
        kind = ability.__dict__["_bot_kind"] = Kind(tips, is_plain, favours)  # abilities are frozen
    return kind


class Trick:
    """One card's ability, what it costs, and the moves that aim it at each of its targets."""

    __slots__ = ("ability", "cost", "kind", "moves", "price", "use")

    def __init__(self, use: Announcement, ability: Ability, cost: int, price: float) -> None:
        self.use, self.ability, self.cost, self.price = use, ability, cost, price
        self.kind = _kind_of(ability)
        self.moves: list[Any] = []

    def scores(self, appraiser: Appraiser) -> Iterator[Scored]:
        """What each move is worth, less all that it costs. A score above 0 means "do it"."""
        survey, board, target = appraiser.survey, appraiser.board, self.ability.target
        for move in self.moves:
            if not survey.spend(1):
                return
            if target is not None and target.is_chosen:
                aim = locate(
                    board, move[-1] if move[-1] <= LAST_SEAT_NUMBER else survey.me, move[-1]
                )
                if aim is None or self._helps_the_wrong_side(survey, aim[0]):
                    continue
                aims = [aim]
            else:
                aims = announced_aims(board, self.use) or []
            yield appraiser.worth(appraiser.gains(self.use, aims)) - self.price, move

    def _helps_the_wrong_side(self, survey: Survey, owner: int) -> bool:
        """A bystander may back either side of a raid. Nobody else need think about it."""
        raid, me = survey.board.raid(), survey.me
        if self.kind.favours_target is None or (
            raid and me not in (raid.victim, survey.board.state.active)
        ):
            return False
        return self.kind.favours_target != (owner in survey.board.setup.sides[me])


def tricks_of(survey: Survey, moves: Sequence[Any]) -> list[Trick]:
    """Groups `play` and `use` moves by their ability."""
    found: dict[object, Trick] = {}
    for move in moves:
        stem = move[1] if move[0] == "play" else move[1:3]
        if stem not in found:
            found[stem] = _played(survey, stem) if move[0] == "play" else _used(survey, *stem)
        found[stem].moves.append(move)
    if (mischief := survey.character.mischief) and len(survey.board.rivals(survey.me)) > 1:
        raid = survey.board.raid()
        if raid is None or survey.me in (survey.board.state.active, raid.victim):
            for trick in found.values():
                trick.price += trick.kind.tips * mischief * survey.weights.meddlers_patience
    return list(found.values())


def _played(survey: Survey, card_id: str) -> Trick:
    board, me, weights = survey.board, survey.me, survey.weights
    card = board.cards[card_id]
    cost = cost_of(board, me, card)
    price = cost * survey.price(me) + weights.card_spent
    # A card that could do much more is worth keeping for its moment.
    patience = weights.answer_patience if is_answer(card) else weights.patience
    price += patience * max(survey.values.usual_use(card, 0) - card.cost, 0)
    return Trick(
        Announcement(0, me, card_id, 0, 0, card.orgs, NO_TARGET), card.abilities[0], cost, price
    )


def _used(survey: Survey, number: int, index: int) -> Trick:
    board, me, weights = survey.board, survey.me, survey.weights
    source = next(each for each in ready_sources(board, me) if each.id == number)
    card, piece = source.card, source.piece
    ability = card.abilities[index]
    price = ability.cost * survey.price(me) + weights.deed_spent
    if card.one_use:
        price += weights.one_use * survey.values.card(card).staying
    elif me == board.state.active and source.holder is None:
        price += work.own_income(board, piece)
    orgs = queries.orgs_of(board, piece)
    return Trick(
        Announcement(0, me, card.id, index, piece.id, orgs, NO_TARGET), ability, ability.cost, price
    )


def answers(survey: Survey, moves: Sequence[Any]) -> list[Scored]:
    """Every trick that is worth a thought in a window, or on a rival's turn."""
    pending = survey.board.state.pending
    tricks = tricks_of(survey, moves)
    if len(pending) > 1 and type(pending[-2]) is Announcement:
        # anything but a counter can wait until the card has resolved
        tricks = [t for t in tricks if t.ability.target and t.ability.target.kind == "announced"]
    appraiser = Appraiser(survey)
    return [scored for trick in tricks for scored in trick.scores(appraiser)]
