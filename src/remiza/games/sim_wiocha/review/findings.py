"""Confirming a suspected mistake, and putting it in terms that the page can show."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

from remiza.core.protocol import PASS, Move
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.engine import SimWiochaEngine
from remiza.games.sim_wiocha.model.pending import Announcement, Choice
from remiza.games.sim_wiocha.review.lines import play_line
from remiza.games.sim_wiocha.review.moments import Decision, Judge, Line
from remiza.games.sim_wiocha.review.playouts import TO_THE_END, Outcome, play_out, usual_move
from remiza.games.sim_wiocha.review.report import Mistake, NamedMove, Upside

FEWEST_DEALS, DEALS, DEALS_TO_THE_END = 12, 24, 48
LEAST_COST = 0.05
CLEAR_AT = 2.5  # standard errors
LEAST_LASTING_COST = 0.03
LASTS_AT = 1.0
FAR_TURNS = 6  # more, in the second look
LONGEST_SEQUEL = 4
MOST_STEPS = 64  # towards it, passes included


def confirm(
    judge: Judge, decision: Decision, better: Line, turns: int, give_up_at: int
) -> Mistake | None:
    """In deals that had no part in picking the suspect, so that a lucky streak cannot count twice.

    The gap must be clear soon after the move, where there is little noise. It must also last for
    some weeks more, since the evaluation has tastes of its own that no number of deals cancels.
    """
    board, luck = judge.lay_out(decision.moment), Random(f"confirm {decision.moment.at}")
    deals = DEALS_TO_THE_END if turns == TO_THE_END else DEALS
    worlds = [judge.deal(board, luck) for _ in range(deals)]
    bettered: list[Outcome] = []

    def compare(plan: Sequence[Move], least: float, errors: float) -> list[Outcome]:
        """The outcomes of the move made, or none unless they are clearly worse."""
        made: list[Outcome] = []
        while len(made) < len(worlds) and judge.work < give_up_at:
            world = worlds[len(made)]
            if len(bettered) == len(made):
                bettered.append(play_out(judge, world, better, turns))
            made.append(play_out(judge, world, decision.made, turns, plan))
            if len(made) % FEWEST_DEALS == 0 and sum(_gap(bettered, made)) < least:
                return []
        if len(made) < FEWEST_DEALS:
            return []
        gap, error = _gap(bettered, made)
        return made if gap >= max(least, errors * error) else []

    # The move made is followed both by the bot and by the player's own next moves, and gets the
    # better of the two. So it answers neither for a plan that the bot misses, nor for a later slip.
    plan: Sequence[Move] = ()
    made = compare(plan, LEAST_COST, CLEAR_AT)
    if made and decision.later:
        own = compare(decision.later, LEAST_COST, CLEAR_AT)
        if not own or _gap(bettered, own) < _gap(bettered, made):
            made, plan = own, decision.later
    if not made:
        return None
    soon = (made, bettered[: len(made)])
    late: tuple[list[Outcome], list[Outcome]] = ([], [])
    if turns != TO_THE_END:
        worlds, turns, bettered = [judge.deal(board, luck) for _ in worlds], turns + FAR_TURNS, []
        late = (compare(plan, LEAST_LASTING_COST, LASTS_AT), bettered)
        if not late[0]:
            return None
    upside, amount = _upside(*soon)
    return Mistake(
        at=decision.moment.at,
        view=decision.moment.view,
        made=_named(board, decision.made),
        better=_named(board, better),
        sequel=_sequel(judge, judge.deal(board, luck), better),
        chance_made=round(fmean(each.chance for each in soon[0] + late[0]), 3),
        chance_better=round(fmean(each.chance for each in soon[1] + late[1]), 3),
        deals=len(made),
        upside=upside,
        upside_amount=round(amount, 2),
    )


def _gap(better: Sequence[Outcome], made: Sequence[Outcome]) -> tuple[float, float]:
    """The mean of the differences, deal by deal, and its standard error."""
    gaps = [one.merit - other.merit for one, other in zip(better, made, strict=False)]
    return fmean(gaps), stdev(gaps) / sqrt(len(gaps))


def _upside(made: Sequence[Outcome], better: Sequence[Outcome]) -> tuple[Upside | None, float]:
    def rise(measure: Callable[[Outcome], float]) -> float:
        return fmean(map(measure, better)) - fmean(map(measure, made))

    if rise(lambda each: each.wins_now) >= 0.25:
        return "wins", fmean(each.wins_now for each in better)
    if rise(lambda each: each.falls) <= -0.15:
        return "survives", fmean(each.falls for each in made)
    if any(each.wins_now or each.falls for each in (*better, *made)):
        return None, 0.0  # the yard of somebody who is out is empty, which would spoil the means
    # Each with the least that is worth a mention.
    rises: list[tuple[Upside, float, float]] = [
        ("goads", rise(lambda each: each.standing.rivals_anger), 0.6),
        ("calms", -rise(lambda each: each.standing.anger), 0.6),
        ("keeps", rise(lambda each: each.standing.worth), 2.0),
        ("wrecks", -rise(lambda each: each.standing.rivals_worth), 2.0),
    ]
    upside, amount, least = max(rises, key=lambda each: each[1] / each[2])
    return (upside, amount) if amount >= least else (None, 0.0)


def _named(board: Board, line: Line) -> list[NamedMove]:
    """A group goes by all its members, except where a move means just one card of it."""
    cards = {use.id: [use.card] for use in board.state.pending if isinstance(use, Announcement)}
    groups: dict[int, list[str]] = {}
    for player in board.players:
        cards |= {place.id: [place.card] for place in player.places}
        for group in player.groups:
            groups[group.id] = [member.card for member in group.members]
            for member in group.members:
                cards[member.id] = [member.card]
                cards |= {member.gear.id: [member.gear.card]} if member.gear else {}

    def names(move: Move) -> list[list[str] | int]:
        verb, *parts = move
        if verb == "choose":  # its words are in the view
            return []
        if verb == "use":
            source, _, *target = parts
            return [cards[int(source)], *names(("at", *target))]
        known = cards if verb in ("give", "move") else cards | groups
        return [[part] if isinstance(part, str) else known.get(part, part) for part in parts]

    return [NamedMove(move, names(move)) for move in line]


def _sequel(judge: Judge, world: SimWiochaEngine, better: Line) -> list[list[NamedMove]]:
    """The bot's next deeds if everybody passes, up to the first that would hang on luck."""
    me, state, luck = judge.me, world.state, world.chance.copy()
    sequel: list[list[NamedMove]] = []
    if state.active != me:
        return sequel
    for move in better:
        world.play(me, move)
    for _ in range(MOST_STEPS):
        is_news = any(event.shows_secret or event.kind == "end_turn" for event in world.events)
        if is_news or world.chance != luck or state.result or len(sequel) == LONGEST_SEQUEL:
            break
        seat = world.waiting()[0]
        if world.window():
            world.play(seat, PASS)
        elif seat != me and world.raid() and not isinstance(state.pending[-1], Choice):
            world.play(seat, usual_move(judge, world, seat))  # a defender's revenge
        elif seat != me or isinstance(state.pending[-1], Choice):
            break
        else:
            before = world.copy()
            line = play_line(judge, world, usual_move(judge, world, me))
            if line[0][0] != "collect":  # which goes without saying
                sequel.append(_named(before, line))
    return sequel
