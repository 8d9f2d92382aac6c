"""Excel workbooks: every sheet is a grid."""

import io
import warnings
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Any
from zipfile import ZipFile

from generator import limits
from generator.errors import DicecupError, Place
from generator.importers import bounds, labels
from generator.importers.cell_text import from_plain
from generator.importers.grid import grid_of
from generator.importers.grid_tables import read_grid
from generator.importers.model import Reading
from generator.importers.setting import Setting

Lines = list[tuple[Place, list[str]]]
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def read_workbook(reading: Reading, content: bytes, setting: Setting) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = list(_sheets(content, setting.place))
    except DicecupError:
        raise
    # A damaged workbook can raise anything from the zip, XML and openpyxl layers.
    except Exception as error:
        remedy = "open it in a spreadsheet and save it as .xlsx or CSV"
        raise DicecupError("this is no workbook that can be read", remedy, setting.place) from error
    cells = 0
    for title, lines in sheets:
        unnamed = labels.words(title) in (["sheet"], ["tabelle"], ["feuil"], ["hoja"])
        here = replace(setting if unnamed else setting.under([title]), own_heading=False)
        grid = grid_of(lines)
        cells += sum(map(len, grid))
        bounds.check(cells, bounds.CELLS, "cells", setting.place)
        read_grid(reading, grid, replace(here, in_sheet=True))


def _sheets(content: bytes, place: Place) -> Iterator[tuple[str, Lines]]:
    from openpyxl import load_workbook

    with ZipFile(io.BytesIO(content)) as archive:
        sizes = [one.file_size for one in archive.infolist() if "/media/" not in one.filename]
        styles = sum(one.file_size for one in archive.infolist() if "styles" in one.filename)
    # Styles take several times longer to read than cells.
    bounds.check(sum(sizes) + 3 * styles, bounds.UNPACKED_BYTES, "bytes once unpacked", place)
    book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    stored = rows = used = characters = marks = 0
    for sheet in book.worksheets:
        # The size that a sheet claims is often wrong.
        sheet.reset_dimensions()
        file = f"{place.file}[{sheet.title}]" if len(book.worksheets) > 1 else place.file
        lines: Lines = []
        for number, row in enumerate(sheet.iter_rows(), 1):
            stored += len(row) + 1
            bounds.check(stored, bounds.STORED_CELLS, "stored cells", place)
            # A text is stored once, however many cells show it.
            values = [str(cell.value) for cell in row if cell.value is not None]
            used += len(values)
            characters += sum(map(len, values))
            marks += sum(value.count("<") + value.count("&") for value in values)
            bounds.check(used, bounds.CELLS, "cells", place)
            bounds.check(characters, limits.FILE_BYTES, "characters", place)
            bounds.check(marks, bounds.HTML_MARKS, "HTML marks", place)
            texts = ["" if cell.value is None else _shown(cell) for cell in row]
            if any(texts) or (lines and any(lines[-1][1])):
                rows += 1
                bounds.check(rows, bounds.LINES, "lines", place)
                lines.append((Place(file, number), texts))
        yield sheet.title, lines


def _shown(cell: Any) -> str:
    """A value much as the spreadsheet shows it."""
    value, form = cell.value, cell.number_format
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date):
        month = _MONTHS[value.month - 1]
        if "y" not in form:
            return f"{value.day}-{month}"
        return f"{value:%Y-%m-%d}" if "d" in form else f"{month}-{value.year % 100:02}"
    if isinstance(value, int | float):
        if form.endswith("%"):
            return f"{value * 100:.12g}%"
        return f"{value:.15g}".zfill(len(form) if set(form) == {"0"} else 0)
    return from_plain(str(value))
