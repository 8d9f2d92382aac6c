"""From a reader's rows to a table with its die, in roll order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.errors import Place, quoted
from generator.importers import bounds, die
from generator.importers.model import Reading, Row, Table
from generator.importers.rolls import OPEN, ends


@dataclass(frozen=True)
class Caption:
    """What the source says about a table."""

    name: str
    place: Place
    note: str = ""
    section: str = ""
    # The table is held to one of `dice`. One of `hints`, from nearby prose, counts only if it fits.
    dice: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()


def add_numbered(reading: Reading, caption: Caption, rows: Sequence[Row]) -> None:
    if not any(row.text for row in rows):
        what = f"skipped {quoted(caption.name)}, which has no results"
        reading.note(what, "fill it in to import it", caption.place)
        return
    rows = _with_zero_as_ten(rows)
    rolled = _die_for(reading, caption, rows)
    results = die.faces(rolled)
    closed = [
        replace(row, low=min(results[0], row.high)) if row.low == -OPEN else row for row in rows
    ]
    closed = [
        replace(row, high=max(results[-1], row.low)) if row.high == OPEN else row for row in closed
    ]
    # A number with nothing beside it is a gap, and is reported as one.
    ordered = sorted((row for row in closed if row.text), key=lambda row: (row.low, row.high))
    note = caption.note
    reading.add(Table(caption.name, rolled, tuple(ordered), caption.place, note, caption.section))


def add_unnumbered(reading: Reading, caption: Caption, rows: Sequence[Row]) -> None:
    """Rows take the results of the named die in order, or are equally likely."""
    bounds.check(len(rows), bounds.TABLE_ROWS, "rows in one table", caption.place)
    named = [one for one in caption.dice + caption.hints if len(die.faces(one)) == len(rows) > 0]
    named += [one for one in caption.dice if die.faces(one)]
    results = list(die.faces(named[0])) if named else [1]
    results += range(results[-1] + 1, results[-1] + 1 + len(rows))
    numbered = [replace(row, low=face, high=face) for row, face in zip(rows, results, strict=False)]
    dice = (named[0] if named else die.flat(len(rows)),)
    add_numbered(reading, replace(caption, dice=dice, hints=()), numbered)


def add_weighted(reading: Reading, caption: Caption, rows: Sequence[tuple[int, Row]]) -> None:
    """Each row takes as many numbers as its weight."""
    numbered, total = [], 0
    for weight, row in rows:
        if weight > 0:
            numbered.append(replace(row, low=total + 1, high=total + weight))
            total += weight
        else:
            what = f"{quoted(row.text)} has no chance and is left out"
            reading.note(what, "give it a weight of 1 or more", row.place)
    add_numbered(reading, replace(caption, dice=caption.dice or (die.flat(total),)), numbered)


def _with_zero_as_ten(rows: Sequence[Row]) -> Sequence[Row]:
    """A last row of 0 is the top face: a d10's, or the 00 that a spreadsheet shortened."""
    last = rows[-1]
    top = max(row.high for row in rows) + 1
    if (last.low, last.high) == (0, 0) and top in (10, 100) and rows[0].low == 1:
        return [*rows[:-1], replace(last, low=top, high=top)]
    return rows


def _die_for(reading: Reading, caption: Caption, rows: Sequence[Row]) -> str:
    found = [(row.low, row.high) for row in rows]
    low, high = ends(found)
    named = [die.as_numbered(one, found) for one in caption.dice + caption.hints]
    usable = [one for one in named[: len(caption.dice)] if die.faces(one)]
    if chosen := [one for one in named if die.fits(one, found)] + usable:
        return chosen[0]
    rolled = die.implied(found)
    bounds.check(max(high, 0) - min(low, 1) + 1, bounds.FACES, "faces on a die", caption.place)
    remedy = "if that is wrong, change its die in the game file"
    if caption.dice:
        what = f"{quoted(caption.name)} is read as {rolled}, as {quoted(caption.dice[0])} is no die"
        reading.note(what, remedy, caption.place)
    elif not rolled.startswith("d"):
        what = f"{quoted(caption.name)} names no die and is read as {rolled}"
        reading.note(what, remedy, caption.place)
    return rolled
