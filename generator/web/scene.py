"""Works out what a game's page shows, and falls back on the last that was sound."""

from dataclasses import dataclass, replace

from generator import Cast, DicecupError, Game, roll
from generator.errors import Problem, find
from generator.game.model import CHARACTER, Handout
from generator.values import Value, as_value
from generator.web.memo import Memo
from generator.web.press import Press, Preview
from generator.web.shelf import Listing
from generator.web.state import State, View


@dataclass(frozen=True)
class Scene:
    game: Game
    cast: Cast
    #: The person whose fields are open; the recipe is empty in a game that has none.
    recipe: str
    seat: int
    handout: Handout
    #: How many characters a loaded cast brought; the table cannot be smaller.
    least_players: int
    preview: Preview | None = None
    #: The row just rolled on one of the game's tables.
    rolled: Value | None = None
    problems: tuple[Problem, ...] = ()
    #: The game is sound, but no longer allows something in the address.
    is_outgrown: bool = False


class Stage:
    def __init__(self, press: Press) -> None:
        self._press = press
        self._last_good: Memo[Scene] = Memo(64)

    def scene(self, listing: Listing, state: State) -> Scene:
        """Raises only if there is nothing at all to show."""
        key = (listing.slug, state.table, state.paper, state.mono)
        last = self._last_good.find(key)
        game = None
        try:
            game = listing.current().game
            scene = self._set(listing, state)
        except DicecupError as error:
            if last is None:
                raise
            return replace(last, problems=error.problems, is_outgrown=game is not None)
        try:
            seat = scene.seat if scene.handout.recipe == scene.recipe == CHARACTER else None
            preview = self._press.preview(listing, state, scene.handout.id, seat)
            return self._last_good.keep(key, replace(scene, preview=preview))
        except DicecupError as error:
            stale = last.preview if last and last.handout.id == scene.handout.id else None
            return replace(scene, preview=stale, problems=error.problems)

    def _set(self, listing: Listing, state: State) -> Scene:
        game, view = listing.current(state.table.options).game, state.view
        state.printing()
        for name in state.only or ():
            find(name, game.handouts, "handout")
        cast = self._press.deal(listing, state.table)
        recipes = (view.recipe, CHARACTER, *game.recipes)
        recipe = next((name for name in recipes if name in game.recipes), "")
        seat = max(1, min(view.seat, len(cast.people.get(recipe, ()))))
        saved = self._press.saved(state.table)
        least = len(saved.people.get(CHARACTER, ())) if saved else 0
        scene = Scene(game, cast, recipe, seat, _handout(game, view, recipe), least)
        if view.rolled not in game.tables:
            return scene
        try:
            return replace(scene, rolled=as_value(roll(game, view.rolled, seed=_draw(state))[0]))
        except DicecupError as error:
            return replace(scene, problems=error.problems)


def _draw(state: State) -> str:
    return f"{state.table.seed[:80]}/{state.view.turn}"


def _handout(game: Game, view: View, recipe: str) -> Handout:
    showing = (one for one in game.handouts.values() if recipe and one.recipe == recipe)
    return game.handouts.get(view.handout) or next(showing, game.handouts[game.kit[0]])
