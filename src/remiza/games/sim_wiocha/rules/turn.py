"""The steps of a turn around its deeds, and the passing of weeks."""

from collections.abc import Sequence
from typing import Any

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.board import economy, pieces, queries, work
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.handlers import Handler, handles
from remiza.games.sim_wiocha.board.strengths import hand_limit
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.pending import Pending, Turn
from remiza.games.sim_wiocha.model.views import Situation
from remiza.games.sim_wiocha.rules import deeds, ending, news, playing, set_aside
from remiza.games.sim_wiocha.rules.raid import stages


def start_game(board: Board) -> None:
    """Draws the first player by lot, and shuffles the decks."""
    board.state.first = board.state.active = board.chance.below(len(board.players))
    for player in board.players:
        board.chance.shuffle(player.deck)
    tell_week(board)
    news.start(board)


def tell_week(board: Board) -> None:
    """Opens a week's chapter in the log."""
    board.tell(events.WeekBegan(None, board.state.week, [each.anger for each in board.players]))


@handles(Turn)
class _TurnHandler(Handler[Turn]):
    def step(self, board: Board, record: Turn) -> bool:
        step, seat = record.step, board.state.active
        if step == "deeds":
            return False
        if step == "start":
            record.step = "income"
            _refresh_and_settle(board, seat)
        elif step == "income":
            record.step = "deeds"
            _draw_and_earn(board, seat)
        elif step == "end":
            record.step = "done"
            set_aside.begin(board)
        else:
            _next_turn(board)
        return True

    def moves(self, board: Board, record: Turn, seat: int) -> Sequence[Move]:
        if seat == board.state.active:
            return deeds.deed_moves(board, record, seat)
        return playing.event_moves(board, seat) + playing.ability_moves(board, seat, False)

    def play(self, board: Board, record: Turn, seat: int, move: Any) -> None:
        verb = move[0]
        if verb == "end_turn":
            record.step = "end"
            _end_deeds(board, seat)
        elif verb == "raid":
            stages.declare(board, record, move[1])
        else:
            record.rearrangements += verb in deeds.REARRANGEMENTS
            deeds.DEEDS[verb](board, seat, *move[1:])

    def survives(self, board: Board, record: Turn, leavers: Sequence[int]) -> bool:
        return True

    def show(self, board: Board, record: Turn, viewer: int | None, seen: Situation) -> None:
        seen.prompt, seen.decider = "deeds", board.state.active
        seen.raided, seen.rearrangements = record.raided, record.rearrangements

    def is_sound(self, board: Board, record: Turn, beneath: Sequence[Pending]) -> bool:
        return not beneath and (record.step == "deeds" or len(board.state.pending) > 1)


def _refresh_and_settle(board: Board, seat: int) -> None:
    player = board.players[seat]
    board.tell(events.TurnBegan(seat))
    for group in player.groups:
        pieces.refresh(group)
    for place in player.places:
        place.exhausted = False
    if player.debt:
        economy.settle_debt(board, seat)


def _draw_and_earn(board: Board, seat: int) -> None:
    economy.draw(board, seat, hand_limit(board, seat) - len(board.players[seat].hand))
    _take_income(board, seat)
    if due := work.upkeep(board, seat):
        economy.charge(board, seat, due, events.PaidUpkeep)
    board.tell(events.TurnReady(seat))


def _take_income(board: Board, seat: int) -> None:
    player, total, numbers = board.players[seat], 0, []
    for place in player.places:
        # A place with an ability gives its own income only if its owner picks that deed.
        keeps_deed = bool(board.cards[place.card].activated)
        income = 0 if keeps_deed else work.own_income(board, place)
        crew = work.earners(player, place)
        for worker in crew:
            worker.exhausted = True
            income += work.wage(board, seat, place, worker)
        place.exhausted = income > 0 and not keeps_deed
        if income:
            total += income
            numbers.append(place.id)
            for worker in crew:
                numbers += queries.numbers(worker)
    if total:
        economy.shift(player, total)
        board.tell(events.TookIncome(seat, total, player.jabol, player.debt, numbers))
        economy.take_cuts(board, seat, total)


def _end_deeds(board: Board, seat: int) -> None:
    for group in board.players[seat].groups:
        if (
            queries.can_act(group)
            and work.own_income(board, group)
            and not queries.has_ability(board, group)
        ):
            deeds.collect(board, seat, group.id)
    board.tell(events.TurnEnded(seat))


def _next_turn(board: Board) -> None:
    state, week = board.state, board.state.week
    if ending.end_if_goal_is_overdue(board):
        return
    while True:
        seat = (state.active + 1) % len(board.players)
        if seat == state.first:
            if ending.end_if_last_week(board):
                return
            state.week += 1
            tell_week(board)
        state.active = seat
        pieces.expire_marks(board.players, seat)  # also for a player who is out
        if not board.players[seat].out_in_week:
            state.pending[0] = Turn()
            news.before_turn(board, is_new_week=state.week > week)
            return
