"""A rolled record, sorted into sections by the shape of its values, for any game's layouts."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from generator.cast.model import Cast
from generator.game import steps
from generator.game.model import Field, Game
from generator.game.wording import describe
from generator.values import Record, details, label, plain

#: Longer text than this is a sentence, not an entry on a line.
_LINE = 34
#: A longer track is quicker to keep as a number.
_MARKS = 60
_TABLE_COLUMNS = 6
#: A few people settle each field's shape, so that one kit's sheets are alike.
_SAMPLE = 12
_NUMBERS, _DETAILS = "Numbers", "Details"


def how(field: Field, game: Game) -> str:
    """How a player would roll the field, where a few words can say it."""
    step = field.step
    if isinstance(step, steps.Roll) and step.dice.has_dice and not step.count:
        text = re.sub(r"[^\W\d]\w*\.", "", step.dice.text).replace("_", " ")
        return re.sub(r"(?<=\d)x(?=\d)|\*", "×", text)
    if isinstance(step, steps.Spread):
        most = "" if step.most is None else f", at most {step.most} in each"
        return f"Share {step.points.text} points{most}"
    if isinstance(step, steps.Pick) and isinstance(step.choices, str) and not step.where:
        return "" if game.tables[step.choices].hidden else plain(describe(step, game.tables))
    return ""


def arranger(game: Game, cast: Cast) -> Callable[[str, Record], Record]:
    @cache
    def kinds(recipe: str) -> dict[str, str]:
        people = cast.people[recipe][:_SAMPLE]
        return {
            name: _kind(field, [one[name] for one in people])
            for name, field in game.recipes[recipe].items()
            if not field.hidden
        }

    return lambda recipe, person: _arrange(game, game.recipes[recipe], kinds(recipe), person)


def _is_numbers(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(one, int) for one in value.values())


def _names_people(field: Field) -> bool:
    return isinstance(field.step, steps.Pick) and bool(field.reads & {"others", "cast"})


def _kind(field: Field, values: Sequence[Any]) -> str:
    if all(isinstance(one, int) for one in values):
        return "track" if field.track and max(values, default=0) <= _MARKS else "number"
    if all(_is_numbers(one) for one in values) and not _names_people(field):
        return "dots" if field.track else "stats"
    if all(_rows(one) for one in values) and not _names_people(field):
        return "table"
    if any(isinstance(one, list) for one in values):
        return "list"
    return "prose" if any(len(plain(one)) > _LINE for one in values) else "line"


def _rows(value: Any) -> list[Record]:
    """Records that share their keys and hold no sentence, as the rows of a table."""
    if isinstance(value, dict) and all(isinstance(one, dict) for one in value.values()):
        value = [Record({"": label(key)} | one) for key, one in value.items()]
    if not (isinstance(value, list) and value and all(isinstance(one, dict) for one in value)):
        return []
    keys = list(value[0])
    is_even = 1 < len(keys) <= _TABLE_COLUMNS and all(list(one) == keys for one in value)
    is_short = all(len(plain(cell)) <= _LINE for one in value for cell in one.values())
    return value if is_even and is_short else []


def _entries(game: Game, field: Field, kind: str, value: Any) -> list[Record]:
    def entry(name: str, one: Any, hint: str = "") -> Record:
        detail = "" if _names_people(field) else details(one)
        return Record(label=name, value=one, detail=detail, how=hint, marks=0, filled=0)

    if kind in ("stats", "dots"):
        entries = [entry(label(key), one) for key, one in value.items()]
    elif kind == "list":
        entries = [entry("", one) for one in (value if isinstance(value, list) else [value])]
    elif kind == "table":
        entries = [entry("", one) for one in _rows(value)]
    else:
        entries = [entry(field.label, value, how(field, game))]
    for one in entries if kind in ("track", "dots") else ():
        number = min(max(one["value"], 0), _MARKS)
        most = min(field.bounds[1], 20) if field.bounds else 10
        if field.track is True and kind == "track":
            one["marks"] = number or max(most, 1)
        else:
            size = most if field.track is True else min(field.track, _MARKS)
            one |= {"marks": max(size, number, 1), "filled": number}
    return entries


def _arrange(
    game: Game, fields: Mapping[str, Field], kinds: Mapping[str, str], person: Record
) -> Record:
    kinds, name = dict(kinds), None
    if kinds.get("name") in ("line", "prose"):
        name = _entries(game, fields["name"], kinds.pop("name"), person["name"])[0]
    loose = {key: kind for key, kind in kinds.items() if not fields[key].group}
    numbers = next((fields[k].label for k in loose if loose[k] in ("stats", "dots")), _NUMBERS)
    lines: list[Record] = []
    sections: dict[str, dict[str, Record]] = {}
    for key, kind in kinds.items():
        field = fields[key]
        # A cast file may hold a value of another shape than the rest.
        if kind in ("stats", "dots", "track", "table") and not _suits(kind, person[key]):
            kind = _kind(field, [person[key]])
        entries = _entries(game, field, kind, person[key])
        if kind == "line" and key in loose:
            lines += entries
            continue
        is_shared = kind in ("number", "track", "line", "prose")
        title = {"prose": _DETAILS, "list": field.label, "table": field.label}.get(kind, numbers)
        title = field.group or title
        heading = "" if is_shared or field.label == title else field.label
        run = Record(
            kind=kind, label=heading, how="" if is_shared else how(field, game), entries=[]
        )
        runs = sections.setdefault(title, {})
        runs.setdefault(kind if is_shared else f".{key}", run)["entries"] += entries
    shown = [Record(title=title, runs=list(runs.values())) for title, runs in sections.items()]
    return Record(name=name, lines=lines, sections=shown)


def _suits(kind: str, value: Any) -> bool:
    if kind == "table":
        return bool(_rows(value))
    return isinstance(value, int) if kind == "track" else _is_numbers(value)
