"""Datasworn oracles and truths, in the 0.0.10 and 0.1 schemas."""

import re
from functools import reduce
from operator import getitem
from typing import Any

from generator.errors import quoted
from generator.importers import die
from generator.importers.assemble import Caption, add_numbered
from generator.importers.cell_text import MarkdownWords
from generator.importers.data_file import DataFile, Path, text_of, whole_number
from generator.importers.model import Credit, Reading, Row


def is_datasworn_table(value: dict[Any, Any]) -> bool:
    rows = value.get(_rows_key(value))
    return isinstance(rows, list) and any(isinstance(row, dict) and _span(row) for row in rows)


def read_datasworn(reading: Reading, source: DataFile, file_title: str) -> None:
    if isinstance(source.data, dict):
        reading.title = reading.title or text_of(source.data.get("title"))
        reading.credits.append(_credit(source.data))
    unmarked = MarkdownWords(source.place(()).file)

    def words(value: object) -> str:
        # An embedded table is imported as a table of its own.
        return unmarked(re.sub(r"\{\{table(?:_columns)?[:>][^{}]*\}\}", "", text_of(value)))

    for path, table in source.mappings(is_datasworn_table):
        if isinstance(table.get("_source"), dict):
            reading.credits.append(_credit(table["_source"]))
        name, section = _names(source, path, table, file_title)
        formula = text_of(table.get("dice"))
        dice = (die.tidy(formula),) if formula else ()
        caption = Caption(name, source.place(path), words(table.get("summary")), section, dice)
        rows = []
        for at, row in enumerate(table[_rows_key(table)]):
            # A row with no numbers is a subheading, or a result that this column never gives.
            if isinstance(row, dict) and (span := _span(row)):
                keys = ("text", "result", "summary", "text2", "text3", "description")
                text, *more = [said for key in keys if (said := words(row.get(key)))] or [""]
                place = source.place((*path, _rows_key(table), at))
                rows.append(Row(*span, text, place, " ".join(more)))
        add_numbered(reading, caption, rows)
    for path, site in source.mappings(lambda one: bool({"dangers", "denizens"} & one.keys())):
        if isinstance(site.get("dangers") or site.get("denizens"), list):
            what = (
                f"skipped {quoted(text_of(site.get('name')))}, whose rows are part of a delve site"
            )
            reading.note(what, "only oracles and truths are imported", source.place(path))


def _rows_key(table: dict[Any, Any]) -> str:
    return "options" if "options" in table else "rows"


def _span(row: dict[Any, Any]) -> tuple[int, int] | None:
    roll = row["roll"] if isinstance(row.get("roll"), dict) else row
    low, high = whole_number(roll.get("min")), whole_number(roll.get("max"))
    return None if low is None or high is None or low > high else (low, high)


def _names(source: DataFile, path: Path, table: dict[Any, Any], file_title: str) -> tuple[str, str]:
    """A column, such as 'Likely', means nothing without the table that it is part of."""
    owners = (reduce(getitem, path[:length], source.data) for length in range(len(path)))
    above = [name for one in owners if isinstance(one, dict) and (name := text_of(one.get("name")))]
    above = [name.removesuffix(" Oracles") for name in above]
    name = text_of(table.get("name"))
    if not name:
        return (above[-1] if above else file_title), ""
    if above and text_of(table.get("oracle_type")).startswith("column"):
        return f"{above[-1]} ({name})", "".join(above[-2:-1])
    return name, "".join(above[-1:])


def _credit(source: dict[Any, Any]) -> Credit:
    authors = source["authors"] if isinstance(source.get("authors"), list) else []
    names = [text_of(one.get("name") if isinstance(one, dict) else one) for one in authors]
    where = ", ".join(filter(None, (text_of(source.get(key)) for key in ("title", "url"))))
    return Credit(", ".join(names), where, text_of(source.get("license")))
