"""Asking a player something in the middle of an ability.

The ability that asks stays where it is, with a `Choice` on top. The answer is left on it, and it
takes the same step again. So if anybody leaves in mid-choice, the `Choice` is simply dropped, and
the ability asks again about what is left, or goes on if it is the chooser who has gone.
"""

from collections.abc import Sequence
from typing import Any

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.abilities.targets import Aim, aim_id, aimed_cards, aimed_numbers
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.handlers import HANDLERS, Handler, handles
from remiza.games.sim_wiocha.model import events
from remiza.games.sim_wiocha.model.abilities import Path, block_key
from remiza.games.sim_wiocha.model.pending import NO_ANSWER, Choice, Pending, Resolving, Trigger
from remiza.games.sim_wiocha.model.views import ChoiceView, Situation

Asker = Resolving | Trigger


def _ask(board: Board, asker: Asker, question: Choice) -> int | None:
    answer, asker.answer = asker.answer, NO_ANSWER
    if answer in question.options:
        return answer
    if len(question.options) == 1:
        return question.options[0]
    board.state.pending.append(question)
    board.tell(events.Asked(question.seat, asker.card, block_key(asker.ability, question.path)))
    return None


def ask_option(board: Board, asker: Asker, seat: int, path: Path, options: list[int]) -> int | None:
    """The option that the seat takes, or None while it has yet to say."""
    index = _ask(board, asker, Choice(seat, path, tuple(options)))
    if index is not None:
        board.tell(events.Chose(seat, asker.card, block_key(asker.ability, path), index))
    return index


def ask_target(board: Board, asker: Asker, seat: int, path: Path, aims: list[Aim]) -> Aim | None:
    """The target that the seat picks, or None while it has yet to say."""
    question = Choice(seat, path, tuple(range(len(aims))), tuple(map(aim_id, aims)))
    index = _ask(board, asker, question)
    if index is None:
        return None
    aim = aims[index]
    pieces, cards = aimed_numbers([aim]), aimed_cards(aim)
    board.tell(
        events.Picked(seat, asker.card, pieces, "card" if cards else "player", aim[0], cards)
    )
    return aim


@handles(Choice)
class _ChoiceHandler(Handler[Choice]):
    continues_chain = True

    def waiting(self, board: Board, record: Choice) -> tuple[int, ...]:
        return (record.seat,)

    def moves(self, board: Board, record: Choice, seat: int) -> Sequence[Move]:
        return [("choose", index) for index in record.options] if seat == record.seat else ()

    def play(self, board: Board, record: Choice, seat: int, move: Any) -> None:
        board.state.pending.pop()
        asker = board.state.pending[-1]
        assert isinstance(asker, Asker)
        asker.answer = move[1]

    def show(self, board: Board, record: Choice, viewer: int | None, seen: Situation) -> None:
        asker = seen.resolving[-1]
        block = block_key(asker.ability, record.path)
        seen.prompt, seen.decider = "choice", record.seat
        seen.choice = ChoiceView(
            record.seat,
            asker.seat,
            asker.card,
            asker.ability,
            block,
            record.options,
            record.targets,
        )

    def is_sound(self, board: Board, record: Choice, beneath: Sequence[Pending]) -> bool:
        asker = beneath[-1]
        if record is not board.state.pending[-1] or not isinstance(asker, Asker):
            return False
        # The ability is asked again, on a copy of the stack, and must put this very question.
        trial = Board(board.setup, board.state.copy(), board.chance.copy())
        pending = trial.state.pending
        pending.pop()
        HANDLERS[type(asker)].step(trial, pending[-1])
        return pending[-1] == record
