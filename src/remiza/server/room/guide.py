"""Leading a table through its game's lesson."""

from remiza.core.errors import RemizaError
from remiza.core.match import Match
from remiza.core.protocol import Move
from remiza.core.scenarios import Scenario
from remiza.games import find_game
from remiza.server.messages import GuideView
from remiza.server.room.table import Draft, Table


def lesson_of(game: str, named: str | None = None) -> Scenario:
    """The one with that id, or else the first. Refuses a game that has no such guided one."""
    scenarios = find_game(game).scenarios
    lesson: Scenario | None = scenarios.lesson if scenarios else None
    if scenarios and named is not None:
        lesson = scenarios.built_in.get(named)
    if lesson is None or lesson.kind != "lesson":
        raise RemizaError("no-lesson", game=game)
    return lesson


def next_move(table: Table, match: Match, seat: int) -> Move | None:
    """The script's next move, if it is this seat's and can be made now."""
    scenarios = find_game(table.game).scenarios
    if table.lesson_step is None or scenarios is None:
        return None
    steps = lesson_of(table.game).guide
    if table.lesson_step >= len(steps) or steps[table.lesson_step].seat != seat:
        return None
    wish, view = steps[table.lesson_step].move, match.view(seat)
    return next((m for m in match.moves(seat) if scenarios.name_move(view, m) == wish), None)


def follow(draft: Draft, seat: int, move: Move) -> None:
    """Call it before the move is made."""
    if draft.table.lesson_step is not None:
        if move != next_move(draft.table, draft.game, seat):
            raise RemizaError("follow-the-guide")
        draft.table.lesson_step += 1


def end_if_lost(table: Table, match: Match) -> None:
    """A lesson stored by another release may not fit today's script. It goes on as a free game."""
    is_waiting = table.lesson_step is not None and match.waiting
    if is_waiting and not any(next_move(table, match, seat) for seat in match.waiting):
        table.lesson_step = None


def guide_view(table: Table) -> GuideView | None:
    """None unless the table is a lesson."""
    if table.free_lesson is not None:
        return GuideView(f"party-{table.phase.phase if table.phase else 'over'}", 0, 0)
    if table.lesson_step is None:
        return None
    steps = lesson_of(table.game).guide
    says = steps[table.lesson_step].says if table.lesson_step < len(steps) else "finished"
    return GuideView(says or "", table.lesson_step, len(steps))
