"""The tables in a grid, whichever way round it is laid."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from generator.errors import Problem, quoted
from generator.importers import bounds, credits, die, labels, two_dice
from generator.importers.assemble import add_numbered
from generator.importers.grid import Cell, Grid, filled, pieces, turned
from generator.importers.grid_lists import read_lists
from generator.importers.grid_rows import by_table, result_row
from generator.importers.model import Reading
from generator.importers.roll_columns import Layout, layout_of, rolls_in
from generator.importers.rolls import DASHES, date_span, ends, spans
from generator.importers.setting import Setting


@dataclass
class _Block:
    """Roll columns with their results: each line holds its rolls, then its results."""

    titles: list[str]
    roll_labels: list[str]
    result_labels: list[str]
    lines: Grid


def read_grid(reading: Reading, grid: Grid, setting: Setting) -> None:
    for piece in pieces([row for row in grid if not _is_credit(reading, row)]):
        here = replace(setting, place=piece[0][0].place)
        reading.grid_count += 1
        bounds.check(reading.grid_count, bounds.TABLES, "tables", here.place)
        titles = next((at for at, row in enumerate(piece) if not _is_title(row)), 0)
        if layout := layout_of(piece):
            _read(reading, layout, here)
        elif layout := _sideways(piece[titles:]):
            _read(reading, layout, here.under([filled(row)[0].text for row in piece[:titles]]))
        else:
            read_lists(reading, piece, here)


def _is_title(row: list[Cell]) -> bool:
    return len(filled(row)) == 1 and not spans(filled(row)[0].text)


def _is_credit(reading: Reading, row: list[Cell]) -> bool:
    return _is_title(row) and credits.take(reading, filled(row)[0].text)


def _sideways(grid: Grid) -> Layout | None:
    # Only the top row can hold the rolls: numbers lower down are a lookup table's values.
    across = sum(bool(spans(cell.text)) for cell in grid[0])
    return layout_of(turned(grid)) if len(grid) > 1 and across > 1 else None


def _read(reading: Reading, layout: Layout, setting: Setting) -> None:
    for block in map(_with_dice_joined, _blocks(layout)):
        here = setting.under(block.titles)
        if dated := [line[0] for line in block.lines if date_span(line[0].text)]:
            what = f"a spreadsheet has turned ranges into dates, such as {quoted(dated[0].text)}"
            reading.note(what, "they are read as ranges again, so check them", dated[0].place)
        for at in range(len(block.roll_labels)):
            _read_column(reading, block, at, here)


def _blocks(layout: Layout) -> Iterator[_Block]:
    blocks: list[_Block] = []
    for group in layout.groups:
        columns = group.rolls + group.results
        last = group is layout.groups[-1]
        own = slice(0 if not blocks else min(columns), None if last else max(columns) + 1)
        block = _Block(
            [
                " ".join(cell.text for cell in one)
                for row in layout.above
                if (one := filled(row[own]))
            ],
            [layout.header[at] for at in group.rolls],
            [layout.header[at] for at in group.results],
            [[row[at] for at in columns] for row in layout.body],
        )
        if layout.sorter is not None:
            yield from _sorted_out(block, [row[layout.sorter].text for row in layout.body])
        elif blocks and _carries_on(blocks[-1], block):
            blocks[-1].lines += block.lines
        else:
            blocks.append(block)
    yield from blocks


def _sorted_out(block: _Block, names: list[str]) -> Iterator[_Block]:
    """A table's name may stand on each of its rows, or on the first alone."""
    for at in range(1, len(names)):
        names[at] = names[at] or names[at - 1]
    for name, named in groupby(zip(names, block.lines, strict=True), key=lambda pair: pair[0]):
        yield replace(block, titles=[name], lines=[line for _, line in named])


def _carries_on(block: _Block, beside: _Block) -> bool:
    """One table in side-by-side columns, as against two that each start from the top."""
    ours, theirs = (
        block.roll_labels + block.result_labels,
        beside.roll_labels + beside.result_labels,
    )
    if len(ours) != len(theirs) or beside.titles:
        return False
    alike = all(
        two.casefold() in ("", one.casefold()) for one, two in zip(ours, theirs, strict=True)
    )
    return alike and ends(rolls_in(beside.lines, 0))[0] > ends(rolls_in(block.lines, 0))[0]


def _with_dice_joined(block: _Block) -> _Block:
    count = len(block.roll_labels)
    if count == 1 and (lines := two_dice.from_square(block.result_labels, block.lines)):
        return _Block(block.titles, ["d66"], [""], lines)
    if count == 2 and (lines := two_dice.from_two_columns(block.lines)):
        return replace(block, roll_labels=["d66"], lines=lines)
    return block


def _read_column(reading: Reading, block: _Block, at: int, setting: Setting) -> None:
    bounds.check(len(block.roll_labels), bounds.ROLL_COLUMNS, "roll columns", setting.place)
    count, roll_label = len(block.roll_labels), block.roll_labels[at]
    lines = [line for line in block.lines if _is_numbered(reading, line[at], line[count:], count)]
    tables = by_table(block.result_labels)
    if not tables:
        add_numbered(reading, setting.caption(), [])
    for columns in tables:
        label = block.result_labels[columns[0]]
        caption = setting.caption(label, len(tables) == 1, roll_label)
        if count > 1:
            name = setting.caption(label, len(tables) == 1).name
            plain = labels.only_names_roll(roll_label)
            variant = roll_label if plain else die.without_die(roll_label)
            caption = replace(caption, name=f"{name} ({variant or at + 1})")
        rows = [
            replace(result_row(line[count:], block.result_labels, columns), low=low, high=high)
            for line in lines
            for low, high in spans(line[at].text)
        ]
        # Beside longer columns, one may stop where a smaller die does.
        last = max((row.high for row in rows if row.text), default=0)
        if len(tables) > 1 and last in die.COMMON_SIDES and not die.named_in(roll_label):
            rows = [row for row in rows if row.low <= last]
        add_numbered(reading, caption, rows)


def _is_numbered(reading: Reading, roll: Cell, results: list[Cell], roll_columns: int) -> bool:
    if spans(roll.text):
        return True
    said = " ".join(cell.text for cell in filled(results))
    if roll.text.strip(DASHES) and said:
        what = f"{quoted(roll.text)} is no roll, so {quoted(said)} is left out"
        reading.problems.append(Problem(what, "write a number or a range, such as 3-5", roll.place))
    elif (said or roll.text).strip(DASHES) and roll_columns == 1:
        reading.left_out(said or roll.text, roll.place)
    return False
