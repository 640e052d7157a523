"""Requests to the admins: gathering them, and what comes of them."""

from msgspec.structs import replace

from remiza.core.chance import Chance
from remiza.core.events import GameEvent
from remiza.games.wykoppp import rules as classic
from remiza.games.wykoppp.party import events, rules
from remiza.games.wykoppp.party.count import Ledger
from remiza.games.wykoppp.party.state import AdminRequest, State, Verdict
from remiza.games.wykoppp.setup import Options

_TARGET_FIELDS = {"remove": "find", "ban": "rival", "modernise": "action"}


def gather(state: State) -> tuple[AdminRequest, ...]:
    """Those who ask the same share a request. The order says nothing of who asked."""
    callers: dict[AdminRequest, tuple[int, ...]] = {}
    for seat, player in enumerate(state.players):
        if request := player.turn.request:
            callers[request] = (*callers.get(request, ()), seat)
    return tuple(
        replace(each, callers=callers[each], verdict="moot" if _is_moot(state, each) else None)
        for each in sorted(callers, key=lambda each: (each.kind, each.target))
    )


def _is_moot(state: State, request: AdminRequest) -> bool:
    return request.kind == "remove" and state.find(request.target).place != "queue"


def decide(options: Options, state: State, chance: Chance, told: list[GameEvent]) -> None:
    """By the majority of the administration. Where there is none, by the die."""
    ledger, decided, asked = Ledger(options, state, told), [], 0
    for request in state.requests:
        verdict, roll = request.verdict, 0
        if verdict is None:
            lead = sum(sum(player.turn.rulings[asked : asked + 1]) for player in state.players)
            asked += 1
            roll = 0 if lead else chance.die()
            verdict = _verdict(state, request, lead, roll)
        for seat in request.callers:
            target = {_TARGET_FIELDS[request.kind]: request.target}
            told.append(events.Ruled(seat, request.kind, verdict, **target))  # type: ignore[arg-type]
            _answer(state, ledger, seat, verdict)
        if verdict == "granted":
            _grant(state, ledger, request)
        decided.append(replace(request, verdict=verdict, roll=roll, gains=ledger.take()))
    state.requests = tuple(decided)


def _verdict(state: State, request: AdminRequest, lead: int, roll: int) -> Verdict:
    if lead:
        return "granted" if lead > 0 else "ignored"
    moods = [state.players[seat].turn.mood for seat in request.callers]
    return classic.verdict(max(moods), roll)  # a Janitor, the highest, covers for the others


def _answer(state: State, ledger: Ledger, seat: int, verdict: Verdict) -> None:
    caller = state.players[seat]
    caller.calls += 1
    caller.banned = caller.banned or verdict == "banned"
    pay = rules.GRANTED_PAY if verdict == "granted" else 0
    if pay := pay + (rules.JANITORS_PAY if caller.turn.mood == classic.JANITOR else 0):
        ledger.follow(seat, pay, "admin")


def _grant(state: State, ledger: Ledger, request: AdminRequest) -> None:
    if request.kind == "remove":
        ledger.name(state.find(request.target), "removed")
    elif request.kind == "ban":
        state.players[int(request.target)].banned = True
