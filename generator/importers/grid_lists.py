"""A grid with no roll column: plain lists, a weighted list, or nothing to roll on."""

import re
from dataclasses import replace
from fractions import Fraction
from math import lcm

from generator.errors import quoted
from generator.importers import die, labels
from generator.importers.assemble import add_unnumbered, add_weighted
from generator.importers.grid import Cell, Grid, filled, turned
from generator.importers.grid_rows import by_table, result_row
from generator.importers.model import Reading, Row
from generator.importers.setting import Setting
from generator.importers.text_lines import Line
from generator.importers.text_tables import read_lines

_WEIGHT = re.compile(r"(\d{1,6}(?:[.,]\d{1,3})?) ?%?")
_AMOUNT = re.compile(r"[-+$£€¥]?[\d.,/½¼ ]+[-–+]?\d* ?(?:[a-zA-Z]{1,4}\.?|[%€'])?")


def read_lists(reading: Reading, grid: Grid, setting: Setting) -> None:
    grid = turned([column for column in turned(grid) if filled(column)])
    if len(grid[0]) == 1:
        lines = [Line(row[0].text, row[0].place) for row in grid]
        read_lines(reading, lines, setting, headed=not setting.in_sheet)
        return
    titles = next((at for at, row in enumerate(grid) if len(filled(row)) > 1), 0)
    setting = setting.under([filled(row)[0].text for row in grid[:titles]])
    header, body = [cell.text for cell in grid[titles]], grid[titles + 1 :]
    priced = any(labels.names_price(label) for label in header)
    if setting.dice == ("d66",) and len(header) == 6 and len(body) in (5, 6):
        cells = [cell for row in grid[-6:] for cell in row]
        add_unnumbered(reading, setting.caption(), [Row(0, 0, c.text, c.place) for c in cells])
    elif (weights := _weight_column(header, body)) is not None and not priced:
        _read_weighted(reading, header, body, weights, setting)
    elif body and _is_rolled(header, body, setting):
        tables = by_table(header)
        for columns in tables:
            rows = [row for line in body if (row := result_row(line, header, columns)).text]
            add_unnumbered(reading, setting.caption(header[columns[0]], len(tables) == 1), rows)
    else:
        what = f"skipped {quoted(setting.heading)}, which is not rolled on"
        reading.note(what, "to import it, add a first column headed with its die", setting.place)


def _is_rolled(header: list[str], body: Grid, setting: Setting) -> bool:
    if any(len(die.faces(one)) == len(body) for one in setting.dice):
        return True
    if all(die.named_in(label) for label in header if label) and any(header):
        return True
    looked_up = any(map(labels.names_price, header)) or any(map(_has_amounts, turned(body)))
    return setting.in_sheet and not looked_up


def _has_amounts(column: list[Cell]) -> bool:
    cells = filled(column)
    return sum(bool(_AMOUNT.fullmatch(cell.text[:40])) for cell in cells) > len(cells) / 2


def _weight_column(header: list[str], body: Grid) -> int | None:
    """Beside other figures, a weight is how heavy a thing is."""
    figures = [at for at, column in enumerate(turned(body)) if _has_amounts(column)]
    if len(figures) != 1 or not labels.names_weight(header[figures[0]]):
        return None
    return figures[0] if all(_WEIGHT.fullmatch(row[figures[0]].text) for row in body) else None


def _read_weighted(
    reading: Reading, header: list[str], body: Grid, at: int, setting: Setting
) -> None:
    weights = [Fraction(row[at].text.rstrip(" %").replace(",", ".")) for row in body]
    scale = lcm(*(weight.denominator for weight in weights))
    columns = [index for index in range(len(header)) if index != at]
    rows = [result_row(line, header, columns) for line in body]
    caption = setting.caption(header[columns[0]])
    if scale == 1 and "%" in header[at] + body[0][at].text:
        caption = replace(caption, dice=("d100",))
    what = f"the column {quoted(header[at])} is read as each row's chance"
    reading.note(what, "rename it if it is something else", setting.place)
    scaled = [int(weight * scale) for weight in weights]
    add_weighted(reading, caption, list(zip(scaled, rows, strict=True)))
