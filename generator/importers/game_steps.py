"""A row that rolls on other tables, as a step of the game file."""

import re
from collections.abc import Callable, Container
from itertools import count, groupby

from generator.importers.model import Reference

_AFTER_CONSONANT = "X[-1:] == 'y' and X[-2:-1] not in 'aeiou'"
# Tracery's modifiers as Jinja, in which X is the rolled text.
MODIFIERS = {
    "a": "X | a",
    "capitalize": "X | sentence",
    "capitalizeAll": "X.split(' ') | map('sentence') | join(' ')",
    "uppercase": "X | upper",
    "lowercase": "X | lower",
    "s": f"X[:-1] ~ 'ies' if {_AFTER_CONSONANT} else X ~ ('es' if X[-1:] in 'shx' else 's')",
    "ed": f"X[:-1] ~ 'ied' if {_AFTER_CONSONANT} else X ~ ('d' if X[-1:] == 'e' else 'ed')",
}


def step_for(
    parts: tuple[str | Reference, ...], key_of: Callable[[str], str], tables: Container[str]
) -> object:
    if all(isinstance(part, str) for part in parts):
        return "".join(map(str, parts))
    if isinstance(parts[0], Reference) and len(parts) == 1 and not parts[0].modifiers:
        return {"pick": key_of(parts[0].table)}
    rolled: dict[str, dict[str, str]] = {}
    numbers = count(1)

    def named(table: str, step: dict[str, str]) -> str:
        # A name that is also a table's would hide that table from a later pick.
        name = next(one for number in numbers if (one := f"{table}_{number}") not in tables)
        rolled[name] = step
        return name

    def filled_in(part: Reference) -> str:
        table = key_of(part.table)
        value = named(table, {"pick": table})
        for modifier in part.modifiers:
            if MODIFIERS[modifier].startswith("X | "):
                value += MODIFIERS[modifier].removeprefix("X")
            else:
                word = f"({value})" if "|" in value else value
                value = named(
                    table, {"text": f"{{{{ {MODIFIERS[modifier].replace('X', word)} }}}}"}
                )
        return f"{{{{ {value} }}}}"

    text = ""
    for plain, run in groupby(parts, key=lambda part: isinstance(part, str)):
        pieces = "".join(part if isinstance(part, str) else filled_in(part) for part in run)
        text += re.sub(r"\{(?=[{%#]|\Z)", "{{ '{' }}", pieces) if plain else pieces
    return {"text": text, "with": rolled}
