"""Everything that can be wrong with a game, found at once."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from generator.build import PRESS_LOCK
from generator.checking.glyphs import missing_glyphs
from generator.checking.trials import Fitting, try_game
from generator.errors import DicecupError, Place, Problem
from generator.game.loader import read_game
from generator.game.model import Game
from generator.layout.odds_views import odds_views
from generator.layout.templates import Templates


@dataclass(frozen=True)
class Report:
    problems: tuple[Problem, ...]
    #: How each handout fared on each paper. Empty if the game could not be tried.
    fittings: tuple[Fitting, ...] = ()


def check(game: str | Path, options: Mapping[str, str] | None = None) -> Report:
    """Check a game under the given options or, without any, under each choice in turn."""
    try:
        loaded, problems = read_game(game, options or {})
    except DicecupError as error:
        return Report(error.problems)
    with PRESS_LOCK:
        problems += missing_glyphs(loaded)
        problems += Templates(loaded).syntax_problems()
        try:
            odds_views(loaded.odds)
        except DicecupError as error:
            problems += error.problems
        fittings = [] if problems else try_game(loaded, problems, thorough=True)
        for other in () if options or problems else _other_choices(loaded):
            variant, found = read_game(game, other)
            problems += found
            if not found:
                try_game(variant, problems, thorough=False)
    ordered = sorted(dict.fromkeys(problems), key=lambda one: one.place or Place(""))
    return Report(tuple(ordered), tuple(fittings))


def _other_choices(game: Game) -> list[dict[str, str]]:
    return [{name: one} for name, option in game.options.items() for one in option.choices[1:]]
