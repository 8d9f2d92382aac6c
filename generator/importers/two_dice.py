"""d66 tables that show each die apart: as a square, or in two columns."""

from collections.abc import Sequence
from dataclasses import replace

from generator.importers.grid import Cell, Grid
from generator.importers.roll_columns import rolls_in
from generator.importers.rolls import ends, spans, written


def from_square(across: Sequence[str], lines: Grid) -> Grid:
    """One d6 down the side and another across the top, as roll and result; else nothing."""
    top = [span for label in across for span in spans(label)]
    side = rolls_in(lines, 0)
    if not (top and side and all(map(spans, across))) or not ends(top) == ends(side) == (1, 6):
        return []
    return [
        [roll, cell]
        for line in lines
        for label, cell in zip(across, line[1:], strict=True)
        for roll in _together(line[0].text, replace(cell, text=label))
    ]


def from_two_columns(lines: Grid) -> Grid:
    """The first die may be written only where it changes. Nothing if these are two tables."""
    first, second = rolls_in(lines, 0), rolls_in(lines, 1)
    if len(second) != len(lines) or not ends(first) == ends(second) == (1, 6):
        return []
    if sum(low == 1 for low, _ in second) < 2:
        return []
    joined, tens = [], ""
    for line in lines:
        tens = line[0].text or tens
        joined += [[roll, *line[2:]] for roll in _together(tens, line[1]) or [line[0]]]
    return joined


def _together(tens: str, units: Cell) -> list[Cell]:
    return [
        replace(units, text=written(ten * 10 + max(low, 1), ten * 10 + min(high, 6)))
        for first, last in spans(tens)
        for ten in range(max(first, 1), min(last, 6) + 1)
        for low, high in spans(units.text)
    ]
