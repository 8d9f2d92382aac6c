"""Keeps locked values through any change.

A lock is only a mark in the address, so it alters nothing by itself. When a change would disturb
a locked value, a `Set` goes into the edits to hold it, and the command line prints the same.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from generator import Cast, DicecupError, Game, Set
from generator.cast.model import Edit
from generator.errors import quoted
from generator.values import Value, plain
from generator.web.pinning import sets_for
from generator.web.state import Table

Deal = Callable[[Table], Cast]


def values_of(cast: Cast) -> dict[str, Value]:
    """Every value by its RECIPE.SEAT.FIELD, in the order that they are rolled."""
    return {
        f"{recipe}.{seat}.{name}": person[name]
        for recipe, people in cast.people.items()
        for name in (people[0] if people else ())
        for seat, person in enumerate(people, 1)
    }


def field_of(address: str) -> str:
    """An address without its parts."""
    return ".".join(address.split(".")[:3])


def apply_edits(deal: Deal, table: Table, edits: Sequence[Edit], locks: frozenset[str]) -> Table:
    """The table after the edits, with every other locked value as it was."""
    targets = {field_of(edit.field) for edit in edits}
    wanted = _values_at(deal(table), locks - targets)
    table = _release(deal, table, edits, locks | targets)
    return _hold(deal, wanted, lambda pins: table.edited(*pins, *edits))


def carry_over(deal: Deal, game: Game, old: Table, new: Table, locks: frozenset[str]) -> Table:
    """The `new` table with the locked values of the `old`, for everyone who is in both."""
    wanted = _values_at(deal(old), locks)
    try:
        return _hold(deal, wanted, lambda pins: new.edited(*pins))
    except DicecupError:
        # A value may be possible only with what it follows from: so many dice for such a tier.
        sources = frozenset(one for at in wanted for one in _sources(game, at))
        if sources <= locks:
            raise
        return carry_over(deal, game, old, new, locks | sources)


def _values_at(cast: Cast, addresses: frozenset[str]) -> dict[str, Value]:
    return {at: value for at, value in values_of(cast).items() if at in addresses}


def _sources(game: Game, address: str) -> list[str]:
    recipe, seat, name = address.split(".")
    return [f"{recipe}.{seat}.{one}" for one in game.recipes[recipe][name].reads]


def _hold(deal: Deal, wanted: dict[str, Value], build: Callable[[Iterable[Set]], Table]) -> Table:
    pins: dict[str, list[Set]] = {}

    def pinned(extra: dict[str, list[Set]]) -> Table:
        every = pins | extra
        return build(pin for at in wanted for pin in every.get(at, ()))

    def outcome(at: str, sets: list[Set]) -> Value:
        return values_of(deal(pinned({at: sets})))[at]

    while True:
        now = values_of(deal(pinned({})))
        moved = next((at for at, value in wanted.items() if now.get(at, value) != value), None)
        if moved is None:
            return pinned({})
        sets = sets_for(moved, wanted[moved], partial(outcome, moved))
        if moved in pins or not sets:
            what = f"this would change the locked value {quoted(plain(wanted[moved]))}"
            raise DicecupError(what, "unlock it first")
        pins[moved] = sets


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
