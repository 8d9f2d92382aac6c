"""Rolls a game many times, and lays out each handout on both papers."""

from dataclasses import dataclass, replace
from math import floor

from generator.build import Job
from generator.cast.deal import cast_of, roll_table
from generator.cast.dealer import Dealer
from generator.cast.longest import LongestRoller
from generator.cast.model import Cast
from generator.cast.roller import Roller
from generator.errors import DicecupError, Problem
from generator.game.model import Game, Handout
from generator.paper import PAPERS, Printing

_SEEDS = 12
_ROLLS = 200
_LONGEST = "longest"


@dataclass(frozen=True)
class Fitting:
    handout: str
    paper: str
    fits: bool
    #: The least height, in millimetres, left on its fullest page when tightened all the way.
    #: None where it runs on over pages.
    spare: float | None
    pages: int

    def __str__(self) -> str:
        if not self.fits:
            verdict = "cannot be printed"
        elif self.spare is None:
            verdict = f"fits, on {self.pages} page{'s' * (self.pages != 1)} at most"
        else:
            verdict = f"fits, with {max(floor(self.spare), 0)} mm to spare"
        return f"{self.handout:<12} {self.paper.capitalize():<7} {verdict}"


def try_game(game: Game, problems: list[Problem], thorough: bool) -> list[Fitting]:
    casts = _casts(game, problems, thorough)
    fittings = []
    for paper in PAPERS if casts else ():
        job = Job(game, "Trial", "trial", Printing(paper))
        fittings += [_try(job, one, paper, casts, problems) for one in game.handouts.values()]
    return sorted(fittings, key=lambda one: list(game.handouts).index(one.handout))


def _casts(game: Game, problems: list[Problem], thorough: bool) -> list[Cast]:
    sizes = (game.max_players, game.min_players, game.default_players)
    seeds = range(1, 1 + (_SEEDS if thorough and game.recipes else 1))
    deals = [(f"trial-{at}", sizes[at % 3], Roller) for at in seeds]
    casts = []
    try:
        for seed, players, roller in (*deals, (_LONGEST, game.max_players, LongestRoller)):
            casts.append(cast_of(Dealer(game, seed, players, {}, game.spares, roller), ()))
        Dealer(game, "trial", None, dict.fromkeys(game.recipes, _ROLLS), 0)
    except DicecupError as error:
        problems += error.problems
    for name in game.tables if thorough else ():
        try:
            roll_table(game, name, 20, "trial")
        except DicecupError as error:
            problems += error.problems
    return casts


def _try(
    job: Job, handout: Handout, paper: str, casts: list[Cast], problems: list[Problem]
) -> Fitting:
    spares, pages = [], 0
    trials = [(cast, False) for cast in casts] + [(casts[0], True)] * bool(handout.recipe)
    for cast, blank in trials:
        try:
            section = job.add(handout, cast, blank, measure_spare=True)
        except DicecupError as error:
            how = "the longest rows and" if cast.seed == _LONGEST else f"--seed {cast.seed}"
            how = "--blank" if blank else f"{how} --players {cast.players}"
            known = {one.place for one in problems}
            problems += (
                replace(one, what=f"{one.what} ({handout.id} on {paper.capitalize()}, with {how})")
                for one in error.problems
                if one.place not in known
            )
            return Fitting(handout.id, paper, False, None, 0)
        spares += [leaf.spare for leaf in job.document.leaves if leaf.spare is not None]
        pages = max(pages, section.pages)
        job.document.leaves.clear()
        # What runs on over pages and prints no recipe cannot be tipped over by a roll.
        if not (spares or handout.recipe):
            break
    return Fitting(handout.id, paper, True, min(spares, default=None), pages)
