"""What a table needs in order to host the party: its clocks, and the words for its numbers."""

from collections.abc import Iterator, Sequence
from typing import Any

from remiza.core.party import Headline, Stage, Texts, Writing
from remiza.core.text import Language
from remiza.games.wykoppp.party import stock
from remiza.games.wykoppp.party.state import Find, State
from remiza.games.wykoppp.party.view import PartyView

POST_SECONDS = 75.0
VOTE_SECONDS = 46.0
READING_SECONDS = 0.5  # more, for each find in the queue
ADMIN_SECONDS = 12.0
VERDICT_SECONDS = 5.0  # and one more for each request


class PartyHosting:
    """Implements `core.party.Party`."""

    longest_line = stock.LONGEST_LINE
    read_headlines = staticmethod(stock.read_headlines)

    def stage(self, state: State) -> Stage:
        """A clock hardly depends on how many play."""
        seconds = {
            "post": POST_SECONDS,
            "vote": VOTE_SECONDS + READING_SECONDS * len(state.at("queue")),
            "reveal": sum(slide.seconds for slide in state.slides),
            "admin": ADMIN_SECONDS,
            "verdict": VERDICT_SECONDS + len(state.requests),
        }
        is_show = state.phase in ("reveal", "verdict")
        ballot = tuple(find.id for find in state.at("queue")) if state.phase == "vote" else ()
        return Stage(state.round, state.phase, seconds[state.phase], is_show, ballot)

    def stack(
        self, state: State, own: Sequence[Headline], seen: Sequence[str], language: Language
    ) -> None:
        """The host's headlines come first, then the stock, and last those that have been seen."""
        numbers = [*range(stock.FIRST_OWN, stock.FIRST_OWN + len(own)), *state.piles[0]]
        number_of = {stock.headline(n, language, own).text: n for n in reversed(numbers)}
        stale = [number_of.pop(text) for text in seen if text in number_of]
        fresh, half = sorted(number_of.values()), len(stale) // 2
        mine = [number for number in fresh if number >= stock.FIRST_OWN]
        usual = [number for number in fresh if number < stock.FIRST_OWN]
        state.piles = tuple(map(tuple, (mine, usual, stale[:half], stale[half:])))
        comments = stock.stock(language).comments
        state.heard = tuple(number for number, line in enumerate(comments) if line in seen)

    def dealt(self, state: State, writing: Writing) -> list[str]:
        """The headlines of this game, oldest first, and its stock comments."""
        comments = [_comment(each.stock, writing) for find in state.finds for each in find.comments]
        return [*(_headline(find, writing).text for find in state.finds), *comments]

    def line_for(self, state: State, seat: int, move: Any) -> str | None:
        """A find takes an ending, and a comment its words."""
        if move[:1] == ("add_comment",):
            return f"comment-{state.comment_id(seat)}"
        return f"ending-{move[1]}" if move[:1] == ("post",) and len(move) > 1 else None

    def texts(self, state: State, view: PartyView, writing: Writing) -> Texts:
        """For the finds in the view, and the stock lines that it is offered."""
        seen = {find.id for player in view.players for find in player.finds}
        seen.update(find.id for find in (*view.queue, *(each.find for each in view.named)))
        texts = {
            key: writing.lines.get(key, usual)
            for find in state.finds
            if find.id in seen
            for key, usual in _lines_of(find, writing)
        }
        if view.seat is not None and view.moves:
            lines = state.players[view.seat].turn.lines
            offers: Sequence[str] = [_comment(line, writing) for line in lines]
            if draft := state.draft_of(view.seat):
                offers = _headline(draft, writing).endings
            texts |= {f"offer-{number}": text for number, text in enumerate(offers)}
        return texts


def _headline(find: Find, writing: Writing) -> Headline:
    return stock.headline(find.headline, writing.language, writing.own)


def _comment(number: int, writing: Writing) -> str:
    comments = stock.stock(writing.language).comments
    return comments[number % len(comments)]


def _lines_of(find: Find, writing: Writing) -> Iterator[tuple[str, str]]:
    headline = _headline(find, writing)
    yield f"headline-{find.id}", headline.text
    if find.ending is not None:
        yield f"ending-{find.id}", headline.endings[find.ending]
    for comment in find.comments:
        yield f"comment-{comment.id}", _comment(comment.stock, writing)
