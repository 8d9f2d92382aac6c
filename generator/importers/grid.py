"""Rows of cells, from a sheet or a document, cut into the tables that they hold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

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
    lows = [[found[0][0] for row in band if (found := spans(row[0].text))] for band in bands]
    if any(len(band[0]) < 2 or len(one) < 2 for band, one in zip(bands, lows, strict=True)):
        return [grid]
    # An empty column may also be the gutter of one table in two columns.
    apart = all(two[0] <= min(max(one), 3) for one, two in pairwise(lows))
    return bands if apart else [grid]


def _stacked(grid: Grid) -> Iterator[Grid]:
    """A new table starts where the numbers start again after a title, a header or a space."""
    start, previous = 0, 0
    seen: list[int] = []
    for index, row in enumerate(grid):
        rolls = [found[0] for cell in row if (found := spans(cell.text))]
        if not rolls:
            continue
        between = grid[previous + 1 : index]
        if seen and between and _starts_again(rolls[0][0], seen[0], seen[-1], between):
            cut = previous + 1 + _rows_still_above(grid[previous], between)
            yield trimmed(grid[start:cut])
            start, seen = cut, []
        previous, seen = index, [min([*seen, *rolls[0]]), max([*seen, *rolls[0]])]
    if rest := trimmed(grid[start:]):
        yield rest


def _starts_again(low: int, lowest: int, highest: int, between: Grid) -> bool:
    if not trimmed(between):
        return low == lowest
    header = any(labels.only_names_roll(cell.text) for row in between for cell in row)
    return could_be_first(low) and (low <= highest or (header and low != highest + 1))


def _rows_still_above(numbered: list[Cell], between: Grid) -> int:
    """The results of a table laid horizontally come after its numbers."""
    across = filled(numbered)[1:]
    header = any(labels.only_names_roll(cell.text) for cell in between[0])
    if header or not across or not all(spans(cell.text) for cell in across):
        return 0
    return next((index for index, row in enumerate(between) if len(filled(row)) < 2), len(between))
