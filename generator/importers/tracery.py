"""Tracery grammars: each symbol is a table, and each #symbol# a roll on another."""

import re
from dataclasses import replace
from typing import Any

from generator import limits
from generator.errors import Place, quoted
from generator.importers import bounds, die
from generator.importers.cell_text import one_line, printable
from generator.importers.data_file import DataFile, text_of
from generator.importers.game_steps import MODIFIERS
from generator.importers.model import Reading, Reference, Row, Table

_PIECE = re.compile(r"\\(.)|#([^#\s\\\[\].]+(?:\.[^#\s\\\[\].]+){0,4})#|([^\\#]+|.)", re.S)
_ACTION = re.compile(r"(?<!\\)\[(?:[^\[\]\s:]{1,60}:|#)")
Grammar = dict[str, list[Row]]


def is_grammar(data: object) -> bool:
    """Names with their rules, which is also how people keep plain lists."""
    if not isinstance(data, dict) or not all(_rules(value) is not None for value in data.values()):
        return False
    return "origin" in data or any(isinstance(value, list) for value in data.values())


def read_tracery(reading: Reading, source: DataFile) -> None:
    grammar: Grammar = {}
    for key, value in source.data.items():
        place = source.place((key,))
        if rules := _rules(value):
            grammar[str(key)] = [Row(0, 0, rule, place) for rule in rules]
        else:
            reading.note(f"skipped {quoted(key)}, which has no rules", "add some", place)
    whole = source.place(())
    bounds.check(len(grammar), bounds.TABLES, "tables", whole)
    bounds.check(sum(map(len, grammar.values())), bounds.ROWS, "rows", whole)
    marks = sum(row.text.count("#") for rows in grammar.values() for row in rows)
    bounds.check(marks, bounds.GRAMMAR_MARKS, "# marks", whole)
    for rows in grammar.values():
        rows[:] = [replace(row, parts=_parts(reading, row, grammar)) for row in rows]
    endings = _without_loops(reading, grammar)
    for symbol, rows in (grammar | endings).items():
        numbered = tuple(replace(row, low=at, high=at) for at, row in enumerate(rows, 1))
        table = Table(one_line(symbol), die.flat(len(rows)), numbered, rows[0].place)
        reading.add(replace(table, symbol=symbol, hidden=symbol in endings))


def _rules(value: Any) -> list[str] | None:
    rules = value if isinstance(value, list) else [value]
    if any(rule is None or isinstance(rule, dict | list) for rule in rules):
        return None
    return [printable(rule) if isinstance(rule, str) else text_of(rule) for rule in rules]


def _parts(reading: Reading, row: Row, grammar: Grammar) -> tuple[str | Reference, ...]:
    bounds.check_text(row.text, row.place)
    if _ACTION.search(row.text):
        what = f"the rule {quoted(row.text)} stays as written, as [name:…] actions are not run"
        reading.note(what, "rewrite it in the game file, with a step's `with`", row.place)
        return ()
    parts: list[str | Reference] = []
    for escaped, tag, plain in _PIECE.findall(row.text):
        symbol, *modifiers = tag.split(".")
        if tag and symbol not in grammar:
            what = f"{quoted(f'#{tag}#')} stays as written, as there is no such symbol"
            reading.note(what, "add the symbol or mend its name", row.place)
        if not tag or symbol not in grammar:
            parts.append(escaped or plain or f"#{tag}#")
            continue
        for unknown in sorted(set(modifiers) - MODIFIERS.keys()):
            what = f"the modifier {quoted(unknown)} is left out"
            reading.note(what, f"use one of {', '.join(MODIFIERS)}", row.place)
        parts.append(Reference(symbol, tuple(one for one in modifiers if one in MODIFIERS)))
    return tuple(parts)


def _without_loops(reading: Reading, grammar: Grammar) -> Grammar:
    """Turn each roll that leads back to its own symbol to a table of that symbol's plain rules."""
    endings: Grammar = {}
    done: set[str] = set()

    def ending(part: Reference, place: Place) -> str | Reference:
        symbol = f"{part.table} (ending)"
        if symbol not in endings:
            rows = grammar[part.table]
            endings[symbol] = [row for row in rows if all(isinstance(p, str) for p in row.parts)]
            fate = "gives one of its plain rules" if endings[symbol] else "stays as written"
            what = f"{quoted(part.table)} leads back to itself, so the inner #{part.table}# {fate}"
            reading.note(what, "tables cannot loop, so write out any deeper levels", place)
        return replace(part, table=symbol) if endings[symbol] else f"#{part.table}#"

    def visit(symbol: str, trail: tuple[str, ...]) -> None:
        rows = grammar[symbol]
        bounds.check(len(trail), limits.NESTING, "symbols within one another", rows[0].place)
        for at, row in enumerate(rows):
            parts = list(row.parts)
            for index, part in enumerate(parts):
                if isinstance(part, Reference) and part.table in trail:
                    parts[index] = ending(part, row.place)
                elif isinstance(part, Reference) and part.table not in done:
                    visit(part.table, (*trail, part.table))
            rows[at] = replace(row, parts=tuple(parts))
        done.add(symbol)

    for symbol in sorted(grammar, key=lambda one: one != "origin"):
        if symbol not in done:
            visit(symbol, (symbol,))
    return {symbol: rows for symbol, rows in endings.items() if rows}
