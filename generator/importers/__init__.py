"""Other people's table files in; tables, notes and the text of a game file out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.errors import DicecupError, Place, Problem
from generator.importers import coverage, credits, formats, game_file, naming
from generator.importers.model import Reading, Table

__all__ = ["Imported", "import_tables"]


@dataclass(frozen=True)
class Imported:
    """`notes` tell what was skipped or assumed; `problems` are faults in the source's rows."""

    title: str
    credits: Mapping[str, str]
    tables: tuple[Table, ...]
    notes: tuple[Problem, ...]
    problems: tuple[Problem, ...]

    def to_json(self) -> list[dict[str, object]]:
        return [
            {
                "name": table.name,
                "die": table.die,
                "rows": [{"min": row.low, "max": row.high, "text": row.text} for row in table.rows],
            }
            for table in self.tables
            if not table.hidden
        ]

    def to_yaml(self) -> str:
        return game_file.game_text(self.title, self.credits, self.tables)


def import_tables(paths: Sequence[str | Path]) -> Imported:
    """Raises DicecupError if a file cannot be read, or if none of them holds a table."""
    sources = list(dict.fromkeys(map(Path, paths)))
    if not sources:
        raise DicecupError("there is nothing to import", "name one or more files")
    reading = Reading()
    for path in sources:
        _read(reading, path)
    if not reading.tables:
        raise DicecupError.of(reading.problems + reading.notes)
    tables = naming.with_distinct_names(reading.tables)
    problems = reading.problems + [one for table in tables for one in coverage.faults(table)]
    if len(sources) > 1:
        title = "Random tables"
    else:
        title = reading.title or (formats.title_of(sources[0]) if tables[1:] else tables[0].name)
    return Imported(
        title,
        credits.merged(reading.credits),
        tuple(tables),
        tuple(dict.fromkeys(reading.notes)),
        tuple(dict.fromkeys(problems)),
    )


def _read(reading: Reading, path: Path) -> None:
    before = len(reading.tables)
    formats.read_file(reading, path)
    found = reading.tables[before:]
    if not found:
        remedy = "a table needs a column of rolls, numbered lines, or one row on each line"
        reading.note("there is no table to roll on in this file", remedy, Place(str(path)))
    title = formats.title_of(path)
    reading.tables[before:] = [replace(one, section=one.section or title) for one in found]
