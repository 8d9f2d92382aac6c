"""Imported tables as the text of a game file."""

from collections.abc import Callable, Container, Mapping, Sequence

import yaml

from generator import limits
from generator.importers import bounds, naming
from generator.importers.game_steps import step_for
from generator.importers.model import Row, Table
from generator.importers.rolls import written


class _Rows(list[tuple[object, object]]):
    """Pairs, not a dict, so that two rows on one number both reach the file."""


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    _Rows, lambda dumper, rows: dumper.represent_mapping("tag:yaml.org,2002:map", rows, False)
)


def _mapping(dumper: _Dumper, data: dict[str, object]) -> yaml.Node:
    in_braces = list(data) == ["pick"]
    return dumper.represent_mapping("tag:yaml.org,2002:map", data, in_braces)


_Dumper.add_representer(dict, _mapping)


def game_text(title: str, credits: Mapping[str, str], tables: Sequence[Table]) -> str:
    keys = naming.keys_for(tables)
    by_symbol = {(one.place.file, one.symbol): key for one, key in zip(tables, keys, strict=True)}
    head: dict[str, object] = {"format": 1, "title": title}
    if credits:
        head["credits"] = dict(credits)
    taken = set(keys)

    def entry(key: str, table: Table) -> str:
        keyed = _table(table, lambda symbol: by_symbol[table.place.file, symbol], taken)
        return _dumped({"tables": {key: keyed}}).removeprefix("tables:\n")

    entries = (entry(key, table) for key, table in zip(keys, tables, strict=True))
    text = _dumped(head) + "\ntables:\n" + "\n".join(entries)
    bounds.check(len(text.encode()), limits.FILE_BYTES, "bytes in a game file", None)
    return text


def _table(table: Table, key_of: Callable[[str], str], keys: Container[str]) -> dict[str, object]:
    def value(row: Row) -> object:
        if row.parts:
            return step_for(row.parts, key_of, keys)
        return {"name": row.text, "description": row.description} if row.description else row.text

    def roll(row: Row) -> object:
        return row.low if row.low == row.high else written(row.low, row.high)

    if table.symbol:
        # A grammar's rules are equally likely, and are easier to add to without numbers.
        body: dict[str, object] = {"rows": [value(row) for row in table.rows]}
    else:
        body = {"die": table.die, "rows": _Rows((roll(row), value(row)) for row in table.rows)}
    # For a bare symbol, the title that the key gives reads better.
    title = "" if table.symbol == naming.key_for(table.name) else table.name
    said = {"title": title, "note": table.note, "hidden": table.hidden}
    return {key: one for key, one in said.items() if one} | body


def _dumped(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 20)
