"""Spells a value as the `--set` flags that give exactly that value."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress

from generator import DicecupError, Set
from generator.values import Record, Value, plain


def sets_for(address: str, wanted: Value, outcome: Callable[[list[Set]], Value]) -> list[Set]:
    """The most readable spelling whose `outcome` is the wanted value; empty if there is none."""
    for text in dict.fromkeys((_briefly(wanted), _in_full(wanted))):
        with suppress(DicecupError):
            whole = Set(address, text)
            # A row chosen by its name rolls its own parts again.
            sets = [whole, *_corrections(address, outcome([whole]), wanted)]
            if outcome(sets) == wanted:
                return sets
    return []


def _briefly(value: Value) -> str:
    if isinstance(value, Record) and all(isinstance(one, int) for one in value.values()):
        return ",".join(f"{part}={number}" for part, number in value.items())
    return plain(value)


def _in_full(value: Value) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else str(value)


def _corrections(address: str, found: Value, wanted: Value) -> Iterator[Set]:
    if isinstance(found, Record) and isinstance(wanted, Record) and found.keys() == wanted.keys():
        for part in wanted:
            yield from _corrections(f"{address}.{part}", found[part], wanted[part])
    elif isinstance(found, list) and isinstance(wanted, list) and len(found) == len(wanted):
        for number, pair in enumerate(zip(found, wanted, strict=True), 1):
            yield from _corrections(f"{address}.{number}", *pair)
    elif found != wanted:
        yield Set(address, _in_full(wanted))
