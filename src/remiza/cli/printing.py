"""`remiza print`."""

from pathlib import Path
from typing import Annotated

import typer

from remiza.api import load_deck, new_setup
from remiza.cli.common import (
    GameName,
    Lang,
    Packs,
    chosen_language,
    say,
    split_list,
    use_language,
    write_file,
)
from remiza.cli.editions import EditionFlag, with_edition
from remiza.core.options import read_options
from remiza.core.printing import PrintOrder
from remiza.games import find_game


def print_game(
    game: GameName,
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF to write.")],
    deck: Annotated[
        list[str] | None, typer.Option(help="A deck's id or file; by default, one of each card.")
    ] = None,
    pack: Packs = None,
    edition: EditionFlag = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter")] = "a4",
    players: Annotated[int, typer.Option(help="How many boards or trackers.")] = 4,
    backs: Annotated[
        bool, typer.Option("--backs", help="Add backs, for a long-edge flip.")
    ] = False,
    offset_x: Annotated[float, typer.Option(help="Move the backs right, in mm.")] = 0,
    offset_y: Annotated[float, typer.Option(help="Move the backs down, in mm.")] = 0,
    save_ink: Annotated[
        bool, typer.Option("--save-ink", help="Outlines instead of fills.")
    ] = False,
    extras: Annotated[bool, typer.Option(help="Add the trackers and the rules aid.")] = True,
    lang: Lang = None,
) -> None:
    """Make a PDF to print and play."""
    use_language(lang)
    from remiza.printing import make_pdf

    layout = {"paper": paper.lower(), "backs": backs, "offset_x": offset_x, "offset_y": offset_y}
    content = {"language": chosen_language(), "players": players, "extras": extras}
    order = read_options(PrintOrder, layout | content | {"save_ink": save_ink})
    names = [name for each in deck or () for name in split_list(each) or ()]
    options = with_edition(game, edition, {}, pack, names)
    rules, decks = find_game(game), [load_deck(game, name, pack, options) for name in names]
    # Not with the default decks, which the pack may have made illegal.
    pool = new_setup(game, rules.min_players, options, names[:1] * rules.min_players or None, pack)
    write_file(output, make_pdf(rules, order, pool, decks))
    print(say("printed", file=str(output)))
