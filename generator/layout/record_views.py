"""A rolled record, sorted into sections by the shape of its values, for any game's layouts."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from generator.cast.model import Cast
from generator.game import steps
from generator.game.model import Field, Game
from generator.game.wording import describe
from generator.sandbox.filters import signed
from generator.values import Record, details, label, plain

#: Longer text than this is a sentence, not an entry on a line.
_LINE = 34
#: A longer track is quicker to keep as a number.
_MARKS = 60
_TABLE_COLUMNS = 6
_ABREAST = 6
#: A few people settle each field's shape, so that one kit's sheets are alike.
_SAMPLE = 12
_SHARED = ("number", "track", "line", "prose")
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
    if isinstance(step, steps.Pick) and not step.where:
        if isinstance(step.choices, str) and not game.tables[step.choices].hidden:
            return plain(describe(step, game.tables))
        if isinstance(step.choices, steps.Table) and len(step.choices.rows) <= _ABREAST:
            text = plain(describe(step, game.tables))
            return text if len(text) <= 3 * _LINE else ""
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


def _kind(field: Field, values: Sequence[Any]) -> str:
    if all(isinstance(one, int) for one in values):
        return "track" if field.track and max(values, default=0) <= _MARKS else "number"
    if all(_is_numbers(one) for one in values) and not field.names_people:
        return "dots" if field.track else "stats"
    if all(_rows(one) for one in values) and not field.names_people:
        return "table"
    if field.has_parts or any(isinstance(one, list) for one in values):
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


def _entries(field: Field, kind: str, value: Any) -> list[Record]:
    def entry(name: str, one: Any) -> Record:
        detail = "" if field.names_people else details(one)
        return Record(label=name, value=one, detail=detail, second=None, marks=0, filled=0)

    if kind in ("stats", "dots") or (
        kind == "list" and field.has_parts and isinstance(value, dict)
    ):
        entries = [entry(label(key), one) for key, one in value.items()]
    elif kind == "list":
        entries = [entry("", one) for one in (value if isinstance(value, list) else [value])]
    elif kind == "table":
        entries = [entry("", one) for one in _rows(value)]
    else:
        entries = [entry(field.label, value)]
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
    sets = (fields[key] for key, kind in kinds.items() if kind in ("stats", "dots"))
    numbers = next((field.label for field in sets if not field.group), _NUMBERS)
    name, lines, singly = None, [], []
    kinds = _without_stray_boxes(fields, kinds, person)
    sections: dict[str, list[Record]] = {}
    for key, kind in kinds.items():
        field, value = fields[key], person[key]
        # A cast file may hold a value of another shape than the rest.
        if kind in ("stats", "dots", "track", "table") and not _suits(kind, value):
            kind = _kind(field, [value])
        entries = _entries(field, kind, value)
        if key == "name" and kind in ("line", "prose"):
            name = entries[0]
            continue
        singly.append(Record(kind=kind, label=field.label, entries=_entries(field, kind, value)))
        if kind == "line" and not field.group:
            lines += entries
        else:
            title = {"prose": _DETAILS, "list": field.label, "table": field.label}.get(
                kind, numbers
            )
            title = field.group or title
            run = Record(kind=kind, label="", second="", how="", entries=entries)
            if kind not in _SHARED:
                run |= {"label": field.label * (field.label != title), "how": how(field, game)}
            _add(run, sections.setdefault(title, []), kind == "stats" and _has_minus(field, game))
    shown = [Record(title=title, runs=runs) for title, runs in sections.items()]
    return Record(name=name, lines=lines, sections=shown, fields=singly)


def _without_stray_boxes(
    fields: Mapping[str, Field], kinds: Mapping[str, str], person: Record
) -> dict[str, str]:
    """A number that would have a row of boxes to itself goes on a line instead."""
    settled = dict(kinds)
    for group in {field.group for field in fields.values()}:
        members = [key for key in kinds if fields[key].group == group]
        lone = [key for key in members if kinds[key] == "number"]
        sets = [person[key] for key in members if kinds[key] == "stats"]
        is_full = any(_is_numbers(one) and len(one) + len(lone) > _ABREAST for one in sets)
        has_lines = bool(group) and any(kinds[key] == "line" for key in members)
        if (is_full and len(lone) <= 2) or (has_lines and len(lone) == 1):
            settled |= dict.fromkeys(lone, "line")
    return settled


def _has_minus(field: Field, game: Game) -> bool:
    """Whether it draws on a table of modifiers, whose other rows then want a plus."""
    names = {getattr(node, "choices", None) for node in steps.walk(field.step)}
    rows = (row.node for name in names if isinstance(name, str) for row in game.tables[name].rows)
    return any(isinstance(row, int) and row < 0 for row in rows)


def _add(run: Record, runs: list[Record], is_signed: bool) -> None:
    """Like fields share a run, and a second set of the same stats goes under the first."""
    labels = [entry["label"] for entry in run["entries"]]
    for earlier in (one for one in runs if one["kind"] == run["kind"]):
        if run["kind"] in _SHARED:
            earlier["entries"] += run["entries"]
            return
        is_twin = labels == [entry["label"] for entry in earlier["entries"]]
        if run["kind"] == "stats" and is_twin and run["label"] and not earlier["second"]:
            earlier["second"] = run["label"]
            for first, second in zip(earlier["entries"], run["entries"], strict=True):
                first["second"] = signed(second["value"]) if is_signed else second["value"]
            return
    runs.append(run)


def _suits(kind: str, value: Any) -> bool:
    if kind == "table":
        return bool(_rows(value))
    return isinstance(value, int) if kind == "track" else _is_numbers(value)
