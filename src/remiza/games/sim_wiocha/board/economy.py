"""Jabol, debt, anger and the hand."""

from typing import Literal

from msgspec.structs import replace

from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model.state import MOST, Mark

DEBT_PER_ANGER = 5

AngerCause = Literal["riot", "debt", "church", "feud", "card"]


def receive(board: Board, seat: int, amount: int) -> None:
    """Jabol that comes in pays debt first."""
    player = board.players[seat]
    repaid = min(amount, player.debt)
    player.debt -= repaid
    player.jabol = min(player.jabol + amount - repaid, MOST)


def charge(board: Board, seat: int, amount: int) -> None:
    """What must be paid: at once as far as it can be, and the rest is debt."""
    player = board.players[seat]
    paid = min(amount, player.jabol)
    player.jabol -= paid
    if amount > paid:
        player.debt = min(player.debt + amount - paid, MOST)
        board.tell("debt", seat, amount=player.debt)


def steal(board: Board, thief: int, victim: int, most: int) -> None:
    """It makes no debt."""
    if taken := min(most, board.players[victim].jabol):
        board.tell("diverted", victim, amount=taken, rival=thief)
        board.players[victim].jabol -= taken
        receive(board, thief, taken)


def earn(board: Board, seat: int, amount: int) -> None:
    """Income, less what rivals' cards take away from it."""
    player = board.players[seat]
    unspent: list[Mark] = []
    for mark in player.marks:
        taken = min(amount, mark.amount)
        amount -= taken
        if taken and mark.kind == "divert_income" and not board.players[mark.until].out_in_week:
            board.tell("diverted", seat, amount=taken, rival=mark.until)
            receive(board, mark.until, taken)
        elif taken:
            board.tell("income_lost", seat, amount=taken)
        if taken < mark.amount:
            unspent.append(replace(mark, amount=mark.amount - taken))
    player.marks = tuple(unspent)
    receive(board, seat, amount)


def anger_from(debt: int) -> int:
    return -(-debt // DEBT_PER_ANGER)


def settle_debt(board: Board, seat: int) -> None:
    player = board.players[seat]
    debt, player.debt = player.debt, 0
    add_anger(board, seat, anger_from(debt), "debt")


def add_anger(board: Board, seat: int, amount: int, cause: AngerCause) -> None:
    if amount:
        player = board.players[seat]
        player.anger = min(player.anger + amount, MOST)
        board.tell("anger", seat, amount=amount, cause=cause, total=player.anger)


def calm(board: Board, seat: int, most: int) -> None:
    player = board.players[seat]
    if lowered := min(most, player.anger):
        player.anger -= lowered
        board.tell("calm", seat, amount=lowered, total=player.anger)


def discard(board: Board, seat: int, most: int) -> None:
    """At random, to the set-aside pile."""
    player = board.players[seat]
    if count := min(most, len(player.hand)):
        lost = [player.hand.pop(board.chance.below(len(player.hand))) for _ in range(count)]
        player.aside += lost
        board.tell("discard", seat, amount=count)
        board.whisper("discarded", seat, cards=lost)


def draw(board: Board, seat: int, count: int) -> None:
    player = board.players[seat]
    drawn: list[str] = []
    while len(drawn) < count and (player.deck or player.aside):
        if not player.deck:
            player.deck, player.aside = sorted(player.aside), []
            board.chance.shuffle(player.deck)
            board.tell("reshuffle", seat)
        drawn.append(player.deck.pop())
    if drawn:
        player.hand += drawn
        board.tell("draw", seat, amount=len(drawn))
        board.whisper("drawn", seat, cards=drawn)
