"""What people write at a party, and what its audience votes for. The rules see none of it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from remiza.api import start_match
from remiza.core.chance import Chance
from remiza.core.errors import RemizaError
from remiza.core.match import Match, party_of, secrets_of, stage_of
from remiza.core.party import Party, Texts, Writing
from remiza.core.protocol import Move, Setup
from remiza.games import find_game
from remiza.server import messages
from remiza.server.room.names import clean_line
from remiza.server.room.table import Draft, Table, owner_of

MOST_SEEN = 1000  # lines that a chain of rematches remembers
MOST_VOTERS = 500  # in the audience, in one round
LONGEST_PASTED_LINE = 400


def _party_at(table: Table) -> Party | None:
    return find_game(table.game).variant(table.options).party


def _require_party(table: Table) -> Party:
    if (party := _party_at(table)) is None:
        raise RemizaError("not-a-party")
    return party


def _writing(table: Table) -> Writing:
    return Writing(table.text_language or table.settings.language, table.headlines, table.lines)


def deal(table: Table, setup: Setup, chance: Chance) -> Match:
    """Starts a match. At a party, with the host's headlines, and none that the table has seen."""
    if (party := _party_at(table)) is None:
        return start_match(setup, chance)
    language = table.text_language = table.settings.language
    return start_match(
        setup, chance, lambda state: party.stack(state, table.headlines, table.seen, language)
    )


def seen_after(table: Table, match: Match) -> tuple[str, ...]:
    """For a rematch: the stock text of this game and those before it, oldest first."""
    party = party_of(match)
    dealt = party.dealt(secrets_of(match), _writing(table)) if party else []
    return (*(text for text in table.seen if text not in dealt), *dealt)[-MOST_SEEN:]


def set_headlines(draft: Draft, seat: int, command: messages.Headlines) -> None:
    """For the host, in the lobby. They replace any that were given before."""
    draft.require_host(seat)
    table = draft.in_lobby()
    lines = command.text.removeprefix("\ufeff").replace("\t", "|").splitlines()
    clean = [line.strip() and clean_line(line, LONGEST_PASTED_LINE) for line in lines]
    table.headlines = _require_party(table).read_headlines(clean)


def write(draft: Draft, seat: int, moves: Sequence[Move], text: str) -> None:
    """Keeps the line that goes with one of these moves. Call it before they are made."""
    party, state = _require_party(draft.table), secrets_of(draft.game)
    keys = [key for move in moves if (key := party.line_for(state, seat, move))]
    if len(keys) != 1:
        raise RemizaError("no-place-for-text")
    draft.table.lines = draft.table.lines | {keys[0]: clean_line(text, party.longest_line)}


def strike(draft: Draft, seat: int, command: messages.Strike) -> None:
    """The words are gone for good, from the replay too. The find keeps its votes."""
    draft.require_host(seat)
    table = draft.table
    _require_party(table)
    if command.line not in public_texts(table, draft.game):
        raise RemizaError("no-such-line")
    table.lines = table.lines | {command.line: None}
    draft.tells_everybody = True


def applaud(draft: Draft, request: messages.Applause) -> None:
    """One vote for each voter and round, which they may move. Nobody is told until the count."""
    table = draft.table
    _require_party(table)
    stage, voter = stage_of(draft.game), owner_of(request.voter)[:12]
    if draft.game.result is not None or request.find not in stage.ballot:
        raise RemizaError("not-on-the-ballot")
    if voter not in table.ballots and len(table.ballots) >= MOST_VOTERS:
        raise RemizaError("audience-full", most=MOST_VOTERS)
    table.ballots = table.ballots | {voter: request.find}


def count_applause(draft: Draft) -> None:
    """Once the vote is over."""
    table = draft.table
    if table.ballots and (draft.game.result is not None or not stage_of(draft.game).ballot):
        table.applause = dict(Counter(table.applause) + Counter(table.ballots.values()))
        table.ballots = {}


def public_texts(table: Table, match: Match) -> Texts:
    """What a spectator can read now. At the end, that is everything."""
    party = party_of(match)
    return party.texts(secrets_of(match), match.view(None), _writing(table)) if party else {}


def party_view(
    table: Table, match: Match | None, view: Any, is_host: bool
) -> messages.PartyTable | None:
    """None unless the table's game is a party."""
    if (party := _party_at(table)) is None:
        return None
    own = table.headlines if is_host and match is None else ()
    return messages.PartyTable(
        texts=party.texts(secrets_of(match), view, _writing(table)) if match else {},
        min_players=find_game(table.game).variant(table.options).min_players,
        longest_line=party.longest_line,
        own_headlines=len(table.headlines),
        pasted="\n".join(" | ".join((each.text, *each.endings)) for each in own),
        applause=table.applause,
    )
