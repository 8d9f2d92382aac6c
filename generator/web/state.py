"""Everything that the page shows, and how it is written in the address."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from urllib.parse import urlencode

from generator import Printing, Reroll, Set
from generator.cast.model import Edit
from generator.errors import DicecupError, quoted
from generator.web.packing import damaged, pack, unpack

#: Python's HTTP server refuses a request line of 64 KB.
MOST_CHARACTERS = 60_000
OPTION = "option."


@dataclass(frozen=True)
class Table:
    """What decides who is in the cast."""

    seed: str
    players: int | None = None
    options: tuple[tuple[str, str], ...] = ()
    edits: tuple[Edit, ...] = ()
    #: A loaded cast file and its name.
    cast: bytes = b""
    cast_name: str = ""

    def edited(self, *edits: Edit) -> "Table":
        return replace(self, edits=(*self.edits, *edits))


@dataclass(frozen=True)
class View:
    """What is being looked at. It changes nothing that is printed."""

    recipe: str = ""
    seat: int = 1
    handout: str = ""
    #: The table last rolled, and how many rolls there have been.
    rolled: str = ""
    turn: int = 0
    dice: str = ""


@dataclass(frozen=True)
class State:
    table: Table
    paper: str = "a4"
    mono: bool = False
    #: The handouts in the kit, where they are not the game's own choice.
    only: tuple[str, ...] | None = None
    #: Fields, as RECIPE.SEAT.FIELD.
    locks: frozenset[str] = frozenset()
    view: View = field(default_factory=View)

    def printing(self) -> Printing:
        return Printing(self.paper, self.mono)

    def query(self) -> str:
        table, view = self.table, self.view
        edits = [[e.field, e.value] if isinstance(e, Set) else [e.field] for e in table.edits]
        entries = {
            "seed": table.seed,
            "players": table.players,
            "paper": self.paper,
            **{OPTION + name: value for name, value in table.options},
            "mono": int(self.mono),
            "only": ",".join(self.only or ()),
            "recipe": view.recipe,
            "seat": view.seat if view.seat > 1 else None,
            "handout": view.handout,
            "rolled": view.rolled,
            "turn": view.turn,
            "dice": view.dice,
            "locks": _pack_rows([sorted(self.locks)] if self.locks else []),
            "edits": _pack_rows(edits),
            "file": table.cast_name,
            "cast": pack(table.cast),
        }
        return urlencode({key: value for key, value in entries.items() if value}, safe=",")


def read_state(query: Mapping[str, str]) -> State:
    rows = _unpack_rows(query.get("edits", ""))
    if any(len(row) not in (1, 2) or "=" in row[0] for row in rows):
        raise damaged()
    cast = unpack(query.get("cast", ""))
    table = Table(
        seed=query.get("seed", ""),
        players=whole_number(query["players"]) if "players" in query else None,
        options=read_options(query),
        edits=tuple(Set(*row) if row[1:] else Reroll(*row) for row in rows),
        cast=cast,
        cast_name=file_name(query.get("file", "")) if cast else "",
    )
    view = View(
        recipe=query.get("recipe", ""),
        seat=whole_number(query.get("seat", "1")),
        handout=query.get("handout", ""),
        rolled=query.get("rolled", ""),
        turn=whole_number(query.get("turn", "0")),
        dice=query.get("dice", ""),
    )
    return State(
        table,
        paper=query.get("paper", "a4"),
        mono=query.get("mono") == "1",
        only=tuple(dict.fromkeys(query["only"].split(","))) if query.get("only") else None,
        locks=frozenset(one for row in _unpack_rows(query.get("locks", "")) for one in row),
        view=view,
    )


def read_options(entries: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    named = (key for key in entries if key.startswith(OPTION))
    return tuple(sorted((key.removeprefix(OPTION), entries[key]) for key in named))


def whole_number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise DicecupError(f"{quoted(text)} is not a whole number", "give one, such as 4")
    return int(text)


def file_name(name: str) -> str:
    """An upload's name without its folders. It is only ever shown, never opened."""
    last = re.split(r"[/\\]", name)[-1]
    return "".join(filter(str.isprintable, last))[-100:].strip() or "cast.yaml"


def _pack_rows(rows: list[list[str]]) -> str:
    return pack(json.dumps(rows, ensure_ascii=False).encode()) if rows else ""


def _unpack_rows(text: str) -> list[list[str]]:
    try:
        rows = json.loads(unpack(text) or b"[]")
        # Joining and encoding refuses whatever is not sound text.
        return [list(row) for row in rows if "".join(row).encode()]
    except (ValueError, TypeError, RecursionError) as error:
        raise damaged() from error
