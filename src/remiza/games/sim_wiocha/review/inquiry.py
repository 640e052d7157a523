"""The search for the costliest moves: rounds that look ever harder at ever fewer decisions.

Each line is played out in the same deals as the move made, so luck cancels out of the gap. Two
deeds in either order come to the same position, and so to no gap at all.
"""

from collections import Counter
from collections.abc import Iterable
from random import Random
from statistics import fmean
from typing import NamedTuple

import msgspec
from msgspec import field

from remiza.core.protocol import Mutable
from remiza.core.review import Instalment, Witnessed
from remiza.games.sim_wiocha.model.setup import SimWiochaSetup
from remiza.games.sim_wiocha.review.chart import point_at
from remiza.games.sim_wiocha.review.findings import confirm
from remiza.games.sim_wiocha.review.history import History
from remiza.games.sim_wiocha.review.lines import other_lines
from remiza.games.sim_wiocha.review.moments import Decision, Judge, Line, Moment
from remiza.games.sim_wiocha.review.playouts import TO_THE_END, is_race, play_out, turns_ahead
from remiza.games.sim_wiocha.review.report import GameReview, Mistake

MOST_MISTAKES = 3
INSTALMENT = 300_000  # of work, in one job
SUSPECTS_IN_A_TURN = 3
FAINT = 0.01  # a gap that is not worth another look
DOUBT = 0.04  # counted against a move that the heuristic would not have made
DOUBT_IN_A_RACE = 0.25  # where it knows the goal, and the evaluation does not
MERE_ORDER = 0.015  # counted against advice to do sooner what the player did anyway
DIRECTNESS = 0.002  # so that a raid is advised, and not a deed that would merely come before it


class Round(NamedTuple):
    """How many decisions and lines are looked at, and in how many more deals."""

    suspects: int
    lines: int
    deals: int
    turns: int  # the furthest that it looks ahead
    ends_at: int  # the inquiry's work, so what one round saves is left for the next


LISTING, SCREENING, CONFIRMING = 0, 1, 4
ROUNDS = (
    Round(1000, 0, 0, 0, 300_000),
    Round(1000, 3, 1, 2, 1_000_000),
    Round(30, 2, 3, 2, 1_300_000),
    Round(12, 2, 6, TO_THE_END, 1_700_000),
    Round(8, 1, 0, TO_THE_END, 3_200_000),
)


class Suspect(Mutable):
    """A decision, with how far each other line has come out ahead in each deal so far."""

    decision: Decision
    gaps: list[tuple[Line, list[float]]] = field(default_factory=list)
    is_usual: bool = False

    def lead(self, tried: tuple[Line, list[float]]) -> float:
        """What that line seems to gain."""
        line, gaps = tried
        is_mere_order = bool(line) and line[0] in self.decision.later[:-1]
        is_raid = bool(line) and line[0][0] == "raid"
        return fmean(gaps) - MERE_ORDER * is_mere_order + DIRECTNESS * is_raid

    def suspicion(self, doubt: float) -> float:
        """The first few deals say little, so the heuristic's opinion counts too."""
        return self.lead(self.gaps[0]) + doubt * (not self.is_usual)


class Inquiry(Mutable):
    """A review in the making, as it is kept between two jobs."""

    seat: int
    report: GameReview
    waiting: list[Suspect]  # the next to be looked at is last
    turns: list[Moment]  # for the chart
    seen: list[Suspect] = field(default_factory=list)
    round: int = LISTING
    work: int = 0


def begin(setup: SimWiochaSetup, seat: int, changes: Iterable[Witnessed]) -> Instalment:
    """Finds the decisions, and draws the chart unless that takes playouts."""
    judge = Judge(setup, seat)
    history = History(judge, changes)
    turns = list(history.turns())
    suspects = [Suspect(decision) for decision in history.decisions()]
    result = history.last_view.result
    final = len(setup.sides[seat] & set(result.winners)) / len(result.winners) if result else 0.0
    report = GameReview([], final, [], 0, history.is_partial, 0)
    if not is_race(setup):
        report.chart, turns = [point_at(judge, moment, len(turns)) for moment in turns], []
    return _instalment(Inquiry(seat, report, suspects, turns))


def go_on(setup: SimWiochaSetup, rest: bytes) -> Instalment:
    """Does the next `INSTALMENT` of the work."""
    inquiry = msgspec.msgpack.decode(rest, type=Inquiry)
    judge = Judge(setup, inquiry.seat)
    if inquiry.turns:
        _draw_more(judge, inquiry)
        return _instalment(inquiry)
    judge.work = inquiry.work
    while judge.work < inquiry.work + INSTALMENT and inquiry.round < len(ROUNDS):
        if inquiry.waiting and judge.work < ROUNDS[inquiry.round].ends_at:
            _look_at(judge, inquiry, inquiry.waiting.pop())
        else:
            _next_round(inquiry, DOUBT_IN_A_RACE if is_race(setup) else DOUBT)
    inquiry.work = judge.work
    return _instalment(inquiry)


