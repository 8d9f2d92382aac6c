"""Finds the characters in a game's files that none of its fonts has."""

from collections.abc import Iterator
from typing import Any

from generator import files
from generator.errors import DicecupError, Place, Problem
from generator.game.model import Game
from generator.game.yaml_reader import KeyPath, read_yaml

#: Keys whose values name files, and are never printed.
_UNPRINTED = ("theme", "fallback_fonts", "include")
#: A game in a script that no font has would lack thousands.
_MOST = 200


def missing_glyphs(game: Game) -> list[Problem]:
    from generator.pdf.styles import Typefaces

    faces = Typefaces(game.theme)
    problems: list[Problem] = []
    try:
        for family in (*game.theme.fonts.values(), *game.theme.fallbacks):
            faces.load(family)
    except DicecupError as error:
        return list(error.problems)
    body = faces.style("body", {})
    for path in game.files:
        try:
            content = files.read_text(path)
            document = read_yaml(content, str(path))
        except DicecupError:
            continue  # the loader has reported it
        lines = content.split("\n")
        for where, text, is_key in _texts(document.data, ()):
            for word in () if text.isascii() or where[0] in _UNPRINTED else text.split():
                try:
                    faces.pieces(word, body)
                except DicecupError as error:
                    start = document.place(where, of_key=is_key)
                    problems += error.at(_find(word, lines, start)).problems
                if len(problems) > _MOST:
                    return problems
    return problems


def _find(word: str, lines: list[str], start: Place) -> Place:
    """A text may run over many lines from its `start`."""
    for number, line in enumerate(lines[start.line - 1 : start.line + _MOST], start.line):
        if (column := line.find(word, start.column - 1 if number == start.line else 0)) >= 0:
            return Place(start.file, number, column + 1)
    return start


def _texts(data: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str, bool]]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield (*path, key), key, True
            yield from _texts(value, (*path, key))
    elif isinstance(data, list):
        for at, value in enumerate(data):
            yield from _texts(value, (*path, at))
    elif isinstance(data, str) and path:
        yield path, data, False
