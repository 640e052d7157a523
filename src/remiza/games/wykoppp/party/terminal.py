"""The party in words, for the terminal."""

from collections.abc import Iterator
from typing import Any

from remiza.core.narration import Narrator
from remiza.core.text import signed
from remiza.games.wykoppp.party import stock
from remiza.games.wykoppp.party.view import PartyFind, PartyView


def _title(view: PartyView, find_id: object, words: Narrator, ending: str | None = None) -> str:
    finds = [*view.queue, *(each.find for each in view.named)]
    finds += (find for player in view.players for find in player.finds)
    number = next(find.headline for find in finds if find.id == find_id)
    ending = ending or words.texts.get(f"ending-{find_id}") or stock.BLANK
    return stock.headline(number, words.language).text.replace(stock.BLANK, ending)


def _find(view: PartyView, find: PartyFind, words: Narrator, note: str = "") -> Iterator[str]:
    yield f"  [{signed(find.votes)}] {_title(view, find.id, words)}{note}"
    for line in find.lines:
        yield f"       {words.players[line.seat]}: {words.texts.get(f'comment-{line.id}') or '…'}"


def _request(view: PartyView, kind: str, target: Any, words: Narrator) -> str:
    if kind == "remove":
        target = _title(view, target, words)
    else:
        target = words.players[target] if kind == "ban" else words.say(f"move-{target}")
    return f"{words.say(f'request-{kind}')}: {target}"


def describe_view(view: PartyView, words: Narrator) -> Iterator[str]:
    """The scores, and then what the phase is about."""
    yield f"{words.say('round', round=view.round, rounds=view.rounds)} · " + " · ".join(
        f"{name} {player.score}" for name, player in zip(words.players, view.players, strict=True)
    )
    if view.phase == "reveal":
        named = {each.find.id: each for each in view.named}
        finds = {find.id: find for find in (*view.queue, *(each.find for each in view.named))}
        shown = {find: None for slide in view.slides for find in slide.finds}
        for find in (finds[each] for each in shown):
            note = ""
            if find.id in named:
                who = words.players[named[find.id].author]
                note = f" ← {words.say('party-fate', place=find.place, who=who)}"
            yield from _find(view, find, words, note)
    elif view.turn and view.phase == "post":
        yield words.say("party-mood", roll=view.turn.mood)
        if view.moves and view.moves[0][0] == "post":
            yield _title(view, view.moves[0][1], words)
    elif view.turn and view.phase == "vote":
        yield words.say("party-votes-left", digs=view.turn.digs_left, buries=view.turn.buries_left)


def describe_move(view: PartyView, move: Any, words: Narrator) -> str:
    """A stock line is given in full."""
    verb = words.say(f"move-{move[0]}")
    match move:
        case ("post", find, ending):
            return _title(view, find, words, words.texts.get(f"offer-{ending}"))
        case ("add_comment", find, line):
            return f"{verb} ({words.texts.get(f'offer-{line}', '…')}): {_title(view, find, words)}"
        case ("bury", find, reason):
            return f"{verb} ({words.say(f'party-reason-{reason}')}): {_title(view, find, words)}"
        case ("dig" | "take_back", find):
            return f"{verb}: {_title(view, find, words)}"
        case ("request", kind, target):
            return f"{verb} · {_request(view, kind, target, words)}"
        case ("grant" | "refuse", number):
            asked = view.requests[number]
            return f"{verb} · {_request(view, asked.kind, asked.target, words)}"
        case (action,) if view.turn and view.phase == "post":
            least, most = view.turn.gives.get(action, (0, 0))
            return f"{verb}: {words.say(f'party-does-{action}', least=least, most=most)}"
    return verb
