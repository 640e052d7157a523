"""Wykoppp! in words, for the terminal."""

from collections.abc import Iterator
from typing import Any

from remiza.core.narration import Narrator
from remiza.games.wykoppp.view import WykopppView


def headline(words: Narrator, number: int) -> str:
    """A find's title, by its number in the catalogue."""
    return words.say(f"headline-{number}")


def _find(view: WykopppView, find_id: int, words: Narrator) -> str:
    seat, find = next(
        (s, f) for s, p in enumerate(view.players) for f in p.finds if f.id == find_id
    )
    return f"{headline(words, find.headline)} ({words.players[seat]})"


def describe_view(view: WykopppView, words: Narrator) -> Iterator[str]:
    """The round, then each player with their finds."""
    yield words.say("round", round=view.round, rounds=view.rounds)
    for name, board in zip(words.players, view.players, strict=True):
        yield f"{name}: {words.say('points', amount=board.score)}"
        for find in board.finds:
            rank = words.say("front-page") if find.front else f"{find.votes:+}"
            comments = words.say("comments", amount=find.comments)
            yield f"    [{rank}] {headline(words, find.headline)} · {comments}"
    if view.phase != "action":
        yield words.say("points-left", amount=view.points + view.rival_points)


def describe_move(view: WykopppView, move: Any, words: Narrator) -> str:
    """An action comes with the range of what its die could give."""
    match move:
        case ("admin", "remove", find):
            target = _find(view, find, words)
        case ("admin", "ban", seat):
            target = words.players[seat]
        case ("admin", _, action):
            target = words.say(f"move-{action}")
        case (verb, find):
            return f"{words.say(f'move-{verb}')}: {_find(view, find, words)}"
        case _:
            faces = getattr(view.odds, move[0], ())
            return words.say(f"move-{move[0]}") + (f" ({min(faces)}–{max(faces)})" if faces else "")
    return f"{words.say('move-admin')} · {words.say(f'request-{move[1]}')}: {target}"
