"""The built-in cards, and packs that add to them or override them."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from pathlib import PurePath
from typing import NamedTuple

import msgspec

from remiza.core.editions import DEFAULT_EDITION, EDITIONS, Claim, Edition, settle
from remiza.core.errors import RemizaError, quote
from remiza.core.files import (
    MOST_FAULTS_SHOWN,
    Fault,
    FileFaults,
    parse_toml,
    plain_text,
    read_bytes,
    too_large,
)
from remiza.core.protocol import Source
from remiza.core.text import Language
from remiza.core.workshop import LARGEST_PACK
from remiza.games.sim_wiocha.model.cards import Card, CardSet
from remiza.games.sim_wiocha.model.setup import Options
from remiza.games.sim_wiocha.packs.deck_lists import is_file, list_edition, skipped_lines
from remiza.games.sim_wiocha.packs.editions import read_edition
from remiza.games.sim_wiocha.packs.merging import MOST_CARDS, MOST_DECKS, Pack, merge
from remiza.games.sim_wiocha.packs.nesting import too_deep
from remiza.games.sim_wiocha.packs.sheet_files import Grid, read_csv
from remiza.games.sim_wiocha.packs.sheets import read_sheets, sheet_edition
from remiza.games.sim_wiocha.packs.workbooks import read_xlsx

PACK_FORMAT = 2  # what exports say. Every format up to it is read alike
_FIRST_FILES = ("places", "crowds", "persons", "property", "events", "specials", "decks")
_KEPT_FROM_FIRST = ("name", "flavour", "icon", "type")


class PackFile(NamedTuple):
    """A file that has been parsed. A sheet's entries depend on the cards that it is laid over."""

    claim: Claim
    entries: Callable[[CardSet], Pack]


def built_in(edition: Edition = DEFAULT_EDITION) -> CardSet:
    """The cards and decks that come with the game. They are read once, and shared."""
    return _read_built_in(edition)


@cache
def _read_built_in(edition: Edition) -> CardSet:
    folder, card_set = files(__package__) / "data" / edition, CardSet({}, {}, edition)
    if edition == "first":
        names = [f"{name}.toml" for name in _FIRST_FILES]
    else:
        names = [file.name for file in folder.iterdir() if file.name.endswith(".toml")]
        names.sort(key=lambda name: (name == "decks.toml", name))
    for name in names:
        pack = read_pack(card_set, (folder / name).read_bytes(), name)
        pack.is_built_in = True
        if edition != "first":
            _keep_looks(pack, built_in("first"))
        card_set = apply_entries(card_set, pack, f"{edition}/{name}")
    return card_set


def _keep_looks(pack: Pack, first: CardSet) -> None:
    """A card that returns from the first edition need not repeat its name, joke, icon or type."""
    for key in pack.cards.keys() & first.cards.keys():
        entry = pack.cards[key]
        for name in _KEPT_FROM_FIRST:
            old = msgspec.to_builtins(getattr(first.cards[key], name))
            new = entry.get(name, old)
            entry[name] = old | new if isinstance(old, dict) and isinstance(new, dict) else new


def cards_for(card_set: CardSet, options: Options) -> dict[str, Card]:
    """The first edition has no headlines of its own, so with `news` it borrows the second's."""
    second = built_in("second").cards if options.news else {}
    lent = [key for key, card in second.items() if card.type == "news"]
    return card_set.cards | {key: second[key] for key in lent if key not in card_set.cards}


def changes_in(card_set: CardSet) -> CardSet:
    """Its cards and decks that are new, or differ from the built-in ones."""
    base = built_in(card_set.edition)
    return CardSet(
        {key: card for key, card in card_set.cards.items() if card != base.cards.get(key)},
        {key: deck for key, deck in card_set.decks.items() if deck != base.decks.get(key)},
        card_set.edition,
    )


def load_cards(
    packs: Sequence[Source] | None, edition: Edition | None = None, decks: Sequence[Source] = ()
) -> CardSet:
    """The built-in cards with these files laid over them, in order.

    With no edition given, it is that of the packs and of the deck lists among `decks`.
    """
    opened = [open_pack(read_bytes(pack), str(pack)) for pack in packs or ()]
    card_set = built_in(settle(edition, _claims(opened, decks)))
    for claim, entries in opened:
        card_set = apply_entries(card_set, entries(card_set), claim.file)
    return card_set


def claims_of(packs: Sequence[Source], decks: Sequence[Source]) -> list[Claim]:
    """Of each pack, and of each deck that is a file."""
    return _claims([open_pack(read_bytes(pack), str(pack)) for pack in packs], decks)


