"""CSV and its kin: commas, semicolons, tabs or pipes."""

import csv
import io
import re
from collections import Counter
from dataclasses import replace

from generator.errors import DicecupError, Place
from generator.importers import bounds, credits
from generator.importers.cell_text import from_plain
from generator.importers.grid import grid_of
from generator.importers.grid_tables import read_grid
from generator.importers.model import Reading
from generator.importers.rolls import spans
from generator.importers.setting import Setting

_SEPARATORS = "\t|;,"
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_COMMENTS = re.compile(
    r"(?:# (?i:exported|generated|created|date|version|source|author|licen[cs]e)\b.*\n)+"
)


def read_delimited(reading: Reading, text: str, setting: Setting, separator: str = "") -> None:
    # A pasted code fence and an exporter's comments are no rows. Their lines still count.
    text = _FENCE.sub("", text)
    if comments := _COMMENTS.match(text):
        for line in comments[0].splitlines():
            credits.take(reading, line.lstrip("# "))
        text = "\n" * comments[0].count("\n") + text[comments.end() :]
    # Excel's own way to name the separator.
    if declared := re.match(rf'(?i)"?sep=([{_SEPARATORS}])"?\n', text):
        separator, text = declared[1], text[declared.end() - 1 :]
    separator = separator or max(_SEPARATORS + "\x1f", key=lambda one: _fit(text, one))
    bounds.check(text.count(separator), bounds.STORED_CELLS, "stored cells", setting.place)
    records = _records(text, separator, setting.place.file)
    used = sum(len(row) - row.count("") for _, row in records)
    bounds.check(used, bounds.CELLS, "cells", setting.place)
    lines = [(place, [from_plain(cell) if cell else "" for cell in row]) for place, row in records]
    read_grid(reading, grid_of(lines), replace(setting, in_sheet=True))


def _fit(text: str, separator: str) -> tuple[int, float]:
    """The true separator frees the roll numbers, or gives every line the same cells."""
    sample = "\n".join(line[:2_000] for line in text.split("\n", 200)[:200])[:100_000]
    rows = [row for row in csv.reader(io.StringIO(sample), delimiter=separator) if any(row)]
    width, alike = Counter(map(len, rows)).most_common(1)[0] if rows else (0, 0)
    if width < 2 and not any(spans(row[0].strip()) for row in rows if len(row) > 1):
        # With no separator in sight, each line is one cell.
        return 0, 0.75 if separator == "\x1f" else 0.6 * any(len(row) > 1 for row in rows[:2])
    rolls = sum(any(spans(from_plain(cell)) for cell in row[:2]) for row in rows if len(row) > 1)
    if rolls > len(rows) / 2:
        return rolls, alike / len(rows)
    # Commas that are all followed by a space, and not on every line, are punctuation.
    punctuation = alike < len(rows) and not re.search(f"[{separator}](?! )", sample)
    return 0, 0 if punctuation else alike / len(rows) + 0.3


def _records(text: str, separator: str, file: str) -> list[tuple[Place, list[str]]]:
    # A quote that is never closed would swallow the rows after it.
    reader = csv.reader(io.StringIO(text + "\n\0"), delimiter=separator, skipinitialspace=True)
    records: list[tuple[Place, list[str]]] = []
    line = 1
    remedy = 'close it, or write a quote within a cell as ""'
    try:
        for row in reader:
            records.append((Place(file, line), row))
            line = reader.line_num + 1
    except csv.Error as error:
        what = "this cell is too long, or has a quote that is never closed"
        raise DicecupError(what, remedy, Place(file, line)) from error
    place, last = records.pop()
    if last != ["\0"]:
        raise DicecupError("this row has a quote that is never closed", remedy, place)
    return records
