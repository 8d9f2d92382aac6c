"""What each form does: one state in, the next state out."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from werkzeug.datastructures import FileStorage, MultiDict

from generator import DicecupError, Printing
from generator.cast.draws import settle_seed
from generator.errors import Place, find, quoted
from generator.game.model import CHARACTER
from generator.web import editing
from generator.web.locks import carry_over, values_of
from generator.web.press import Press
from generator.web.shelf import Listing
from generator.web.state import State, Table, file_name, read_options, whole_number


class Actions:
    def __init__(self, press: Press, listing: Listing, state: State) -> None:
        self._press, self._listing, self._state = press, listing, state
        self._deal = partial(press.deal, listing)

    def perform(self, form: MultiDict[str, str], uploads: Mapping[str, FileStorage]) -> State:
        """The form's `do` is a verb, then a colon and what it acts on."""
        verb, _, target = form.get("do", "").partition(":")
        state = self._state
        if verb == "mend":
            return self._mend()
        game = self._listing.current(state.table.options).game
        match verb:
            case "reroll":
                return self._at(editing.reroll_field(self._deal, game, state, target), target)
            case "rest":
                return editing.reroll_rest(self._deal, game, state, *_person(target))
            case "set":
                text = form.get("value", "")
                return self._at(editing.set_value(self._deal, state, target, text), target)
            case "lock":
                editing.check_field(self._deal, state.table, target)
                return replace(state, locks=state.locks ^ {target})
            case "everyone":
                return self._reseed(settle_seed(None))
            case "seed":
                return self._reseed(settle_seed(form.get("value", "")))
            case "settings":
                return self._settle(form)
            case "handouts":
                return self._choose(form.getlist("handout"))
            case "load":
                return self._load(uploads.get("cast"))
            case "person":
                return self._at(state, target)
            case "show":
                return self._show(find(target, game.handouts, "handout"))
            case "table":
                view = replace(state.view, rolled=target, turn=state.view.turn + 1)
                return replace(state, view=view)
            case "odds":
                dice = (target or form.get("value", "")).strip()
                return replace(state, view=replace(state.view, dice=dice))
        raise DicecupError(f"the page cannot do {quoted(verb)}", "reload it")

    def _at(self, state: State, address: str) -> State:
        """Turn to a person, and to a handout that shows them."""
        recipe, seat = _person(address)
        handouts = self._listing.current(state.table.options).game.handouts
        shown = handouts.get(state.view.handout)
        handout = shown.id if shown and shown.recipe == recipe else ""
        return replace(state, view=replace(state.view, recipe=recipe, seat=seat, handout=handout))

    def _show(self, handout: str) -> State:
        state = self._state
        recipe = self._listing.current(state.table.options).game.handouts[handout].recipe
        view = replace(state.view, handout=handout)
        if recipe and recipe != (view.recipe or CHARACTER):
            view = replace(view, recipe=recipe, seat=1)
        return replace(state, view=view)

    def _become(self, table: Table) -> State:
        """Another table, with what is locked brought along."""
        state = self._state
        game = self._listing.current(state.table.options).game
        table = carry_over(self._deal, game, state.table, table, state.locks)
        locks = state.locks.intersection(values_of(self._deal(table)))
        return replace(state, table=table, locks=locks)

    def _reseed(self, seed: str) -> State:
        table = self._state.table
        if seed == table.seed:
            return self._state
        game = self._listing.current(table.options).game
        players = min(max(self._deal(table).players, game.min_players), game.max_players)
        return self._become(Table(seed, players, table.options))

    def _settle(self, form: Mapping[str, str]) -> State:
        table = old = self._state.table
        offered = self._listing.current(table.options).game.options
        chosen = {
            name: value
            for name, value in read_options(form)
            if name not in offered or value != offered[name].chosen
        }
        table = replace(table, options=tuple(sorted((dict(table.options) | chosen).items())))
        players = whole_number(form["players"]) if "players" in form else None
        if players not in (None, self._deal(old).players):
            table = replace(table, players=players)
        state = (
            self._become(editing.still_valid(self._deal, table)) if table != old else self._state
        )
        paper = Printing(form.get("paper", state.paper)).paper
        return replace(state, paper=paper, mono="mono" in form)

    def _choose(self, names: list[str]) -> State:
        game = self._listing.current(self._state.table.options).game
        chosen = {find(name, game.handouts, "handout") for name in names}
        if not chosen:
            raise DicecupError("a kit needs at least one handout", "tick another first")
        only = tuple(name for name in game.handouts if name in chosen)
        return replace(self._state, only=None if only == game.kit else only)

    def _load(self, upload: FileStorage | None) -> State:
        if not upload:
            raise DicecupError("no file was chosen", "choose a saved cast")
        table = Table("", cast=upload.read(), cast_name=file_name(upload.filename or ""))
        saved = self._press.saved(table)
        if saved is None:
            raise DicecupError("this file is empty", "choose a saved cast", Place(table.cast_name))
        table = replace(table, seed=settle_seed(saved.seed), options=self._offered(saved.options))
        if seated := len(saved.people.get(CHARACTER, ())):
            game = self._listing.current(table.options).game
            if seated > game.max_players:
                what = f"this cast has {seated} characters, and a table seats {game.max_players}"
                remedy = "take some out, or print them all with dicecup make --cast"
                raise DicecupError(what, remedy, Place(table.cast_name))
            table = replace(table, players=max(seated, game.min_players))
        self._deal(table)
        return replace(self._state, table=table, locks=frozenset())

    def _offered(self, options: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
        offered = self._listing.current().game.options
        kept = (name for name in options if name in offered)
        return tuple(sorted((n, options[n]) for n in kept if options[n] in offered[n].choices))

    def _mend(self) -> State:
        """Keep as much of an address as the game, as it now is, allows."""
        state, game = self._state, self._listing.current().game
        players = state.table.players
        if players is not None:
            players = min(max(players, game.min_players), game.max_players)
        options = self._offered(dict(state.table.options))
        table = editing.still_valid(
            self._deal, replace(state.table, players=players, options=options)
        )
        only = tuple(name for name in state.only or () if name in game.handouts)
        return replace(state, table=table, only=only or None)


def _person(address: str) -> tuple[str, int]:
    recipe, seat = [*address.split("."), ""][:2]
    return recipe, whole_number(seat)
