"""Which headline a bot that is out sends to press. It cannot win, so it takes revenge."""

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.abilities.triggers import trigger_aims
from remiza.games.sim_wiocha.board.queries import piece_matches
from remiza.games.sim_wiocha.bots.appraiser import Appraiser
from remiza.games.sim_wiocha.bots.prospects import Gains
from remiza.games.sim_wiocha.bots.survey import Survey
from remiza.games.sim_wiocha.bots.values import USUAL_BONUS
from remiza.games.sim_wiocha.model.cards import Card
from remiza.games.sim_wiocha.model.pending import Editing, Trigger
from remiza.games.sim_wiocha.model.state import Piece

BONUS_SHARE = 0.3  # of a lasting bonus's usual worth, for one card and one week


def headline_move(survey: Survey, editing: Editing) -> Move:
    """The one that most hurts its last raider, or else the leader, compared with the others."""
    board = survey.board
    seats = board.seats_in()
    raiders = [seat for seat in board.players[survey.me].raided_by if seat in seats]
    enemy = raiders[0] if raiders else min(seats, key=lambda seat: board.players[seat].anger)

    def harm(card: str) -> float:
        gains = _gains(survey, board.cards[card])
        return sum([-gain if seat == enemy else gain / len(seats) for seat, gain in gains])

    return ("choose", editing.offers.index(max(editing.offers, key=harm)))


def _gains(survey: Survey, headline: Card) -> Gains:
    board, gains = survey.board, Gains()
    for index, ability in enumerate(headline.abilities):
        if ability.timing == "enter":
            trigger = Trigger(board.state.active, headline.id, index, 0, 0)
            appraiser = Appraiser(survey, sees_raids=False)
            gains += appraiser.gains(trigger, trigger_aims(board, trigger))
        else:
            gains += [(seat, survey.values.usual_use(headline, index)) for seat in board.seats_in()]
    for bonus in headline.bonuses:
        worth = USUAL_BONUS[bonus.stat] * bonus.amount * BONUS_SHARE
        for seat, player in enumerate(board.players):
            pieces: list[Piece] = [
                *(player.places if bonus.stat == "resistance" else player.groups)
            ]
            gains += [(seat, worth) for piece in pieces if piece_matches(board, bonus, piece)]
    return gains
