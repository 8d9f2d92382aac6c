"""Keeps locked values through any change.

A lock is only a mark in the address, so it alters nothing by itself. When a change would disturb
a locked value, a `Set` goes into the edits to hold it, and the command line prints the same.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from generator import Cast, DicecupError, Set
from generator.cast.model import Edit
from generator.errors import quoted
from generator.values import Value, plain
from generator.web.state import Table

Deal = Callable[[Table], Cast]


def values_of(cast: Cast) -> dict[str, Value]:
    """Every value by its RECIPE.SEAT.FIELD, in the order that they are rolled."""
    return {
        f"{recipe}.{seat}.{name}": value
        for recipe, people in cast.people.items()
        for seat, person in enumerate(people, 1)
        for name, value in person.items()
    }


def field_of(address: str) -> str:
    """An address without its parts."""
    return ".".join(address.split(".")[:3])


def apply_edits(deal: Deal, table: Table, edits: Sequence[Edit], locks: frozenset[str]) -> Table:
    """The table after the edits, with every other locked value as it was."""
    targets = {field_of(edit.field) for edit in edits}
    wanted = {at: one for at, one in values_of(deal(table)).items() if at in locks - targets}
    table = _release(deal, table, edits, locks | targets)
    return _hold(deal, wanted, lambda pins: table.edited(*pins, *edits))


def carry_over(deal: Deal, old: Table, new: Table, locks: frozenset[str]) -> Table:
    """The `new` table with the locked values of the `old`, for everyone who is in both."""
    wanted = {at: one for at, one in values_of(deal(old)).items() if at in locks}
    return _hold(deal, wanted, lambda pins: new.edited(*pins))


def _hold(deal: Deal, wanted: dict[str, Value], build: Callable[[Iterable[Set]], Table]) -> Table:
    pins: dict[str, Set] = {}
    while True:
        table = build(pins[at] for at in wanted if at in pins)
        now = values_of(deal(table))
        moved = [at for at, value in wanted.items() if now.get(at, value) != value]
        if not moved:
            return table
        if all(at in pins for at in moved):
            what = f"this would change the locked value {quoted(plain(wanted[moved[0]]))}"
            raise DicecupError(what, "unlock it first")
        pins |= {at: Set(at, _typed(wanted[at])) for at in moved}


def _typed(value: Value) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else str(value)


def _release(deal: Deal, table: Table, edits: Sequence[Edit], kept: frozenset[str]) -> Table:
    """Drops the Sets of unlocked fields whose sources these edits change, so that they follow."""
    last = {field_of(edit.field): edit for edit in table.edits}
    unlocked = {at for at, edit in last.items() if isinstance(edit, Set) and at not in kept}
    if unlocked:
        # Later edits may rest on a Set; then it has to stay.
        with suppress(DicecupError):
            free = _without_sets(table, unlocked)
            before, after = values_of(deal(free)), values_of(deal(free.edited(*edits)))
            released = _without_sets(
                table, {at for at in unlocked if before.get(at) != after.get(at)}
            )
            deal(released)
            return released
    return table


def _without_sets(table: Table, fields: set[str]) -> Table:
    kept = (e for e in table.edits if not (isinstance(e, Set) and field_of(e.field) in fields))
    return replace(table, edits=tuple(kept))
