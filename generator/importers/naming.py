"""A different title and a simple key for every table."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from generator.importers.model import Table


def with_distinct_names(tables: Sequence[Table]) -> list[Table]:
    """Namesakes are told apart by the sections they stand in, and then by number."""
    sections = defaultdict(set)
    for table in tables:
        sections[table.name.casefold()].add(table.section)
    names = [
        f"{table.section}: {table.name}"
        if table.section not in ("", table.name) and len(sections[table.name.casefold()]) > 1
        else table.name or "Table"
        for table in tables
    ]
    distinct = _numbered((name[:200] for name in names), " ")
    return [replace(table, name=name) for table, name in zip(tables, distinct, strict=True)]


def keys_for(tables: Sequence[Table]) -> list[str]:
    return _numbered((key_for(table.name) for table in tables), "_")


def key_for(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub("['’]", "", name)).casefold()
    letters = unicodedata.normalize("NFKD", spaced)
    unaccented = unicodedata.normalize("NFC", re.sub("(?<=[a-z])[\u0300-\u036f]+", "", letters))
    words = "".join(
        one if one.isalnum() and f"_{one}".isidentifier() else " " for one in unaccented
    )
    key = "_".join(words.split()[:8])[:60]
    return key if key.isidentifier() else f"table_{key}".rstrip("_")


def _numbered(names: Iterable[str], joiner: str) -> list[str]:
    taken: dict[str, str] = {}
    repeats: Counter[str] = Counter()
    for name in names:
        free = name
        while free.casefold() in taken:
            repeats[name] += 1
            free = f"{name}{joiner}{repeats[name] + 1}"
        taken[free.casefold()] = free
    return list(taken.values())
