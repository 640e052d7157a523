"""`remiza cards`."""

import msgspec
import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from remiza.cli.common import AsJson, Lang, Packs, chosen_language, print_json, say, use_language
from remiza.core.text import translate
from remiza.games.sim_wiocha.cards.faces import face_of
from remiza.games.sim_wiocha.cards.packs import load_cards

app = typer.Typer(no_args_is_help=True, help="Sim Wiocha's cards.")


@app.command("list")
def list_cards(as_json: AsJson = False, pack: Packs = None, lang: Lang = None) -> None:
    """List the cards and the ready-made decks."""
    use_language(lang)
    card_set, language = load_cards(pack), chosen_language()
    faces = [face_of(card, card_set.cards) for card in card_set.cards.values()]
    if as_json:
        cards = [msgspec.structs.asdict(card_set.cards[f.id]) | {"rules": f.rules} for f in faces]
        print_json({"cards": cards, "decks": list(card_set.decks.values())})
        return
    table = Table(*(say(f"column-{name}") for name in ("card", "type", "cost", "power", "rules")))
    for face in faces:
        kind = [f"type-{face.type}", *([f"org-{face.org}"] if face.org else [])]
        table.add_row(
            Text(getattr(face.name, language)),
            ", ".join(translate(language, f"card-{key}") for key in kind),
            str(face.cost),
            str(face.resistance or face.strength or ""),
            Text(getattr(face.rules, language)),
        )
    Console().print(table)
    for deck in card_set.decks.values():
        name, plan = getattr(deck.name, language), getattr(deck.plan, language)
        print(say("deck", id=deck.id, name=name, size=sum(deck.cards.values()), plan=plan))
