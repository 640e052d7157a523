"""Playing a line forward in one world, with `normal` in every seat, to see what comes of it."""

from collections import deque
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from remiza.core.protocol import Move
from remiza.games.sim_wiocha.bots import policy
from remiza.games.sim_wiocha.bots.chances import winning_chance
from remiza.games.sim_wiocha.bots.lookahead import WORK_PER_MOVE
from remiza.games.sim_wiocha.bots.survey import WORK_PER_DECISION
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.events import TurnBegan
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.model.views import SimWiochaView
from remiza.games.sim_wiocha.review.moments import Judge, Line
from remiza.games.sim_wiocha.views.yards import yard_view

MOST_WORK = 40_000  # in one playout
MOST_TURNS_AHEAD = 5
TO_THE_END = 1000
WORK_PER_GROUP = 5  # in each move, as the heuristic does not count all that a large yard costs
WORK_PER_LOOK = 60  # for each seat
HASTE = 0.07  # what winning in this very turn is worth, beyond the chance itself


class Standing(NamedTuple):
    """The plain facts that a verdict can be explained by."""

    anger: int
    rivals_anger: int
    worth: int
    rivals_worth: int


class Outcome(NamedTuple):
    """What a line came to."""

    chance: float
    wins_now: bool
    falls: bool  # within a week
    standing: Standing  # as the next turn began

    @property
    def merit(self) -> float:
        """Putting off a sure win is a mistake, even for somebody who is far ahead."""
        return self.chance + HASTE * self.wins_now


def is_race(setup: SimWiochaSetup) -> bool:
    """The evaluation knows nothing of goals, so a game with one has to be played to its end."""
    return setup.goal is not None and (setup.goal.kind != "win" or setup.goal.week > 0)


def is_nearly_over(setup: SimWiochaSetup, view: SimWiochaView) -> bool:
    """Nor does it know that the weeks are running out."""
    playing = sum(not yard.out for yard in view.players)
    if setup.options.first_out_ends and playing < setup.players:
        return True
    return view.weeks > 0 and (view.weeks - view.week) * playing < MOST_TURNS_AHEAD


def turns_ahead(setup: SimWiochaSetup, view: SimWiochaView) -> int:
    """Far enough to take in the rivals' turns and the player's next."""
    if is_race(setup) or is_nearly_over(setup, view):
        return TO_THE_END
    return min(sum(not yard.out for yard in view.players) + 1, MOST_TURNS_AHEAD)


def usual_move(judge: Judge, world: SimWiochaEngine, seat: int) -> Move:
    """The heuristic's, for a seat that the world waits for."""
    moves = world.moves(seat)
    judge.work += WORK_PER_MOVE + len(moves) + WORK_PER_GROUP * len(world.players[seat].groups)
    if len(moves) == 1:
        return moves[0]
    survey = judge.survey(world, seat)
    move = policy.choose(survey, moves)
    judge.work += WORK_PER_DECISION - survey.work_left
    return move


def chance_in(judge: Judge, world: SimWiochaEngine) -> float:
    """The fitted evaluation, which is meant for the start of a turn."""
    judge.work += sum(
        [WORK_PER_LOOK + WORK_PER_GROUP * len(player.groups) for player in world.players]
    )
    return winning_chance(judge.survey(world, judge.me))


def play_out(
    judge: Judge, world: SimWiochaEngine, line: Line, turns: int, plan: Sequence[Move] = ()
) -> Outcome:
    """Until so many turns have begun. The player follows `plan` for as long as it is possible."""
    world, me, planned = world.copy(), judge.me, deque(plan)
    give_up_at, looks, standing = judge.work + MOST_WORK, list[float](), None
    last_soon = turns - len(world.seats_in())
    for move in line:
        world.play(me, move)
    while world.state.result is None and not world.is_out(me) and judge.work < give_up_at:
        judge.work += len(world.events)
        if TurnBegan in map(type, world.events):
            planned.clear()
            standing, turns = standing or _standing(world, me), turns - 1
            if turns < 2:  # the mean of two looks is steadier than either
                looks.append(chance_in(judge, world))
            if turns == 0:
                return Outcome(fmean(looks), False, False, standing)
        world.events.clear()
        seat = world.waiting()[0]
        if planned and seat == me and not world.window():
            if planned[0] in world.moves(me):
                judge.work += WORK_PER_MOVE
                world.play(me, planned.popleft())
                continue
            planned.clear()
        world.play(seat, usual_move(judge, world, seat))
    chance, is_over = chance_in(judge, world), world.state.result is not None
    wins_now = is_over and chance > 0 and standing is None
    falls = chance == 0 and (is_over or world.is_out(me)) and turns >= last_soon
    return Outcome(chance, wins_now, falls, standing or _standing(world, me))


def _standing(world: SimWiochaEngine, me: int) -> Standing:
    yards = [yard_view(world, seat) for seat in range(len(world.players))]
    rivals = [yard for seat, yard in enumerate(yards) if seat not in world.setup.sides[me]]
    angers = [yard.anger + yard.anger_due for yard in (yards[me], *rivals)]
    return Standing(angers[0], sum(angers[1:]), yards[me].worth, sum([y.worth for y in rivals]))
