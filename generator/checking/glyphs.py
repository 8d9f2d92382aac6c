"""Finds the characters in a game's files that none of its fonts has."""

from collections.abc import Iterator
from typing import Any

from generator import files
from generator.errors import DicecupError, Problem
from generator.game.model import Game
from generator.game.yaml_reader import KeyPath, read_yaml

#: Keys whose values name files, and are never printed.
_UNPRINTED = ("theme", "fallback_fonts", "include")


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
            document = read_yaml(files.read_text(path), str(path))
        except DicecupError:
            continue  # the loader has reported it
        for where, text, is_key in _texts(document.data, ()):
            try:
                for word in () if text.isascii() or where[0] in _UNPRINTED else text.split():
                    faces.pieces(word, body)
            except DicecupError as error:
                problems += error.at(document.place(where, of_key=is_key)).problems
    return problems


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
