"""The players that an effect names, and the numbers that it reads off the board."""

from typing import assert_never

from remiza.games.sim_wiocha.board import duels, queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model.abilities import Condition, Count, Effect, Who
from remiza.games.sim_wiocha.model.pending import Resolving, Step
from remiza.games.sim_wiocha.model.state import MOST


def players_named(board: Board, use: Resolving, step: Step, who: Who) -> list[int]:
    """Those of them who are still in, in the order of seats."""
    match who:
        case "you":
            return [use.seat]
        case "rivals":
            return board.rivals(use.seat)
        case "everybody":
            return board.seats_in()
        case "target":
            named = {owner for owner, _ in use.targets}
        case "foe":
            named = {use.cause.foe}
        case "them":
            named = {step.them}
        case _:
            assert_never(who)
    return [seat for seat in board.seats_in() if seat in named]


def amount_of(board: Board, use: Resolving, step: Step, effect: Effect, seat: int) -> int:
    """An effect's amount. `seat` is the player whom it hits; for an effect on a card, the user."""
    per = effect.per
    if per is None:
        return effect.amount
    times = _count(board, use, step, per, seat if per.count == "cards" else use.seat) // per.step
    return effect.amount * min(times, per.up_to or MOST)


def holds(board: Board, use: Resolving, step: Step, test: Condition, seat: int) -> bool:
    """Whether a condition is true of that player, or of whomever it names itself."""
    count = _count(board, use, step, test, seat)
    return (test.at_least or 0) <= count and (test.at_most is None or count <= test.at_most)


def _count(board: Board, use: Resolving, step: Step, wanted: Count, usual: int) -> int:
    if wanted.count == "effect":
        return _duel_effect(board, use, step)
    if wanted.lead:
        theirs = _count_for(board, use.targets[0][0], wanted)
        return max(theirs - _count_for(board, use.seat, wanted), 0)
    seats = [usual] if wanted.of is None else players_named(board, use, step, wanted.of)
    return sum([_count_for(board, seat, wanted) for seat in seats])


def _count_for(board: Board, seat: int, wanted: Count) -> int:
    player = board.players[seat]
    match wanted.count:
        case "anger":
            return player.anger
        case "jabol":
            return player.jabol
        case "hand":
            return len(player.hand)
        case _:
            return queries.count_cards(board, seat, wanted)


def _duel_effect(board: Board, use: Resolving, step: Step) -> int:
    """Of the duel that set the ability off, or else of the one that its target is in."""
    raid = board.raid()
    if use.cause.effect:
        return use.cause.effect
    if raid is None:
        return 0
    groups = {number for _, number in (use.targets if step.picked is None else step.picked)}
    fights = [duel for duel in raid.duels if duel.attacker in groups or duel.defender in groups]
    return duels.standing(board, raid, fights[0]).effect if fights else 0
