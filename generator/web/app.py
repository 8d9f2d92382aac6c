"""The addresses that the page answers at."""

from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO

from flask import Flask, Response, abort, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from generator import DicecupError, dump_cast
from generator.cast.draws import settle_seed
from generator.errors import Problem, find
from generator.files import safe_stem
from generator.values import label, plain
from generator.web import guard, look, pages
from generator.web.actions import Actions
from generator.web.cast_view import other_parts
from generator.web.packing import MOST_BYTES
from generator.web.press import Press
from generator.web.scene import Stage
from generator.web.shelf import Listing, stock_shelf
from generator.web.state import MOST_CHARACTERS, State, read_options, read_state

_REFUSED = 422
_FOR_A_DAY = 24 * 60 * 60


def create_app(games: Sequence[str] = (), paper: str = "a4") -> Flask:
    """`games` join the bundled ones; `paper` is what a new table starts with."""
    app, site = Flask(__name__), _Site(games, paper)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES
    app.jinja_env.filters |= {"label": label, "plain": plain, "other_parts": other_parts}
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.before_request(guard.refuse_strangers)
    app.after_request(guard.add_headers)
    app.register_error_handler(DicecupError, _explain)
    app.register_error_handler(HTTPException, _turn_away)
    app.get("/")(site.home)
    app.get("/games/<slug>")(site.game)
    app.post("/games/<slug>")(site.act)
    app.get("/games/<slug>/kit.pdf")(site.download)
    app.get("/games/<slug>/cast.yaml")(site.cast_file)
    app.get("/games/<slug>/stamp")(site.stamp)
    app.get("/games/<slug>/look.css")(site.stylesheet)
    app.get("/games/<slug>/<any(cover, inside):which>.jpg")(site.thumbnail)
    app.get("/pictures/<digest>-<int:page>.jpg")(site.picture)
    app.get("/fonts/<name>.ttf")(_font)
    return app


class _Site:
    def __init__(self, games: Sequence[str], paper: str) -> None:
        self._shelf, self._paper = stock_shelf(games), paper
        self._press = Press()
        self._stage = Stage(self._press)

    def _listing(self, slug: str) -> Listing:
        return self._shelf.get(slug) or abort(404)

    def home(self) -> str:
        return pages.home_page(self._shelf.values())

    def game(self, slug: str) -> ResponseReturnValue:
        listing = self._listing(slug)
        state = read_state({"paper": self._paper, **request.args.to_dict()})
        if not state.table.seed:
            return _go_to(slug, replace(state, table=replace(state.table, seed=settle_seed(None))))
        return self._page(listing, state)

    def act(self, slug: str) -> ResponseReturnValue:
        listing, state, deed = self._listing(slug), read_state(request.args), "load"
        try:
            deed = request.form.get("do", "")
            after = Actions(self._press, listing, state).perform(request.form, request.files)
            if deed.startswith("set:"):
                self._check_it_prints(listing, state, after)
            return _go_to(slug, after)
        except RequestEntityTooLarge:
            what = f"this is over the page's limit of {MOST_BYTES >> 20} MB"
            refused = (Problem(what, "print a larger cast with dicecup kit --cast"),)
            return self._page(listing, state, refused, deed)
        except DicecupError as error:
            return self._page(listing, state, error.problems, deed)

    def _check_it_prints(self, listing: Listing, before: State, after: State) -> None:
        problems = self._stage.scene(listing, after).problems
        if problems and not self._stage.scene(listing, replace(before, view=after.view)).problems:
            # The fault is in what was typed, so the template's line would only mislead.
            raise DicecupError.of(replace(one, place=None) for one in problems)

    def _page(
        self, listing: Listing, state: State, refused: Sequence[Problem] = (), deed: str = ""
    ) -> ResponseReturnValue:
        stamp = listing.stamp(state.table.options)
        try:
            scene = self._stage.scene(listing, state)
        except DicecupError as error:
            return pages.trouble_page(error.problems, listing, stamp, state.query()), _REFUSED
        html = pages.game_page(listing, state, scene, stamp, refused, deed)
        return html, _REFUSED if refused else 200

    def download(self, slug: str) -> ResponseReturnValue:
        listing, state = self._listing(slug), read_state(request.args)
        try:
            game, one = listing.current(state.table.options).game, request.args.get("one")
            one = find(one, game.handouts, "handout") if one else None
            printout = self._press.printout(listing, state, (one,) if one else state.only)
        except DicecupError as error:
            return self._page(listing, state, error.problems)
        name = safe_stem(slug, one or "kit", printout.cast.seed) + ".pdf"
        return send_file(BytesIO(printout.pdf), as_attachment=True, download_name=name)

    def cast_file(self, slug: str) -> Response:
        listing, table = self._listing(slug), read_state(request.args).table
        if "loaded" in request.args and table.cast:
            name, content = table.cast_name, table.cast
        else:
            name, game = (
                safe_stem(slug, "cast", table.seed) + ".yaml",
                listing.current(table.options).game,
            )
            content = dump_cast(game, self._press.deal(listing, table)).encode()
        return send_file(BytesIO(content), "application/yaml", True, name)

    def stamp(self, slug: str) -> Response:
        stamp = self._listing(slug).stamp(read_options(request.args))
        return Response(stamp, mimetype="text/plain")

    def stylesheet(self, slug: str) -> Response:
        try:
            text = look.stylesheet(slug, self._listing(slug).current().game)
        except DicecupError:
            text = ""
        return Response(text, mimetype="text/css")

    def thumbnail(self, slug: str, which: str) -> ResponseReturnValue:
        try:
            picture = self._press.thumbnail(self._listing(slug), is_cover=which == "cover")
        except DicecupError:
            return redirect(url_for("static", filename="unprinted.svg"))
        return Response(picture, mimetype="image/jpeg")

    def picture(self, digest: str, page: int) -> Response:
        content = self._press.picture(digest, page, "large") or abort(404)
        return send_file(BytesIO(content), "image/jpeg", max_age=_FOR_A_DAY)


def _font(name: str) -> Response:
    return send_file(look.FONTS.get(name) or abort(404), "font/ttf", max_age=_FOR_A_DAY)


def _go_to(slug: str, state: State) -> ResponseReturnValue:
    query = state.query()
    if len(query) > MOST_CHARACTERS:
        what = "this is more than an address can hold"
        raise DicecupError(what, "shorten it, or print it with dicecup kit --cast")
    return redirect(f"{url_for('game', slug=slug)}?{query}", 303)


def _explain(error: DicecupError) -> ResponseReturnValue:
    return pages.trouble_page(error.problems), _REFUSED


def _turn_away(error: HTTPException) -> ResponseReturnValue:
    known = {404: "there is nothing at this address", 500: "dicecup has a fault of its own"}
    what = known.get(error.code or 0) or str(error.description).rstrip(".")
    return pages.trouble_page([Problem(what, "start from the list of games")]), error.code or 400
