"""A sheet's rows as a pack's entries. An empty cell changes nothing."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from remiza.core.editions import Edition
from remiza.core.errors import RemizaError, quote
from remiza.core.files import Fault
from remiza.core.shapes import close_match
from remiza.games.sim_wiocha.model.cards import CardSet
from remiza.games.sim_wiocha.packs.card_names import cards_by_name, names_in
from remiza.games.sim_wiocha.packs.cells import is_error, read_cell
from remiza.games.sim_wiocha.packs.columns import TEXTS, column_of, find_headers, headings
from remiza.games.sim_wiocha.packs.deck_checks import SMALLEST_DECK
from remiza.games.sim_wiocha.packs.editions import one_edition
from remiza.games.sim_wiocha.packs.merging import Entry, Pack, Row
from remiza.games.sim_wiocha.packs.names import fold, name_key, new_id, tidy
from remiza.games.sim_wiocha.packs.sheet_files import Grid

STARTER = "starter"  # a deck's tag


class _Table(NamedTuple):
    """A header, and the rows under it that are not comments."""

    place: Row
    header: Sequence[object]
    rows: list[tuple[Row, Sequence[object]]]


def _tables(grids: Sequence[Grid]) -> Iterator[_Table]:
    for rows, name in grids:
        tops = find_headers([row for _, row in rows])
        for top, end in pairwise([*tops, len(rows)]):
            number, header = rows[top]
            below = [(Row(n, name), row) for n, row in rows[top + 1 : end] if row != header]
            yield _Table(Row(number, name), header, [r for r in below if not _is_comment(r[1])])


def read_sheets(grids: Sequence[Grid], base: CardSet, file: str) -> Pack:
    """A sheet with no header, such as a page of notes, is passed over with a warning."""
    pack, tables = Pack(), list(_tables(grids))
    ids = {name: card.id for name, card in cards_by_name(base.cards).items()}
    counts: dict[str, Entry] = {}
    if not tables:
        raise RemizaError("no-header", file=file)
    for name in sorted({grid.name for grid in grids} - {table.place.sheet for table in tables}):
        pack.warnings.append(Fault("", RemizaError("sheet-skipped"), sheet=name))
    for table in tables:
        columns = _read_header(table.place, table.header, pack)
        for place, row in table.rows:
            if cells := _read_row(place, row, columns, pack):
                if key := cells.pop("id", None) or _id_by_name(cells, ids, base, pack):
                    _add_row(place, key, cells, pack, counts)
                else:
                    pack.faults.append(Fault("", RemizaError("row-unnamed"), *place))
    for key in pack.decks.keys() - base.decks.keys():
        counts.setdefault(key, {})  # a deck that has no cards yet
    for key, cards in counts.items():
        known = base.decks[key].cards if key in base.decks else {}
        entry = pack.decks.setdefault(key, {})
        entry["cards"] = {card: count for card, count in (known | cards).items() if count != 0}
        if key not in base.decks:
            is_short = sum(n for n in cards.values() if isinstance(n, int)) < SMALLEST_DECK
            is_named = f"decks.{key}" in pack.rows
            if is_short and not is_named and (guess := close_match(key, base.decks)):
                pack.fault(f"decks.{key}", RemizaError("deck-mistyped", nearest=guess))
            entry.setdefault("name", key)
            yards = (
                pack.cards[c].get("yard") or (c in base.cards and base.cards[c].yard) for c in cards
            )
            entry.setdefault("yard", "city" if "city" in yards else "village")
    return pack


def sheet_edition(grids: Sequence[Grid], file: str) -> Edition | None:
    """The one in the edition column. One row is enough to name it, and no two may differ."""
    return one_edition(_edition_cells(grids), file)


def _edition_cells(grids: Sequence[Grid]) -> Iterator[tuple[int, object]]:
    for _, header, rows in _tables(grids):
        if "edition" in (columns := list(map(column_of, header))):
            index = columns.index("edition")
            for place, row in rows:
                if index < len(row) and not _is_blank(row[index]):
                    yield place.number, row[index]


def _is_comment(row: Sequence[object]) -> bool:
    return isinstance(row[0], str) and row[0].lstrip().startswith("#") and not is_error(row[0])


def _is_blank(cell: object) -> bool:
    return cell is None or not tidy(str(cell))


def _read_header(place: Row, row: Sequence[object], pack: Pack) -> list[str | None]:
    columns: list[str | None] = []
    for cell in row:
        column = column_of(cell)
        if column is None and not _is_blank(cell):
            error = RemizaError("column-strange", name=quote(cell))
            if guess := close_match(fold(str(cell)), headings()):
                error = RemizaError("column-unknown", name=quote(cell), nearest=guess)
            pack.faults.append(Fault("", error, *place))
            column = "notes"
        elif column in columns and column not in (None, "notes"):
            pack.faults.append(Fault("", RemizaError("column-twice", name=quote(cell)), *place))
        columns.append(column)
    return columns


def _read_row(place: Row, row: Sequence[object], columns: list[str | None], pack: Pack) -> Entry:
    cells: Entry = {}
    for index, cell in enumerate(row):
        column = columns[index] if index < len(columns) else None
        if column in ("notes", "edition") or _is_blank(cell):
            continue
        if column is None:  # often a comma in some text has shifted the rest
            pack.faults.append(Fault("", RemizaError("cell-stray", given=quote(cell)), *place))
            return {}
        try:
            cells[column] = read_cell(column, cell)
        except RemizaError as error:
            pack.faults.append(Fault(column, error, *place))
    return cells


def _id_by_name(cells: Entry, ids: Mapping[str, str], base: CardSet, pack: Pack) -> str | None:
    """That of the card which has the row's name, or else a new one."""
    naming = next((each for each in ("name", "name_pl", "name_en") if each in cells), None)
    if naming is None:
        return None
    name = cells[naming]
    if cells.get("type") == "deck":
        return fold(name, "-")[:60] or new_id(name, ())
    if name_key(name) in ids:
        del cells[naming]  # it only says which card is meant
        return ids[name_key(name)]
    key = new_id(name, base.cards)
    is_anothers = name_key(name) not in map(name_key, names_in(pack.cards.get(key, {"name": name})))
    return new_id(name, {key}) if is_anothers else key


def _add_row(place: Row, key: str, cells: Entry, pack: Pack, counts: dict[str, Entry]) -> None:
    for column in TEXTS:
        if column in cells:
            name, language = column.split("_")
            both = cells.get(name, {})
            both = {"pl": both, "en": both} if isinstance(both, str) else both
            cells[name] = both | {language: cells.pop(column)}
    section = "decks" if cells.get("type") == "deck" else "cards"
    if earlier := pack.rows.get(f"{section}.{key}"):
        pack.faults.append(Fault(key, RemizaError("row-twice", row=str(earlier.number)), *place))
        return
    pack.rows[f"{section}.{key}"] = place
    if section == "decks":
        del cells["type"]
        if "flavour" in cells:
            cells["plan"] = cells.pop("flavour")
        if "tags" in cells:
            cells["starter"] = STARTER in cells.pop("tags")
        pack.decks[key] = cells
        return
    for column in [column for column in cells if column.startswith("deck:")]:
        counts.setdefault(column.removeprefix("deck:"), {})[key] = cells.pop(column)
    pack.cards[key] = cells
