"""Reads a recipe, and proves that each field uses only what comes before it."""

from collections.abc import Collection, Mapping
from contextlib import suppress

from generator import dice, limits
from generator.clock import tick
from generator.errors import DicecupError, Problem, quoted, suggest
from generator.game import steps
from generator.game.model import Field
from generator.game.references import AMBIENT_NAMES, References
from generator.game.schema import FieldSpec
from generator.game.source import Source
from generator.game.step_reader import StepReader
from generator.values import label


def read_recipe(
    source: Source, references: References, tables: Collection[str]
) -> dict[str, Field]:
    fields: dict[str, Field] = {}
    if not isinstance(source.data, dict) or not 0 < len(source.data) <= limits.FIELDS:
        what = f"a recipe needs from 1 to {limits.FIELDS} named fields"
        source.report(what, "write each as 'name: {pick: names}'")
        return fields
    reader = StepReader(tables, fields)
    for name, entry in source.entries():
        if "." in name or "=" in name:
            what = f"the field name {quoted(name)} holds a dot or an equals sign"
            entry.report(what, "rename it, and give it a label", at_key=True)
        spec = entry.read(FieldSpec) if isinstance(entry.data, dict) else FieldSpec()
        step = reader.step(entry, spec)
        needs = references.of(step)
        for used, place in needs.names.items():
            tick()
            if fault := _fault(used, fields, source.data, tables):
                source.problems.append(Problem(*fault, place))
        fields[name] = Field(
            name=name,
            step=step,
            label=spec.label or label(name),
            hidden=spec.hidden,
            group=spec.group,
            track=spec.track,
            place=entry.key_place,
            reads=frozenset(used.partition(".")[0] for used in needs.names),
            bounds=_bounds(step, fields),
            is_random=needs.is_random,
            is_unique=needs.is_unique,
        )
    return fields


def _fault(
    used: str, earlier: Mapping[str, Field], every: Collection[str], tables: Collection[str]
) -> tuple[str, str] | None:
    name, _, part = used.partition(".")
    if name in earlier:
        step = earlier[name].step
        if isinstance(step, steps.Spread) and part and part not in step.over:
            return f"{quoted(name)} has no {quoted(part)}", suggest(part, step.over)
        return None
    if name in AMBIENT_NAMES:
        return None
    if name in every:
        what = f"{quoted(name)} is used before it is rolled"
        return what, "a field sees only earlier fields: move it up, and break any cycle"
    if name in tables:
        return f"{quoted(name)} is a table, not a field", "pick from it in an earlier field"
    what = f"there is no table or earlier field {quoted(name)}"
    return what, suggest(name, [*earlier, *tables, *sorted(AMBIENT_NAMES)])


def _bounds(step: steps.Node, earlier: Mapping[str, Field]) -> tuple[int, int] | None:
    def of_name(name: str) -> tuple[int, int]:
        field = earlier.get(name.partition(".")[0])
        if field is None or field.bounds is None:
            raise LookupError(name)
        return field.bounds

    with suppress(LookupError, DicecupError):
        if isinstance(step, steps.Roll):
            return dice.bounds(step.dice, of_name)
        if isinstance(step, steps.Spread):
            points = dice.bounds(step.points, of_name)[1]
            return 0, points if step.most is None else min(points, step.most)
    return None
