"""Rows of cells, from a sheet or a document, cut into the tables that they hold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from generator.errors import Place
from generator.importers import bounds, labels
from generator.importers.rolls import could_be_first, spans


@dataclass(frozen=True)
class Cell:
    text: str
    place: Place


Grid = list[list[Cell]]


def grid_of(lines: Sequence[tuple[Place, Sequence[str]]]) -> Grid:
    """Cells in rows of one length."""
    used = (index + 1 for _, texts in lines for index, text in enumerate(texts) if text)
    width = max(used, default=0)
    if not width:
        return []
    bounds.check(width, bounds.COLUMNS, "columns", lines[0][0])
    bounds.check(width * len(lines), bounds.CELLS, "cells", lines[0][0])
    return [
        [Cell(text, place) for text in [*texts, *[""] * width][:width]] for place, texts in lines
    ]


def filled(row: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in row if cell.text]


def turned(grid: Grid) -> Grid:
    return [list(column) for column in zip(*grid, strict=True)]


def trimmed(grid: Grid) -> Grid:
    return [row for row in grid if filled(row)]


def pieces(grid: Grid) -> Iterator[Grid]:
    """Tables may stand apart across the sheet, and one under another."""
    for band in _bands(grid):
        yield from _stacked(band)


def _bands(grid: Grid) -> list[Grid]:
    runs = groupby(turned(grid), key=lambda column: bool(filled(column)))
    bands = [turned(list(columns)) for used, columns in runs if used]
    return bands if all(map(_stands_alone, bands)) else [grid]


def _stands_alone(band: Grid) -> bool:
    lows = [found[0][0] for row in band if (found := spans(row[0].text))]
    return len(band[0]) > 1 and len(lows) > 1 and lows[0] <= 3


def _stacked(grid: Grid) -> Iterator[Grid]:
    """A new table starts where the numbers start again after a title, a header or a space."""
    start, previous, highest = 0, None, 0
    for index, row in enumerate(grid):
        rolls = [found[0] for cell in row if (found := spans(cell.text))]
        if not rolls:
            continue
        low = rolls[0][0]
        if previous is not None and (between := grid[previous + 1 : index]):
            header = any(labels.only_names_roll(cell.text) for one in between for cell in one)
            told = header or bool(trimmed(between))
            if (low <= highest and could_be_first(low) and (told or low <= 1)) or (
                header and low == 11 and highest != 10
            ):
                cut = previous + 1 + _rows_still_above(grid[previous], between)
                yield trimmed(grid[start:cut])
                start, highest = cut, 0
        previous, highest = index, max(highest, rolls[0][1])
    if rest := trimmed(grid[start:]):
        yield rest


def _rows_still_above(numbered: list[Cell], between: Grid) -> int:
    """The results of a table laid horizontally come after its numbers."""
    across = filled(numbered)[1:]
    header = any(labels.only_names_roll(cell.text) for cell in between[0])
    if header or not across or not all(spans(cell.text) for cell in across):
        return 0
    return next((index for index, row in enumerate(between) if len(filled(row)) < 2), len(between))
