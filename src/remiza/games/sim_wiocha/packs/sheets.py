"""A sheet's rows as a pack's entries. An empty cell changes nothing."""

from collections.abc import Iterator, Mapping, Sequence

from remiza.core.editions import Edition
from remiza.core.errors import RemizaError, quote
from remiza.core.files import Fault
from remiza.core.shapes import close_match
from remiza.games.sim_wiocha.model.cards import Card, CardSet
from remiza.games.sim_wiocha.packs.cells import read_cell
from remiza.games.sim_wiocha.packs.columns import TEXTS, column_of, find_header, headings
from remiza.games.sim_wiocha.packs.deck_checks import SMALLEST_DECK
from remiza.games.sim_wiocha.packs.deck_lists import cards_by_name
from remiza.games.sim_wiocha.packs.editions import one_edition
from remiza.games.sim_wiocha.packs.merging import Entry, Pack
from remiza.games.sim_wiocha.packs.names import fold, tidy
from remiza.games.sim_wiocha.packs.sheet_files import Grid

STARTER = "starter"  # a deck's tag


def read_sheets(grids: Sequence[Grid], base: CardSet, file: str) -> Pack:
    """Sheets with no header, such as a page of notes, are passed over."""
    pack, by_name = Pack(), cards_by_name(base.cards)
    counts: dict[str, Entry] = {}
    headers = [(grid, find_header([row for _, row in grid[:30]])) for grid in grids]
    if all(top is None for _, top in headers):
        raise RemizaError("no-header", file=file)
    for grid, top in headers:
        if top is not None:
            columns = _read_header(*grid[top], pack)
            for number, row in grid[top + 1 :]:
                is_header_again = row == grid[top][1]
                if not is_header_again and (cells := _read_row(number, row, columns, pack)):
                    _add_row(number, cells, by_name, pack, counts)
    for key, cards in counts.items():
        known = base.decks[key].cards if key in base.decks else {}
        entry = pack.decks.setdefault(key, {})
        entry["cards"] = {card: count for card, count in (known | cards).items() if count != 0}
        if key not in base.decks:
            is_short = sum(n for n in cards.values() if isinstance(n, int)) < SMALLEST_DECK
            if is_short and (guess := close_match(key, base.decks)):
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
    for grid in grids:
        top = find_header([row for _, row in grid[:30]])
        if top is not None and "edition" in (columns := list(map(column_of, grid[top][1]))):
            index = columns.index("edition")
            for number, row in grid[top + 1 :]:
                is_data = row != grid[top][1] and not _is_comment(row)
                if is_data and index < len(row) and not _is_blank(row[index]):
                    yield number, row[index]


def _is_comment(row: Sequence[object]) -> bool:
    return isinstance(row[0], str) and row[0].lstrip().startswith("#")


def _is_blank(cell: object) -> bool:
    return cell is None or not tidy(str(cell))


def _read_header(number: int, row: Sequence[object], pack: Pack) -> list[str | None]:
    columns: list[str | None] = []
    for cell in row:
        column = column_of(cell)
        if column is None and not _is_blank(cell):
            error = RemizaError("column-strange", name=quote(cell))
            if guess := close_match(fold(str(cell)), headings()):
                error = RemizaError("column-unknown", name=quote(cell), nearest=guess)
            pack.faults.append(Fault("", error, number))
            column = "notes"
        elif column in columns and column not in (None, "notes"):
            pack.faults.append(Fault("", RemizaError("column-twice", name=quote(cell)), number))
        columns.append(column)
    return columns


def _read_row(number: int, row: Sequence[object], columns: list[str | None], pack: Pack) -> Entry:
    cells: Entry = {}
    if _is_comment(row):
        return cells
    for index, cell in enumerate(row):
        column = columns[index] if index < len(columns) else None
        if column in ("notes", "edition") or _is_blank(cell):
            continue
        if column is None:  # often a comma in some text has shifted the rest
            pack.faults.append(Fault("", RemizaError("cell-stray", given=quote(cell)), number))
            return {}
        try:
            cells[column] = read_cell(column, cell)
        except RemizaError as error:
            pack.faults.append(Fault(column, error, number))
    return cells


def _add_row(
    number: int, cells: Entry, by_name: Mapping[str, Card], pack: Pack, counts: dict[str, Entry]
) -> None:
    key = cells.pop("id", None)
    if key is None:
        naming = next((each for each in ("name", "name_pl", "name_en") if each in cells), None)
        if naming is None:
            pack.faults.append(Fault("", RemizaError("row-unnamed"), number))
            return
        known = None if cells.get("type") == "deck" else by_name.get(fold(cells[naming]))
        key = known.id if known else fold(cells[naming], "-")[:60]
        if known:
            del cells[naming]  # it only says which card is meant
    for column in TEXTS:
        if column in cells:
            name, language = column.split("_")
            both = cells.get(name, {})
            both = {"pl": both, "en": both} if isinstance(both, str) else both
            cells[name] = both | {language: cells.pop(column)}
    section = "decks" if cells.get("type") == "deck" else "cards"
    if earlier := pack.rows.get(f"{section}.{key}"):
        pack.faults.append(Fault(key, RemizaError("row-twice", row=str(earlier)), number))
        return
    pack.rows[f"{section}.{key}"] = number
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
