"""Doing what an ability says, one effect to a step, so that it can pause between any two."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from remiza.games.sim_wiocha.abilities.aiming import feud_victims
from remiza.games.sim_wiocha.abilities.blocks import enter_block
from remiza.games.sim_wiocha.abilities.counts import amount_of, players_named
from remiza.games.sim_wiocha.abilities.effects import EFFECTS, PLAYER_VERBS, Act
from remiza.games.sim_wiocha.abilities.targets import Aim, locate, mention
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.board.economy import add_anger
from remiza.games.sim_wiocha.board.handlers import Handler, handles
from remiza.games.sim_wiocha.model.abilities import BLOCKS, Effect
from remiza.games.sim_wiocha.model.pending import (
    NO_CAUSE,
    NOBODY,
    Announcement,
    Pending,
    Resolving,
    Step,
    Trigger,
)
from remiza.games.sim_wiocha.model.records import org_names
from remiza.games.sim_wiocha.model.views import ResolvingView, Situation


@cache
def _first_steps(count: int) -> tuple[Step, ...]:
    return tuple(Step((index,)) for index in range(count))


def begin(board: Board, use: Announcement | Trigger, aims: list[Aim]) -> Resolving:
    """The record of an ability that is about to take effect on those targets."""
    ability = board.cards[use.card].abilities[use.ability]
    feuds = feud_victims(board, use.seat, use.orgs, ability.target, aims) if ability.hostile else ()
    cause = use.cause if isinstance(use, Trigger) else NO_CAUSE
    steps = _first_steps(len(ability.effects))
    return Resolving(
        use.seat, use.card, use.ability, use.source, use.orgs, mention(aims), steps, feuds, cause
    )


def acts_of(board: Board, use: Resolving, step: Step, effect: Effect) -> Iterator[tuple[Any, ...]]:
    """For an effect that is no block, the arguments of each call to its verb."""
    verb, named = EFFECTS[effect.do], players_named(board, use, step, effect.who)
    if effect.do in PLAYER_VERBS:
        for seat in named:
            amount = amount_of(board, use, step, effect, seat)
            if amount or verb.amount == "none":
                yield Act(board, use.seat, use.card, effect, amount), seat
        return
    amount = amount_of(board, use, step, effect, use.seat)
    if not amount and verb.amount != "none":
        return
    act = Act(board, use.seat, use.card, effect, amount, named[0] if named else NOBODY)
    for remembered in use.targets if step.picked is None else step.picked:
        if aim := locate(board, *remembered):
            yield act, *aim


def apply_effect(board: Board, use: Resolving, step: Step, effect: Effect) -> None:
    """Does one effect that is no block."""
    apply = EFFECTS[effect.do].apply
    for arguments in acts_of(board, use, step, effect):
        apply(*arguments)


def names_an_ability(board: Board, use: Announcement | Trigger | Resolving) -> bool:
    """Whether a record from a save is of a real ability, of a player who is in."""
    return use.seat in board.seats_in() and 0 <= use.ability < len(board.cards[use.card].abilities)


@handles(Resolving)
class _ResolvingHandler(Handler[Resolving]):
    continues_chain = True

    def step(self, board: Board, record: Resolving) -> bool:
        if record.steps:
            step = record.steps[0]
            effect = board.cards[record.card].abilities[record.ability].tree[step.path]
            if effect.do not in BLOCKS:
                record.steps = record.steps[1:]
                apply_effect(board, record, step, effect)
            elif (branch := enter_block(board, record, step, effect)) is not None:
                record.steps = branch + record.steps[1:]
        else:
            victim, record.feuds = record.feuds[0], record.feuds[1:]
            if not board.players[victim].out_in_week:
                add_anger(board, victim, 1, "feud", record.card)
        if not record.steps and not record.feuds:
            board.state.pending.pop()
        return True

    def survives(self, board: Board, record: Resolving, leavers: Sequence[int]) -> bool:
        return record.seat not in leavers

    def show(self, board: Board, record: Resolving, viewer: int | None, seen: Situation) -> None:
        use = (record.seat, record.card, record.ability, record.source, org_names(record.orgs))
        seen.resolving += (ResolvingView(*use, record.cause, record.targets, record.steps),)

    def is_sound(self, board: Board, record: Resolving, beneath: Sequence[Pending]) -> bool:
        if not names_an_ability(board, record) or record is board.state.pending[-1]:
            return False
        ability = board.cards[record.card].abilities[record.ability]
        picked = [each for step in record.steps for each in step.picked or ()]
        seats = [*record.feuds, *(owner for owner, _ in (*record.targets, *picked))]
        seats += [step.player for step in record.steps if step.player != NOBODY]
        return (
            bool(record.steps)
            and all(step.path in ability.tree for step in record.steps)
            and all(0 <= seat < len(board.players) for seat in seats)
            and bool(record.targets) == (ability.target is not None)
        )
