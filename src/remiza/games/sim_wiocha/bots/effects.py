"""What each effect is worth in a position, and what it would change in a raid."""

from collections.abc import Callable
from typing import NamedTuple

from remiza.games.sim_wiocha.abilities.effects import Act
from remiza.games.sim_wiocha.board import pieces, queries, strengths, work
from remiza.games.sim_wiocha.bots.prospects import Gains, Tip
from remiza.games.sim_wiocha.bots.survey import Survey
from remiza.games.sim_wiocha.bots.threats import Threats
from remiza.games.sim_wiocha.model.pending import NOBODY
from remiza.games.sim_wiocha.model.state import Group, Piece, Place


class Judge(NamedTuple):
    """How one effect is judged. Each part takes a survey, and then what the effect itself takes."""

    gains: Callable[..., Gains] | None = None  # the raid at hand aside
    tip: Callable[..., Tip] | None = None


def _meets_income(act: Act, seat: int) -> bool:
    """Does that seat's next turn come before the user's, when the effect expires?"""
    count, active = len(act.board.players), act.board.state.active
    return (seat - active - 1) % count < (act.user - active - 1) % count


def _windfall(survey: Survey, seat: int, amount: int) -> float:
    purse, worth = survey.purse(seat), amount * survey.price(seat)
    return (
        worth - survey.values.anger_loss(purse, 0, -min(amount, purse.debt))
        if purse.debt
        else worth
    )


def _gain(survey: Survey, act: Act, seat: int) -> Gains:
    return [(seat, _windfall(survey, seat, act.amount))]


def _pay(survey: Survey, act: Act, seat: int) -> Gains:
    loss = survey.values.payment_loss(survey.purse(seat), act.amount)
    return [(seat, -loss * (survey.weights.late_bill if seat == act.board.state.active else 1.0))]


def _steal(survey: Survey, act: Act, seat: int) -> Gains:
    taken = min(act.amount, act.board.players[seat].jabol)
    return [(act.user, _windfall(survey, act.user, taken)), (seat, -taken * survey.price(seat))]


def _swap(survey: Survey, act: Act, seat: int) -> Gains:
    lead = act.board.players[seat].jabol - act.board.players[act.user].jabol
    return [(act.user, _windfall(survey, act.user, lead)), (seat, -lead * survey.price(seat))]


def _anger(survey: Survey, act: Act, seat: int) -> Gains:
    return [(seat, -survey.values.anger_loss(survey.purse(seat), act.amount))]


def _calm(survey: Survey, act: Act, seat: int) -> Gains:
    purse = survey.purse(seat)
    return [(seat, -survey.values.anger_loss(purse, -min(act.amount, purse.anger)))]


def _draw(survey: Survey, act: Act, seat: int) -> Gains:
    player = act.board.players[seat]
    drawn = min(act.amount, len(player.deck) + len(player.aside))
    return [(seat, drawn * survey.weights.card_drawn)]


def _discard(survey: Survey, act: Act, seat: int) -> Gains:
    lost = min(act.amount, len(act.board.players[seat].hand))
    return [(seat, -lost * survey.weights.card_lost)]


def _income_taken(survey: Survey, act: Act, seat: int) -> int:
    if not _meets_income(act, seat):
        return 0
    view = survey.view(seat)
    return max(min(act.amount, view.income - sum([mark.amount for mark in view.marks])), 0)


def _cut_income(survey: Survey, act: Act, seat: int) -> Gains:
    return [(seat, -_income_taken(survey, act, seat))]


def _divert_income(survey: Survey, act: Act, seat: int) -> Gains:
    taken = _income_taken(survey, act, seat)
    return [(act.user, taken), (seat, -taken)]


def _expose(survey: Survey, act: Act, seat: int) -> Tip:
    return Tip(seat, lifted=queries.lifted_by(act.effect.org))


def _strength(survey: Survey, act: Act, owner: int, group: Group) -> Gains:
    if act.effect.until == "game":
        strength = survey.yard(owner).troops[group.id].seen.strength
        return [(owner, survey.weights.strength * max(act.amount, -strength))]
    lasts = act.effect.until == "week" and not group.job
    return [(owner, survey.weights.spare_strength * act.amount)] if lasts else []


def _resistance(survey: Survey, act: Act, owner: int, place: Place) -> Gains:
    stays = act.effect.until == "game"
    return [(owner, survey.weights.lasting_resistance * act.amount)] if stays else []


def _income(survey: Survey, act: Act, owner: int, place: Place) -> Gains:
    change = max(act.amount, -work.own_income(act.board, place))
    if act.effect.until == "game":
        return [(owner, change * survey.weights.weeks_ahead)]
    return [(owner, change)] if _meets_income(act, owner) else []


def _stronger(survey: Survey, act: Act, owner: int, piece: Piece) -> Tip:
    return Tip(owner, piece.id, act.amount)


def _weaker(survey: Survey, act: Act, owner: int, piece: Piece) -> Tip:
    return Tip(owner, piece.id, -act.amount)


def _foiled(survey: Survey, act: Act, owner: int, group: Group) -> Tip:
    return Tip(owner, group.id, is_foiled=True)