def remarks_on(
    packs: Sequence[Source], decks: Sequence[Source], edition: Edition, language: Language
) -> list[str]:
    """The packs' warnings and the deck lists' skipped lines. Faults are left for `load_cards`."""
    card_set, remarks = built_in(edition), list[tuple[Source, Fault]]()
    for file in packs:
        pack = read_pack(card_set, read_bytes(file), str(file))
        card_set = merge(card_set, pack)
        remarks += [(file, warning) for warning in pack.warnings]
    for file in dict.fromkeys(decks):
        remarks += [(file, line) for line in skipped_lines(file, card_set)]
    return [f"{file}, {each.message(language)}" for file, each in remarks[:MOST_FAULTS_SHOWN]]


def _claims(packs: Sequence[PackFile], decks: Sequence[Source]) -> list[Claim]:
    claims, lists = [pack.claim for pack in packs], list(filter(is_file, decks))
    if lists:  # a deck's id wins over a file of that name
        ids = [key for edition in EDITIONS for key in built_in(edition).decks]
        ids += [key for claim, entries in packs for key in entries(built_in(claim.edition)).decks]
        texts = {str(each): plain_text(read_bytes(each)) for each in lists if each not in ids}
        claims += [Claim(file, list_edition(text, file)) for file, text in texts.items()]
    return claims


def apply_pack(base: CardSet, content: str | bytes, file: str) -> CardSet:
    """A new set: `base` with a file's content laid over it. Raises all its faults at once."""
    return apply_entries(base, read_pack(base, content, file), file)


def apply_entries(base: CardSet, pack: Pack, file: str) -> CardSet:
    """The same as `apply_pack`, for a file that has already been read."""
    card_set = merge(base, pack)
    if pack.faults:
        raise FileFaults(file, pack.faults)
    return card_set


def read_pack(base: CardSet, content: str | bytes, file: str) -> Pack:
    """A file's entries, not yet checked."""
    return open_pack(content, file).entries(base)


def open_pack(content: str | bytes, file: str) -> PackFile:
    """A workbook is known by its content, and the other formats by their suffix."""
    raw = content.encode() if isinstance(content, str) else content
    if len(raw) > LARGEST_PACK:
        raise too_large(file)
    if raw.startswith(b"PK\x03\x04"):
        return _open_sheets(read_xlsx(raw, file), file)
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise RemizaError("old-excel", file=file)
    text, suffix = plain_text(raw), PurePath(file).suffix.lower()
    if suffix in (".csv", ".tsv", ".txt", ".xlsx", ".xls"):
        return _open_sheets([read_csv(text, file)], file)
    try:
        document = msgspec.json.decode(text) if suffix == ".json" else parse_toml(text)
    except RecursionError:
        raise FileFaults(file, [Fault("", too_deep())]) from None
    except (ValueError, msgspec.DecodeError) as fault:
        raise RemizaError("unreadable-file", file=file, cause=str(fault)) from None
    return open_document(document, file)


def _open_sheets(grids: Sequence[Grid], file: str) -> PackFile:
    return PackFile(
        Claim(file, sheet_edition(grids, file)),
        lambda base: _within_limits(read_sheets(grids, base, file), file),
    )


def open_document(document: object, file: str) -> PackFile:
    """From the data of a TOML file, or the same as JSON. Format 2 implies the second edition."""
    pack = pack_from(document, file)
    assert isinstance(document, dict)
    named: Edition | None = "second" if document.get("format") in (2, "2") else None
    if "edition" in document:
        try:
            named = read_edition(document["edition"])
        except RemizaError as error:
            raise FileFaults(file, [Fault("edition", error)]) from None
    return PackFile(Claim(file, named), lambda _: pack)


def pack_from(document: object, file: str) -> Pack:
    """From the data of a TOML file, or the same as JSON."""
    pack = Pack()
    if not isinstance(document, dict):
        raise RemizaError("field-table", given=quote(document))
    found = document.get("format", PACK_FORMAT)
    if not any(found in (known, str(known)) for known in range(1, PACK_FORMAT + 1)):
        raise RemizaError("save-format", found=quote(found), known=PACK_FORMAT)
    for section, entries in document.items():
        if section in ("cards", "decks") and isinstance(entries, dict):
            for key, entry in entries.items():
                if isinstance(entry, dict):
                    getattr(pack, section)[key] = entry
                else:
                    pack.fault(f"{section}.{key}", RemizaError("field-table", given=quote(entry)))
        elif section not in ("format", "edition"):
            pack.fault(section, RemizaError("pack-section"))
    return _within_limits(pack, file)


def _within_limits(pack: Pack, file: str) -> Pack:
    if len(pack.cards) > MOST_CARDS or len(pack.decks) > MOST_DECKS:
        raise RemizaError("pack-too-big", file=file, cards=MOST_CARDS, decks=MOST_DECKS)
    return pack
