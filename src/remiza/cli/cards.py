"""`remiza cards`."""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from remiza.cli.common import (
    AsJson,
    Lang,
    Packs,
    chosen_language,
    print_json,
    say,
    use_language,
    write_file,
)
from remiza.cli.editions import EditionFlag, edition_for
from remiza.core.assets import icons
from remiza.core.errors import RemizaError
from remiza.core.files import read_bytes
from remiza.core.text import translate
from remiza.games.sim_wiocha.model.cards import CardSet
from remiza.games.sim_wiocha.packs.export import export
from remiza.games.sim_wiocha.packs.loading import (
    apply_entries,
    built_in,
    changes_in,
    load_cards,
    read_pack,
)
from remiza.games.sim_wiocha.text.faces import Face, face_of

app = typer.Typer(no_args_is_help=True, help="Sim Wiocha's cards.")


def _as_data(card_set: CardSet, faces: list[Face]) -> object:
    cards = [msgspec.structs.asdict(card_set.cards[f.id]) | {"rules": f.rules} for f in faces]
    return {"edition": card_set.edition, "cards": cards, "decks": list(card_set.decks.values())}


@app.command("list")
def list_cards(
    as_json: AsJson = False, pack: Packs = None, edition: EditionFlag = None, lang: Lang = None
) -> None:
    """List the cards and the ready-made decks."""
    use_language(lang)
    card_set = load_cards(pack, edition_for(edition, pack))
    _show(card_set, card_set, as_json)


@app.command("export")
def export_cards(
    file: Annotated[Path, typer.Argument(help="Ends in .toml, .csv or .xlsx.")],
    pack: Packs = None,
    edition: EditionFlag = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite a file that differs.")] = False,
    lang: Lang = None,
) -> None:
    """Write the cards and decks as a pack to edit."""
    use_language(lang)
    card_set = load_cards(pack, edition_for(edition, pack))
    content = export(card_set, file.suffix.lower().lstrip("."), chosen_language())
    if not force and _holds_edits(file, card_set):
        raise RemizaError("would-overwrite", file=str(file))
    write_file(file, content)
    print(say("exported", file=str(file), cards=len(card_set.cards), decks=len(card_set.decks)))


def _holds_edits(file: Path, card_set: CardSet) -> bool:
    if not file.is_file() or not file.stat().st_size:
        return False
    try:
        held = load_cards([file])
    except RemizaError:
        return True
    return held not in (card_set, built_in(held.edition))


@app.command("check")
def check_pack(
    file: Path, as_json: AsJson = False, edition: EditionFlag = None, lang: Lang = None
) -> None:
    """Check a pack, and show what it adds or changes."""
    use_language(lang)
    base = load_cards(None, edition_for(edition, [file]))
    pack = read_pack(base, read_bytes(file), str(file))
    merged = apply_entries(base, pack, str(file))
    cards = {key: card for key, card in merged.cards.items() if key in pack.cards}
    decks = {key: deck for key, deck in merged.decks.items() if key in pack.decks}
    for card in cards.values():
        if card.icon not in icons():
            print(say("no-icon", card=card.id, icon=card.icon), file=sys.stderr)
    if as_json:
        _show(CardSet(cards, decks, base.edition), merged, as_json)
        return
    changed = changes_in(merged)
    _show(changed, merged, as_json)
    new = len(cards.keys() - base.cards.keys())
    counts = {"new": new, "changed": len(changed.cards) - new, "decks": len(changed.decks)}
    print(say("pack-fine", **counts))


def _show(card_set: CardSet, among: CardSet, as_json: bool) -> None:
    language = chosen_language()
    faces = [face_of(card, among.cards) for card in card_set.cards.values()]
    if as_json:
        print_json(_as_data(card_set, faces))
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
    if faces:
        Console().print(table)
    for deck in card_set.decks.values():
        name, plan = getattr(deck.name, language), getattr(deck.plan, language)
        print(say("deck", id=deck.id, name=name, size=sum(deck.cards.values()), plan=plan))