def _gone(survey: Survey, act: Act, owner: int, piece: Piece) -> Tip:
    return Tip(owner, piece.id, is_gone=True)


def _send_away(survey: Survey, act: Act, owner: int, group: Group) -> Gains:
    weights = survey.weights
    if act.effect.until == "raid":
        return []
    if owner == act.user:
        unguarded = min(Threats(survey, owner).relief(without=(group.id,)), 0.0)
        return [(owner, unguarded * weights.unguarded - weights.lost_deed * (not group.exhausted))]
    if not _meets_income(act, owner):
        return []
    seen = survey.yard(owner).troops[group.id].seen
    return [(owner, -weights.idle_strength * (0 if group.job else seen.attack) - seen.income)]


def _halt(survey: Survey, act: Act, owner: int, piece: Piece) -> Gains:
    meets = _meets_income(act, owner)
    return [(owner, -work.piece_income(act.board, owner, piece))] if meets else []


def _exhaust(survey: Survey, act: Act, owner: int, piece: Piece) -> Gains:
    """It costs a deed only in its owner's turn, or if the card could answer in another's."""
    in_use = owner == act.board.state.active or queries.has_ability(act.board, piece)
    if piece.exhausted or not in_use:
        return []
    return [(owner, -max(work.own_income(act.board, piece), survey.weights.lost_deed))]


def _tired(survey: Survey, act: Act, owner: int, piece: Piece) -> Tip:
    return Tip(owner, piece.id, is_ready=False)


def _refresh(survey: Survey, act: Act, owner: int, piece: Piece) -> Gains:
    return [(owner, work.own_income(act.board, piece))] if piece.exhausted else []


def _ready(survey: Survey, act: Act, owner: int, piece: Piece) -> Tip:
    return Tip(owner, piece.id, is_ready=True)


def _disarm(survey: Survey, act: Act, owner: int, group: Group) -> Gains:
    return [(owner, -survey.yard(owner).troops[group.id].guard.gear_loss)]


def _unarmed(survey: Survey, act: Act, owner: int, group: Group) -> Tip:
    stance: strengths.Stance = "attack" if owner == act.board.state.active else "defence"
    return Tip(owner, group.id, -strengths.weapon_strength(act.board, group, stance))


def _dismiss(survey: Survey, act: Act, owner: int, group: Group) -> Gains:
    return [(owner, -work.piece_income(act.board, owner, group))]


def _home(survey: Survey, act: Act, owner: int, group: Group) -> Tip:
    return Tip(owner, group.id, comes_home=bool(group.job))


def _remove(survey: Survey, act: Act, owner: int, piece: Piece) -> Gains:
    yard = survey.yard(owner)
    if isinstance(piece, Place):
        return [(owner, -yard.place_loss(next(p for p in yard.view.places if p.id == piece.id)))]
    group = yard.troops[piece.id].guard
    return [(owner, -group.loss - group.gear_loss - survey.weights.worker_weeks * group.idle_gain)]


def _can_move(act: Act, owner: int, piece: Piece) -> bool:
    return act.receiver != NOBODY and pieces.can_move(act.board, owner, piece, act.receiver)


def _transfer(survey: Survey, act: Act, owner: int, piece: Piece) -> Gains:
    """A card that is a burden is worth less than nothing, so passing it on is a gain."""
    if not _can_move(act, owner, piece):
        return []
    board = act.board
    cards = [board.cards[card] for _, card in queries.numbered_cards(piece)]
    worth = sum([survey.values.card(card).staying for card in cards])
    wages = work.piece_income(board, owner, piece) - work.own_income(board, piece)
    return [(owner, -worth - survey.weights.worker_weeks * wages), (act.receiver, worth)]


def _moved(survey: Survey, act: Act, owner: int, piece: Piece) -> Tip:
    return Tip(owner, piece.id, is_gone=_can_move(act, owner, piece))


# `cancel` is not here: it is worth whatever the card that it stops would have done.
JUDGES: dict[str, Judge] = {
    "gain": Judge(_gain),
    "pay": Judge(_pay),
    "steal": Judge(_steal),
    "swap": Judge(_swap),
    "anger": Judge(_anger),
    "calm": Judge(_calm),
    "draw": Judge(_draw),
    "discard": Judge(_discard),
    "cut_income": Judge(_cut_income),
    "divert_income": Judge(_divert_income),
    "expose": Judge(tip=_expose),
    "strength": Judge(_strength, _stronger),
    "resistance": Judge(_resistance, _stronger),
    "income": Judge(_income),
    "demolition": Judge(tip=_weaker),
    "foil": Judge(tip=_foiled),
    "send_away": Judge(_send_away, _gone),
    "halt": Judge(_halt),
    "exhaust": Judge(_exhaust, _tired),
    "refresh": Judge(_refresh, _ready),
    "disarm": Judge(_disarm, _unarmed),
    "dismiss": Judge(_dismiss, _home),
    "remove": Judge(_remove, _gone),
    "transfer": Judge(_transfer, _moved),
}
