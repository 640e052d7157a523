"""Bots at a party. They cannot read, so their taste is luck; nor do they know whose a find is."""

from random import Random
from statistics import fmean
from typing import Any

from remiza.core.policies import NewStrategy, plain
from remiza.core.protocol import DONE, PASS, Move
from remiza.games.wykoppp import rules as classic
from remiza.games.wykoppp.party import rules
from remiza.games.wykoppp.party.view import PartyView
from remiza.games.wykoppp.setup import WykopppSetup

FRONT_PAGES = 1.1  # in a usual round
POSTING_ROUND = 5.0  # points, and so the price of a ban


def party_bot(whim: float, habit: str | None = None) -> NewStrategy[WykopppSetup, PartyView]:
    """It misjudges an action by about `whim` points, or always takes its `habit`."""

    def policy(setup: WykopppSetup, view: PartyView, luck: Random) -> Move:
        if view.phase == "vote":
            return _ballot(view, luck)
        if view.phase == "admin":
            return _ruling(view, luck)
        if view.moves[0][0] == "post":
            return luck.choice(view.moves)
        if habit and (habit,) in view.moves:
            return (habit,)
        return max(view.moves, key=lambda move: _promise(view, str(move[0])) + luck.gauss(0, whim))

    return plain(policy)


def _promise(view: PartyView, action: str) -> float:
    """About how many points the action brings."""
    assert view.turn is not None
    in_the_mood = view.turn.bonus_action == action
    posters = sum(not (player.duty or player.out) for player in view.players)
    chance = FRONT_PAGES / (posters + 1)  # that a given find makes the front page
    if action == "search":
        return 1 + (classic.FRONT_WORTH - 1) * chance * (2 if in_the_mood else 1)
    if action == "admin":
        has_admins = any(player.duty for player in view.players)
        granted, banned = (1 / 2, 0.0) if has_admins else (1 / 3, 1 / 3)
        safe = rules.JANITORS_PAY if in_the_mood else -banned * POSTING_ROUND
        return granted * rules.GRANTED_PAY + safe
    amount = fmean(view.turn.gives[action])
    if action == "vote":  # a dug find is likelier to win than any other
        return rules.DIGGERS_PAY * (amount + 1) * min(2.5 * chance, 0.4)
    return amount


def _ballot(view: PartyView, luck: Random) -> Move:
    assert view.turn is not None
    offered: dict[Any, list[Any]] = {}
    for move in view.moves:
        offered.setdefault(move[0], []).append(move)
    votes = {find.id: find.votes for find in view.queue}
    if "add_comment" in offered:  # on its own find no more often than on another, which would tell
        return tuple(luck.choice(offered["add_comment"]))
    if "request" in offered:
        return tuple(max(offered["request"], key=lambda m: _malice(view, m) + luck.random()))
    if "bury" in offered and not view.turn.buries:
        return tuple(luck.choice(offered["bury"]))
    if "dig" in offered:
        backed = view.turn.digs if view.turn.action == "vote" else ()
        digs = offered["dig"]
        return tuple(max(digs, key=lambda m: votes[m[1]] / 4 + (m[1] in backed) + luck.gauss(0, 1)))
    return DONE


def _malice(view: PartyView, request: Any) -> float:
    return 0.3 if request[1] == "ban" and view.ranks[request[2]] == 1 else 0.0


def _ruling(view: PartyView, luck: Random) -> Move:
    grant, refuse, _ = view.moves
    request = view.requests[int(grant[1])]
    if request.kind == "ban":
        is_welcome = view.ranks[int(request.target)] < view.ranks[view.seat or 0]
        return grant if is_welcome else refuse
    return luck.choice((grant, refuse, PASS))
