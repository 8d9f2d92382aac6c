"""A grid's result columns as rows: each column is a table, unless it describes the one before."""

from collections.abc import Sequence

from generator.importers import labels
from generator.importers.grid import Cell
from generator.importers.model import Row
from generator.importers.rolls import DASHES


def by_table(header: Sequence[str]) -> list[list[int]]:
    tables: list[list[int]] = []
    for at, label in enumerate(header):
        if tables and labels.names_detail(label):
            tables[-1].append(at)
        else:
            tables.append([at])
    return tables


def result_row(cells: Sequence[Cell], header: Sequence[str], columns: Sequence[int]) -> Row:
    """Not yet numbered. Details follow the result, as in 'Rope: Fifty feet (Cost: 1 gp)'."""
    first = cells[columns[0]]
    text, _, description = first.text.partition(" ### ")
    for at in columns[1:]:
        detail = cells[at].text
        if not detail.strip(DASHES):
            continue
        if not text or labels.names_prose(header[at]):
            text = f"{text}{' ' if text[-1] in '.:!?' else ': '}{detail}" if text else detail
        else:
            text += f" ({header[at]}: {detail})"
    return Row(0, 0, text, first.place, description)
