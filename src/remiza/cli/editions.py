"""The flag `--edition`, and what a command says when a file decides the edition."""

import sys
from collections.abc import Mapping, Sequence
from typing import Annotated

import typer

from remiza.api import claims_of
from remiza.cli.common import chosen_language, say
from remiza.core.editions import Edition, edition_of, settle
from remiza.core.errors import RemizaError
from remiza.core.options import read_options
from remiza.core.protocol import Source
from remiza.games import find_game

EditionFlag = Annotated[
    str | None,
    typer.Option(
        "--edition",
        metavar="first|second",
        help="Sim Wiocha's cards. By default, that of the packs and deck lists, or else second.",
    ),
]


def with_edition(
    game: str,
    flag: str | None,
    options: Mapping[str, object],
    packs: Sequence[Source] | None,
    decks: Sequence[Source] | None = None,
) -> dict[str, object]:
    """The options, with the edition settled for all the command's files.

    What may surprise is said on standard error, so that the output can still be piped.
    """
    rules, given = find_game(game), dict(options)
    if flag is not None:
        flag = flag.lower()
        if given.get("edition") not in (None, flag):
            raise RemizaError("edition-given-twice")
        given["edition"] = flag
    option = edition_of(read_options(rules.options_type, given))
    if not (claims := claims_of(game, packs, decks)):
        return given
    edition = settle(option, claims)
    for file, named in dict.fromkeys(claims):
        if named is None and option is None:
            print(say("edition-unnamed", file=file), file=sys.stderr)
        elif named not in (None, edition):
            print(say("edition-overruled", file=file, edition=edition), file=sys.stderr)
    if rules.cards is not None:
        for remark in rules.cards.remarks(packs or (), decks or (), edition, chosen_language()):
            print(remark, file=sys.stderr)
    return given | {"edition": edition}


def edition_for(
    flag: str | None, packs: Sequence[Source] | None, decks: Sequence[Source] = ()
) -> Edition | None:
    """The same, for the commands that know only Sim Wiocha. None is the default edition."""
    options = with_edition("sim-wiocha", flag, {}, packs, decks)
    return edition_of(read_options(find_game("sim-wiocha").options_type, options))
