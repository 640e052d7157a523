"""CSV files as grids of cells, and grids as CSV or XLSX. A cell of text never becomes a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from remiza.core.errors import RemizaError
from remiza.core.files import Fault, FileFaults
from remiza.games.sim_wiocha.packs.cells import FORMULA_STARTS
from remiza.games.sim_wiocha.packs.columns import score_header
from remiza.games.sim_wiocha.packs.merging import MOST_CARDS, MOST_DECKS

if TYPE_CHECKING:
    from _csv import Reader

MOST_COLUMNS = 200
MOST_ROWS = MOST_CARDS + MOST_DECKS + 50


class Grid(NamedTuple):
    """A sheet's rows that are not empty, with their numbers."""

    rows: list[tuple[int, list[object]]]
    name: str = ""  # in a workbook that has several


def grid_of(rows: Iterable[Sequence[object]], file: str) -> Grid:
    """Refuses one that is past the limits."""
    grid = Grid([])
    for number, row in enumerate(rows, 1):
        if any(row[MOST_COLUMNS:]):
            error = RemizaError("too-many-columns", most=MOST_COLUMNS)
            raise FileFaults(file, [Fault("", error, number)])
        if any(cell not in (None, "") for cell in row[:MOST_COLUMNS]):
            grid.rows.append((number, list(row[:MOST_COLUMNS])))
        if len(grid.rows) > MOST_ROWS:
            raise RemizaError("pack-too-big", file=file, cards=MOST_CARDS, decks=MOST_DECKS)
    return grid


def read_csv(text: str, file: str) -> Grid:
    """The separator is the one that gives the best header, wherever that stands."""
    lines = io.StringIO(text).readlines()

    def fitness(delimiter: str) -> int:
        # Line by line, so that an open quote above the header does not hide it.
        filled = islice((line for line in lines if line.strip(f"{delimiter} \n")), 30)
        rows = (next(_reader([line[:20_000]], delimiter)) for line in filled)
        return max((score_header(row[:MOST_COLUMNS]) for row in rows), default=0)

    return grid_of(_records(lines, max(",;\t|", key=fitness), file), file)


def _reader(lines: Iterable[str], delimiter: str, strict: bool = False) -> "Reader":
    # A space may stand before an opening quote.
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _records(lines: list[str], delimiter: str, file: str) -> Iterator[list[str]]:
    """A quote that is left open takes the next lines into its cell, so that is refused."""
    reader, start = _reader(lines, delimiter), 0
    try:
        for row in reader:
            raw = "".join(lines[start : reader.line_num])
            if '"' not in raw or _is_well_quoted(raw, delimiter):
                yield row
            elif spanning := [index for index, cell in enumerate(row) if "\n" in cell]:
                start += "".join(row[: spanning[-1]]).count("\n")
                break
            elif raw.count('"') % 2:
                break
            else:
                yield next(_reader([_keep_quotation(raw, delimiter)], delimiter))
            start = reader.line_num
        else:
            return
    except csv.Error as fault:  # a cell past the module's limit
        if '"' not in lines[start]:
            raise RemizaError("unreadable-file", file=file, cause=str(fault)) from None
    raise FileFaults(file, [Fault("", RemizaError("quote-unclosed"), start + 1)])


def _is_well_quoted(record: str, delimiter: str) -> bool:
    try:
        list(_reader([re.sub('" +', '"', record)], delimiter, strict=True))
    except csv.Error:
        return False
    return True


def _keep_quotation(line: str, delimiter: str) -> str:
    """In a cell typed as `"Cheers" he said`, the quotes are part of the text."""
    cell = rf'(?<![^{delimiter}]) ?("[^"]+" *[^{delimiter}\s"][^{delimiter}\n]*)'
    return re.sub(cell, lambda found: '"' + found[1].replace('"', '""') + '"', line)


def write_csv(rows: Iterable[Sequence[object]], delimiter: str) -> bytes:
    """UTF-8, with an apostrophe before any text that would be run as a formula."""

    def safe(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell

    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(safe, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads Polish letters


def write_xlsx(rows: Sequence[Sequence[object]], text_columns: Iterable[int]) -> bytes:
    """One sheet, whose first row is its header. `text_columns` count from 0."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, as_text = Workbook(), set(text_columns)
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Sim Wiocha", "B2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if value != "":
                cell = sheet.cell(number, column, value)  # type: ignore[call-overload]
                if isinstance(value, str):
                    cell.data_type, cell.number_format = "s", "@"
                if number == 1:
                    cell.font = Font(bold=True)
    for index, cells in enumerate(zip(*rows, strict=True)):
        look = sheet.column_dimensions[get_column_letter(index + 1)]
        look.width = min(max(len(str(cell)) for cell in cells) + 2, 36)
        if index in as_text:
            look.number_format = "@"  # so that a new "1/15" does not become a date
    book.save(file := io.BytesIO())
    return file.getvalue()
