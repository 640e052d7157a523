"""Jabol, debt, anger and the hand."""

from msgspec.structs import replace

from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.state import MOST, Mark, Player

DEBT_PER_ANGER = 5


def shift(player: Player, amount: int) -> None:
    """Jabol that comes in pays debt first, and what cannot be paid is debt."""
    balance = player.jabol - player.debt + amount
    if balance >= 0:
        player.jabol, player.debt = min(balance, MOST), 0
    else:
        player.jabol, player.debt = 0, min(-balance, MOST)


def gain(board: Board, seat: int, amount: int, card: str) -> None:
    """A card gives jabol. It is no income, so nothing takes a share."""
    player = board.players[seat]
    shift(player, amount)
    board.tell(events.Gained(seat, amount, player.jabol, player.debt, card))


def charge(
    board: Board, seat: int, amount: int, event: type[events.MoneyEvent], card: str | None = None
) -> None:
    """What must be paid: at once as far as it can be, and the rest is debt."""
    player = board.players[seat]
    falls_short = amount > player.jabol
    shift(player, -amount)
    board.tell(event(seat, amount, player.jabol, player.debt, card))
    if falls_short:
        board.tell(events.FellIntoDebt(seat, player.debt))


def divert(board: Board, seat: int, rival: int, amount: int, card: str | None = None) -> None:
    """Moves jabol from the seat to a rival."""
    loser, taker = board.players[seat], board.players[rival]
    shift(loser, -amount)
    shift(taker, amount)
    totals = (seat, amount, loser.jabol, loser.debt, card)
    board.tell(
        events.Diverted(*totals, rival=rival, rival_jabol=taker.jabol, rival_debt=taker.debt)
    )


def take_cuts(board: Board, seat: int, income: int) -> None:
    """Takes back what rivals' cards claim of the income that has just come in."""
    player = board.players[seat]
    kept: list[Mark] = []
    for mark in player.marks:
        taken = min(income, mark.amount)  # only a claim on income has an amount
        income -= taken
        if taken and mark.kind == "divert_income" and not board.players[mark.until].out_in_week:
            divert(board, seat, mark.until, taken)
        elif taken:
            shift(player, -taken)
            board.tell(events.LostIncome(seat, taken, player.jabol, player.debt))
        if not taken or taken < mark.amount:
            kept.append(replace(mark, amount=mark.amount - taken))
    player.marks = tuple(kept)


def anger_from(debt: int) -> int:
    """One for each started five."""
    return -(-debt // DEBT_PER_ANGER)


def settle_debt(board: Board, seat: int) -> None:
    """Turns debt into anger, and clears it."""
    player = board.players[seat]
    debt, player.debt = player.debt, 0
    add_anger(board, seat, anger_from(debt), "debt")


def add_anger(
    board: Board, seat: int, amount: int, cause: events.AngerCause, card: str | None = None
) -> None:
    """The engine sees who is out once the step is done."""
    if amount:
        player = board.players[seat]
        player.anger = min(player.anger + amount, MOST)
        board.tell(events.Angered(seat, amount, cause, player.anger, card))


def tell_piles(board: Board, event: type[events.PilesEvent], seat: int, amount: int) -> None:
    """Says that so many of the seat's cards have moved, but not which."""
    player = board.players[seat]
    board.tell(event(seat, amount, len(player.hand), len(player.deck), len(player.aside)))


def discard(board: Board, seat: int, most: int) -> None:
    """At random, to the set-aside pile."""
    player = board.players[seat]
    if count := min(most, len(player.hand)):
        lost = [player.hand.pop(board.chance.below(len(player.hand))) for _ in range(count)]
        player.aside += lost
        tell_piles(board, events.Discarded, seat, count)
        board.tell(events.SawDiscarded(seat, lost))


def draw(board: Board, seat: int, count: int) -> None:
    """When the deck runs out, the set-aside pile is shuffled into a new one."""
    player = board.players[seat]
    drawn: list[str] = []
    while len(drawn) < count and (player.deck or player.aside):
        if not player.deck:
            player.deck, player.aside = sorted(player.aside), []
            board.chance.shuffle(player.deck)
            board.tell(events.Reshuffled(seat))
        drawn.append(player.deck.pop())
    if drawn:
        player.hand += drawn
        tell_piles(board, events.Drew, seat, len(drawn))
        board.tell(events.SawDrawn(seat, drawn))
