"""Jabol, debt, anger and the hand."""

from typing import Literal

from msgspec.structs import replace

from remiza.games.sim_wiocha.state import MOST, Mark
from remiza.games.sim_wiocha.table import Table

DEBT_PER_ANGER = 5

AngerCause = Literal["riot", "debt", "church", "feud", "card"]


def receive(table: Table, seat: int, amount: int) -> None:
    """Jabol that comes in pays debt first."""
    player = table.players[seat]
    repaid = min(amount, player.debt)
    player.debt -= repaid
    player.jabol = min(player.jabol + amount - repaid, MOST)


def charge(table: Table, seat: int, amount: int) -> None:
    """What must be paid: at once as far as it can be, and the rest is debt."""
    player = table.players[seat]
    paid = min(amount, player.jabol)
    player.jabol -= paid
    if amount > paid:
        player.debt = min(player.debt + amount - paid, MOST)
        table.tell("debt", seat, amount=player.debt)


def steal(table: Table, thief: int, victim: int, most: int) -> None:
    """It makes no debt."""
    if taken := min(most, table.players[victim].jabol):
        table.tell("diverted", victim, amount=taken, rival=thief)
        table.players[victim].jabol -= taken
        receive(table, thief, taken)


def earn(table: Table, seat: int, amount: int) -> None:
    """Income, less what rivals' cards take away from it."""
    player = table.players[seat]
    unspent: list[Mark] = []
    for mark in player.marks:
        taken = min(amount, mark.amount)
        amount -= taken
        if taken and mark.kind == "divert_income" and not table.players[mark.until].out_in_week:
            table.tell("diverted", seat, amount=taken, rival=mark.until)
            receive(table, mark.until, taken)
        elif taken:
            table.tell("income_lost", seat, amount=taken)
        if taken < mark.amount:
            unspent.append(replace(mark, amount=mark.amount - taken))
    player.marks = tuple(unspent)
    receive(table, seat, amount)


def anger_from(debt: int) -> int:
    return -(-debt // DEBT_PER_ANGER)


def settle_debt(table: Table, seat: int) -> None:
    player = table.players[seat]
    debt, player.debt = player.debt, 0
    add_anger(table, seat, anger_from(debt), "debt")


def add_anger(table: Table, seat: int, amount: int, cause: AngerCause) -> None:
    if amount:
        player = table.players[seat]
        player.anger = min(player.anger + amount, MOST)
        table.tell("anger", seat, amount=amount, cause=cause, total=player.anger)


def calm(table: Table, seat: int, most: int) -> None:
    player = table.players[seat]
    if lowered := min(most, player.anger):
        player.anger -= lowered
        table.tell("calm", seat, amount=lowered, total=player.anger)


def discard(table: Table, seat: int, most: int) -> None:
    """At random, to the set-aside pile."""
    player = table.players[seat]
    if count := min(most, len(player.hand)):
        lost = [player.hand.pop(table.chance.below(len(player.hand))) for _ in range(count)]
        player.aside += lost
        table.tell("discard", seat, amount=count)
        table.whisper("discarded", seat, cards=lost)


def draw(table: Table, seat: int, count: int) -> None:
    player = table.players[seat]
    drawn: list[str] = []
    while len(drawn) < count and (player.deck or player.aside):
        if not player.deck:
            player.deck, player.aside = sorted(player.aside), []
            table.chance.shuffle(player.deck)
            table.tell("reshuffle", seat)
        drawn.append(player.deck.pop())
    if drawn:
        player.hand += drawn
        table.tell("draw", seat, amount=len(drawn))
        table.whisper("drawn", seat, cards=drawn)
