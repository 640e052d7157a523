"""The house rule `news`: a headline for each week, shown a week ahead.

Those whom anger has ousted are its editors. Each chooses the coming headline once they are out, and
from then on they take it week by week, in turn.
"""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.handlers import Handler, handles
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.pending import Editing, Pending
from remiza.games.sim_wiocha.model.state import FATAL_ANGER, Paper
from remiza.games.sim_wiocha.model.views import EditingView, Situation

OFFERS = 3


def start(board: Board) -> None:
    """Shows the first headline, which is for next week."""
    if board.setup.headlines:
        board.state.news = Paper()
        _plan_next_week(board)


def before_turn(board: Board, is_new_week: bool) -> None:
    """Publishes a new week's headline, and has the next one drawn or chosen."""
    paper = board.state.news
    if paper is None:
        return
    if is_new_week:
        past = (*(card for card in paper.past if card != paper.now), paper.now)
        board.state.news = Paper(paper.coming, "", tuple(filter(None, past)), paper.editors)
        board.region_changed()
        if paper.coming:
            board.tell(events.Published(None, paper.coming))
    if is_new_week or _new_editors(board, paper):
        _plan_next_week(board)


def _new_editors(board: Board, paper: Paper) -> list[int]:
    """Somebody who has resigned has left the table, and is not asked."""
    ousted = (seat for seat, player in enumerate(board.players) if player.anger >= FATAL_ANGER)
    return [seat for seat in ousted if seat not in paper.editors]


def _plan_next_week(board: Board) -> None:
    state, paper = board.state, board.state.news
    assert paper is not None
    if state.week == board.setup.options.weeks or not (offers := _draw(board, paper)):
        return
    editors = (*_new_editors(board, paper), *paper.editors)
    if editors and len(offers) > 1:
        state.news = replace(paper, editors=(*editors[1:], editors[0]))
        state.pending.append(Editing(editors[0], offers))
        board.tell(events.EditorAsked(editors[0], list(offers)))
    elif not paper.coming:
        state.news = replace(paper, coming=offers[0])
        board.tell(events.Foretold(None, offers[0], "lot"))


def _draw(board: Board, paper: Paper) -> tuple[str, ...]:
    """The harshest that are due, and of those the unseen. One that is on show stays on offer."""
    cards, week = board.cards, board.state.week + 1
    due = [key for key in board.setup.headlines if cards[key].from_week <= week]
    board.chance.shuffle(due)
    seen = {key: age for age, key in enumerate(paper.past, 1)}
    due.sort(
        key=lambda key: (
            key != paper.coming,
            key == paper.now,
            -cards[key].from_week,
            seen.get(key, 0),
        )
    )
    return tuple(due[:OFFERS])


@handles(Editing)
class _EditingHandler(Handler[Editing]):
    def waiting(self, board: Board, record: Editing) -> tuple[int, ...]:
        return (record.seat,)

    def moves(self, board: Board, record: Editing, seat: int) -> Sequence[Move]:
        return [("choose", n) for n in range(len(record.offers))] if seat == record.seat else ()

    def play(self, board: Board, record: Editing, seat: int, move: Any) -> None:
        state, card = board.state, record.offers[move[1]]
        assert state.news is not None
        state.pending.pop()
        state.news = replace(state.news, coming=card)
        board.tell(events.Foretold(seat, card, "editor"))

    def survives(self, board: Board, record: Editing, leavers: Sequence[int]) -> bool:
        return True

    def show(self, board: Board, record: Editing, viewer: int | None, seen: Situation) -> None:
        seen.prompt, seen.decider = "news", record.seat
        seen.editing = EditingView(record.seat, record.offers)

    def is_sound(self, board: Board, record: Editing, beneath: Sequence[Pending]) -> bool:
        paper = board.state.news
        return (
            len(beneath) == 1
            and paper is not None
            and record.seat in paper.editors
            and bool(record.offers)
            and set(record.offers) <= set(board.setup.headlines)
        )
