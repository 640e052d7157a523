"""`remiza deck`."""

from typing import Annotated

import typer

from remiza.cli.common import AsJson, Lang, Packs, chosen_language, print_json, say, use_language
from remiza.games.sim_wiocha.packs.deck_lists import deck_text, find_deck
from remiza.games.sim_wiocha.packs.loading import load_cards

app = typer.Typer(no_args_is_help=True, help="Sim Wiocha's deck lists.")


@app.command("check")
def check_deck(
    file: Annotated[str, typer.Argument(help="A deck list, or a ready-made deck's id.")],
    pack: Packs = None,
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    """Check a deck, and print it as a clean list."""
    use_language(lang)
    card_set = load_cards(pack)
    deck = find_deck(file, card_set)
    if as_json:
        print_json({"yard": deck.yard, "cards": dict(sorted(deck.cards.items()))})
    else:
        _, *lines = deck_text(deck, card_set.cards, chosen_language()).splitlines()
        print(f"# {say('deck-fine', size=sum(deck.cards.values()))}", *lines, sep="\n")
