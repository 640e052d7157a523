"""An XLSX workbook as grids of the values that a spreadsheet shows."""

import io
import warnings
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from remiza.core.errors import RemizaError
from remiza.core.files import too_large
from remiza.core.workshop import LARGEST_PACK
from remiza.games.sim_wiocha.packs.cells import UNSAVED
from remiza.games.sim_wiocha.packs.sheet_files import MOST_COLUMNS, MOST_ROWS, Grid, grid_of

MOST_SHEETS = 20
_LAST_ROW = 1_048_576  # of any spreadsheet


def read_xlsx(raw: bytes, file: str) -> list[Grid]:
    """A grid for each sheet that has anything in it. A formula gives its last saved value."""
    try:
        archive = ZipFile(io.BytesIO(raw))
        # zipfile reads no more of a member than its stated size.
        if sum(part.file_size for part in archive.infolist()) > LARGEST_PACK:
            raise too_large(file)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            grids = [grid for grid in _grids(raw, archive, file) if grid.rows]
    except RemizaError:
        raise
    except Exception as fault:  # a damaged workbook can raise nearly anything
        raise RemizaError("bad-workbook", file=file, cause=str(fault)[:200]) from None
    return grids if len(grids) > 1 else [Grid(grid.rows) for grid in grids]


def _grids(raw: bytes, archive: ZipFile, file: str) -> Iterator[Grid]:
    from openpyxl import load_workbook

    # Only this mode is safe from a vast merged range, but it tells of no merges or formulas.
    book = load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
    if len(book.worksheets) > MOST_SHEETS:
        raise RemizaError("too-many-sheets", file=file, most=MOST_SHEETS)
    parts = (name for name in archive.namelist() if name.endswith("workbook.xml"))
    is_uncalculated = any(b'fullCalcOnLoad="1"' in archive.read(name) for name in parts)
    for sheet in book.worksheets:
        sheet.reset_dimensions()
        grid = grid_of(islice(sheet.iter_rows(values_only=True), _LAST_ROW), file)
        xml = fromstring(archive.read(sheet._worksheet_path))  # type: ignore[attr-defined]
        _mark_unsaved(grid, xml, is_uncalculated)
        _fill_merged(grid, xml)
        yield Grid(grid.rows, sheet.title)


def _put(row: list[object], column: int, value: object) -> None:
    row += [None] * (column - len(row))
    row[column - 1] = value


def _mark_unsaved(grid: Grid, xml: Element, is_uncalculated: bool) -> None:
    """A script that writes a formula leaves nothing for its result, or a zero."""
    from openpyxl.utils import coordinate_to_tuple

    rows = dict(grid.rows)
    for cell in xml.iterfind(".//{*}c[@r]"):
        value = cell.findtext("{*}v")
        is_missing = (not value and cell.get("t") != "str") or (is_uncalculated and value == "0")
        if is_missing and cell.find("{*}f") is not None:
            number, column = coordinate_to_tuple(cell.attrib["r"])
            _put(rows.setdefault(number, []), min(column, MOST_COLUMNS), UNSAVED)
    grid.rows[:] = sorted(rows.items())


def _fill_merged(grid: Grid, xml: Element) -> None:
    """Each cell of a merged range has its value, unless that is a heading alone in its row."""
    from openpyxl.worksheet.cell_range import CellRange

    rows, numbers = dict(grid.rows), [number for number, _ in grid.rows]
    room, headings = MOST_ROWS * MOST_COLUMNS, set()
    for merged in xml.iterfind(".//{*}mergeCell"):
        left, top, right, bottom = CellRange(merged.attrib["ref"]).bounds
        first = rows.get(top, [])
        if left > len(first) or (value := first[left - 1]) is None:
            continue
        if right > left and sum(cell is not None for cell in first) == 1:
            headings.add(top)
            continue
        columns = range(left, min(right, MOST_COLUMNS) + 1)
        for number in numbers[bisect_left(numbers, top) : bisect_left(numbers, bottom + 1)]:
            if (room := room - len(columns)) < 0:
                raise ValueError("merged ranges overlap")
            for column in columns:
                _put(rows[number], column, value)
    grid.rows[:] = [(number, row) for number, row in grid.rows if number not in headings]