def _draw_more(judge: Judge, inquiry: Inquiry) -> None:
    chart, turns = inquiry.report.chart, inquiry.turns
    while len(chart) < len(turns) and judge.work < INSTALMENT:
        chart.append(point_at(judge, turns[len(chart)], len(turns)))
    if len(chart) == len(turns):
        inquiry.turns = []


def _instalment(inquiry: Inquiry) -> Instalment:
    report, is_finished = inquiry.report, inquiry.round == len(ROUNDS)
    report.progress = 1.0
    if not is_finished:
        start = ROUNDS[inquiry.round - 1].ends_at if inquiry.round else 0
        share = len(inquiry.seen) / max(len(inquiry.seen) + len(inquiry.waiting), 1)
        done = max(start + share * (ROUNDS[inquiry.round].ends_at - start), inquiry.work)
        report.progress = round(min(done / ROUNDS[-1].ends_at, 0.99), 2)
    rest = None if is_finished else msgspec.msgpack.encode(inquiry)
    report.mistakes = report.mistakes[:MOST_MISTAKES] if is_finished else []
    report.chart = [] if inquiry.turns else report.chart
    return Instalment(msgspec.json.encode(report), rest)


def _look_at(judge: Judge, inquiry: Inquiry, suspect: Suspect) -> None:
    decision, now, report = suspect.decision, ROUNDS[inquiry.round], inquiry.report
    view = decision.moment.view
    if inquiry.round == LISTING:
        lines, suspect.is_usual = other_lines(judge, decision)
        suspect.gaps = [(line, []) for line in lines]
        report.weighed += not lines
    elif inquiry.round == CONFIRMING:
        _try_to_confirm(judge, report.mistakes, suspect)
    else:
        report.weighed += inquiry.round == SCREENING
        board, luck = (
            judge.lay_out(decision.moment),
            Random(f"{inquiry.round} {decision.moment.at}"),
        )
        turns = min(turns_ahead(judge.setup, view), now.turns)
        del suspect.gaps[now.lines :]
        for _ in range(now.deals):
            world = judge.deal(board, luck)
            par = play_out(judge, world, decision.made, turns).merit
            for line, gaps in suspect.gaps:
                gaps.append(play_out(judge, world, line, turns).merit - par)
            if judge.work > now.ends_at:
                break
        suspect.gaps.sort(key=suspect.lead, reverse=True)
    if suspect.gaps:
        inquiry.seen.append(suspect)


def _try_to_confirm(judge: Judge, mistakes: list[Mistake], suspect: Suspect) -> None:
    decision, (better, gaps) = suspect.decision, suspect.gaps[0]
    if any(_is_the_same(mistake, decision, better) for mistake in mistakes):
        return
    if len(mistakes) >= MOST_MISTAKES and fmean(gaps) < _cost(mistakes[MOST_MISTAKES - 1]):
        return
    turns = turns_ahead(judge.setup, decision.moment.view)
    if mistake := confirm(judge, decision, better, turns, ROUNDS[CONFIRMING].ends_at):
        ranked = sorted([*mistakes, mistake], key=_cost, reverse=True)
        wins = [each for each in ranked if each.upside == "wins"]  # putting one off counts once
        mistakes[:] = [each for each in ranked if each not in wins[1:]]


def _cost(mistake: Mistake) -> float:
    return mistake.chance_better - mistake.chance_made


def _is_the_same(mistake: Mistake, decision: Decision, better: Line) -> bool:
    """One chance that is let slip shows at several moves of a turn, and again a week later."""
    found, view = mistake.view, decision.moment.view
    if (found.week, found.active) == (view.week, view.active):
        return True
    again = {each.move for each in (mistake.made[0], *mistake.better[:1])}
    is_alike = any(move in again and len(move) > 1 for move in (decision.made[0], *better[:1]))
    return is_alike and abs(found.week - view.week) <= 1


def _next_round(inquiry: Inquiry, doubt: float) -> None:
    seen = inquiry.seen
    if inquiry.round <= SCREENING:
        inquiry.report.is_partial |= bool(inquiry.waiting)
    if inquiry.round == LISTING:  # if not all can be screened, the unusual ones are
        seen.sort(key=lambda suspect: suspect.is_usual)
    else:
        seen = [each for each in seen if each.lead(each.gaps[0]) > FAINT or not each.is_usual]
        seen.sort(key=lambda suspect: suspect.suspicion(doubt), reverse=True)
        turns, kept = Counter[tuple[int, int]](), []
        for suspect in seen:
            view = suspect.decision.moment.view
            turns[view.week, view.active] += 1
            if turns[view.week, view.active] <= SUSPECTS_IN_A_TURN:
                kept.append(suspect)
        seen = kept
    inquiry.round += 1
    most = ROUNDS[inquiry.round].suspects if inquiry.round < len(ROUNDS) else 0
    inquiry.waiting, inquiry.seen = seen[:most][::-1], []
