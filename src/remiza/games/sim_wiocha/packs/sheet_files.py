"""CSV and XLSX files as grids of cells, and back. A cell of text never becomes a formula."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from itertools import islice

from remiza.core.errors import RemizaError
from remiza.core.files import too_large
from remiza.core.workshop import LARGEST_PACK
from remiza.games.sim_wiocha.packs.cells import FORMULA_STARTS
from remiza.games.sim_wiocha.packs.columns import find_header, score_header
from remiza.games.sim_wiocha.packs.merging import MOST_CARDS, MOST_DECKS

Grid = list[tuple[int, Sequence[object]]]  # the rows that are not empty, with their numbers

MOST_COLUMNS = 200
MOST_ROWS = MOST_CARDS + MOST_DECKS + 50
_LAST_ROW = 1_048_576  # of any spreadsheet


def _grid(rows: Iterable[Sequence[object]], file: str) -> Grid:
    filled = ((number, row[:MOST_COLUMNS]) for number, row in enumerate(rows, 1) if any(row))
    grid = list(islice(filled, MOST_ROWS + 1))
    if len(grid) > MOST_ROWS:
        raise RemizaError("pack-too-big", file=file, cards=MOST_CARDS, decks=MOST_DECKS)
    return grid


def read_csv(text: str, file: str) -> Grid:
    """The separator is the one that gives the best header, wherever that stands."""

    def rows(delimiter: str) -> Iterable[list[str]]:
        # A space may stand before an opening quote.
        return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)

    def fitness(delimiter: str) -> int:
        top = [row[:MOST_COLUMNS] for row in islice(filter(any, rows(delimiter)), 30)]
        header = find_header(top)
        return 0 if header is None else score_header(top[header])

    try:
        return _grid(rows(max(",;\t|", key=fitness)), file)
    except csv.Error as fault:
        raise RemizaError("unreadable-file", file=file, cause=str(fault)) from None


def read_xlsx(raw: bytes, file: str) -> list[Grid]:
    """A grid for each of the first 20 sheets. A formula gives its last saved value."""
    from openpyxl import load_workbook

    try:
        # zipfile reads no more of a member than its stated size.
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(raw)).infolist())
            > LARGEST_PACK
        ):
            raise too_large(file)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            book = load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
            grids = []
            for sheet in book.worksheets[:20]:
                sheet.reset_dimensions()
                grids.append(_grid(islice(sheet.iter_rows(values_only=True), _LAST_ROW), file))
            return grids
    except RemizaError:
        raise
    except Exception as fault:  # a damaged workbook can raise nearly anything
        raise RemizaError("bad-workbook", file=file, cause=str(fault)[:200]) from None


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
