"""Gaps, overlaps and rows that the die cannot reach. Nothing here changes a table."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from generator.errors import Place, Problem, quoted
from generator.importers import die
from generator.importers.model import Row, Table
from generator.importers.rolls import written


def faults(table: Table) -> Iterator[Problem]:
    results = die.faces(table.die)
    name = quoted(table.name)

    def gap(start: int, stop: int, place: Place) -> Problem:
        missing = written(results[start], results[stop - 1])
        what = f"{name} has a gap: no row for {missing} on {table.die}"
        return Problem(what, "add a row or widen a range", place)

    covered = 0
    furthest: Row | None = None
    for row in table.rows:
        start, stop = bisect_left(results, row.low), bisect_right(results, row.high)
        roll = written(row.low, row.high)
        if start == stop or row.low < results[0] or row.high > results[-1]:
            what = f"{name} has a row for {roll}, which is beyond {table.die}"
            yield Problem(what, "change the row or the die", row.place)
        if start == stop:
            continue
        if start > covered:
            yield gap(covered, start, row.place)
        elif start < covered and furthest:
            shared = written(results[start], results[min(stop, covered) - 1])
            other = f"{written(furthest.low, furthest.high)} (line {furthest.place.line})"
            what = f"{name} has an overlap: {shared} is in both {other} and {roll}"
            yield Problem(what, "give each number to one row", row.place)
        if stop > covered:
            covered, furthest = stop, row
    if covered < len(results):
        yield gap(covered, len(results), table.rows[-1].place)
