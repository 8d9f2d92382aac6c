"""Odds grids as templates see them, worked out exactly."""

from collections.abc import Mapping
from fractions import Fraction
from time import thread_time

from generator import dice, limits
from generator.errors import DicecupError
from generator.game.model import Axis, OddsGrid
from generator.sandbox.filters import percent
from generator.values import Record


def odds_views(grids: Mapping[str, OddsGrid]) -> Record:
    deadline = thread_time() + limits.ODDS_SECONDS
    views = Record()
    for name, grid in grids.items():
        try:
            views[name] = _view(grid, deadline)
        except DicecupError as error:
            raise error.at(grid.place) from error
    return views


def _settings(axis: Axis | None) -> dict[str, dict[str, dice.Expression]]:
    return {text: {axis.name: one} for text, one in axis.values.items()} if axis else {"": {}}


def _view(grid: OddsGrid, deadline: float) -> Record:
    def cell(values: Mapping[str, dice.Expression]) -> Record:
        if thread_time() > deadline:
            what = f"the game's odds take past the limit of {limits.ODDS_SECONDS} seconds"
            raise DicecupError(what, "use fewer rows, columns or dice")
        if grid.expression.is_comparison:
            chance = dice.chance(grid.expression, values, reroll_ties=grid.reroll_ties)
            return Record(text=percent(chance), value=chance)
        mean = dice.mean(grid.expression, values)
        tenths = int(abs(mean) * 10 + Fraction(1, 2))
        return Record(text=f"{'−' * (mean < 0 < tenths)}{tenths // 10}.{tenths % 10}", value=mean)

    columns = _settings(grid.columns)
    return Record(
        title=grid.title,
        note=grid.note,
        kind="chance" if grid.expression.is_comparison else "average",
        expression=grid.expression.text,
        reroll_ties=grid.reroll_ties,
        row_name=grid.rows.name if grid.rows else "",
        column_name=grid.columns.name if grid.columns else "",
        columns=list(columns),
        column_values=[one.text for one in grid.columns.values.values()] if grid.columns else [""],
        rows=[
            Record(
                label=text,
                value=next((one.text for one in row.values()), ""),
                cells=[cell(row | column) for column in columns.values()],
            )
            for text, row in _settings(grid.rows).items()
        ],
    )
