"""Foundry VTT roll tables: single exports and packs, with old or v13 rows."""

import re
from dataclasses import replace
from typing import Any

from generator.errors import Place
from generator.importers import bounds, die
from generator.importers.assemble import Caption, add_numbered, add_weighted
from generator.importers.cell_text import from_html
from generator.importers.data_file import DataFile, Path, text_of, whole_number
from generator.importers.model import Reading, Row

# Links and inline rolls: @UUID[id]{Label}, &Reference[prone], [[/r 2d6]]{Label}.
_ENRICHED = re.compile(
    r"(?:(?:@|&amp;|&)\w{1,20}\[([^\[\]]*)\]|\[\[(?:/\w{1,20} )?([^\[\]]*)\]\])(?:\{([^{}]*)\})?"
)


def is_foundry_table(value: dict[Any, Any]) -> bool:
    return isinstance(value.get("results"), list) and bool({"name", "formula"} & value.keys())


def read_foundry(reading: Reading, source: DataFile, file_title: str) -> None:
    # A pack is a log: a later line replaces or deletes an earlier one of the same id.
    latest: dict[object, tuple[Path, Any]] = {}
    for path, table in source.mappings(lambda one: is_foundry_table(one) or "$$deleted" in one):
        latest[text_of(table.get("_id")) or path] = path, table
    for path, table in latest.values():
        if is_foundry_table(table):
            _read_table(reading, source, path, table, file_title)


def _read_table(
    reading: Reading, source: DataFile, path: Path, table: dict[Any, Any], file_title: str
) -> None:
    place = source.place(path)
    bounds.check(len(table["results"]), bounds.TABLE_ROWS, "rows in one table", place)
    formula = _words(table.get("formula"), place)
    caption = Caption(
        _words(table.get("name"), place) or file_title,
        place,
        _words(table.get("description"), place),
        dice=(die.tidy(formula),) if formula else (),
    )
    results = [one if isinstance(one, dict) else {"text": one} for one in table["results"]]
    rows = [_row(one, source.place((*path, "results", at))) for at, one in enumerate(results)]
    ranges = [_range(one) for one in results]
    if not any(ranges):
        weights = [whole_number(one.get("weight", 1)) or 0 for one in results]
        add_weighted(reading, caption, list(zip(weights, rows, strict=True)))
        return
    numbered = []
    for row, span in zip(rows, ranges, strict=True):
        if span:
            numbered.append(replace(row, low=span[0], high=span[1]))
        else:
            reading.left_out(row.text, row.place)
    add_numbered(reading, caption, numbered)


def _range(result: dict[Any, Any]) -> tuple[int, int] | None:
    given = result.get("range")
    if not isinstance(given, list) or len(given) not in (1, 2):
        return None
    low, high = whole_number(given[0]), whole_number(given[-1])
    return None if low is None or high is None or low > high else (low, high)


def _row(result: dict[Any, Any], place: Place) -> Row:
    said = (_words(result.get(key), place) for key in ("name", "text", "description"))
    text, *more = list(dict.fromkeys(filter(None, said))) or [""]
    return Row(0, 0, text, place, " ".join(more))


def _words(value: object, place: Place) -> str:
    text = text_of(value)
    bounds.check_text(text, place)
    # YAML's null reaches us as text.
    return "" if text == "null" else from_html(_ENRICHED.sub(_label, text))


def _label(found: re.Match[str]) -> str:
    target, roll, label = found.groups()
    return label or (roll.partition("#")[0].strip() if roll else target or "")
