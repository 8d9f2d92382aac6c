"""What every reader gives: tables of rows, each with the place it came from."""

from dataclasses import dataclass, field

from generator.errors import Place, Problem, quoted
from generator.importers import bounds


@dataclass(frozen=True)
class Reference:
    """A roll on another table of the same file, inside a row's text."""

    table: str
    modifiers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Row:
    low: int
    high: int
    text: str
    place: Place
    description: str = ""
    # The text in pieces, when it is to be put together at each roll.
    parts: tuple[str | Reference, ...] = ()


@dataclass(frozen=True)
class Table:
    name: str
    die: str
    rows: tuple[Row, ...]
    place: Place
    note: str = ""
    # What it stands under, to tell it from others of its name.
    section: str = ""
    # What a Reference calls it.
    symbol: str = ""
    hidden: bool = False


@dataclass(frozen=True)
class Credit:
    author: str = ""
    source: str = ""
    licence: str = ""


@dataclass
class Reading:
    """What has been found so far, over all the files."""

    tables: list[Table] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    credits: list[Credit] = field(default_factory=list)
    title: str = ""
    row_count: int = 0
    # Skipped grids count too, as they take as long to read.
    grid_count: int = 0
    dice: set[str] = field(default_factory=set)

    def add(self, table: Table) -> None:
        self.tables.append(table)
        self.row_count += len(table.rows)
        bounds.check(len(self.tables), bounds.TABLES, "tables", table.place)
        bounds.check(len(table.rows), bounds.TABLE_ROWS, "rows in one table", table.place)
        bounds.check(self.row_count, bounds.ROWS, "rows", table.place)
        # Each die other than a plain one has its odds worked out.
        self.dice |= {table.die} if not table.die[1:].isdigit() else set()
        bounds.check(len(self.dice), bounds.DICE, "different dice formulas", table.place)
        for row in table.rows:
            bounds.check_text(row.text + row.description, row.place)

    def note(self, what: str, remedy: str, place: Place) -> None:
        self.notes.append(Problem(what, remedy, place))

    def left_out(self, text: str, place: Place) -> None:
        what = f"{quoted(text)} has no roll and is left out"
        self.note(what, "if it is a row, give it a number", place)
