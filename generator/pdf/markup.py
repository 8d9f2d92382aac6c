"""Reads page markup into boxes. Markup seen before gives the same box, with its layout done."""

import re
from collections.abc import Callable
from typing import Any
from xml.parsers import expat

from generator import limits
from generator.errors import DicecupError, Place, quoted, suggest
from generator.pdf import choices, grids, marks, overlay, runs, stacks, text
from generator.pdf.attributes import COLOURS, read_attributes
from generator.pdf.box import COMMON_ATTRIBUTES, Box
from generator.pdf.page import Page
from generator.pdf.pen import Press
from generator.pdf.repeats import REFERENCE, Repeats
from generator.pdf.typesetting import Inline

BOXES: dict[str, type[Box]] = {
    kind.__name__.lower(): kind
    for kind in (
        *(Page, overlay.Backdrop, overlay.Overlay, stacks.Column, stacks.Row),
        *(choices.Spare, choices.Either),
        *(grids.Grid, grids.Columns, runs.Flow, runs.Cards, runs.Card),
        *(text.Text, text.Field, text.Arc, marks.Art, marks.Die, marks.Track),
        *(marks.Bar, marks.Rule, marks.Fold, marks.Space, marks.Blank),
    )
}
_INLINE: dict[str, dict[str, Any]] = {
    "b": {"bold": True},
    "i": {"italic": True},
    "k": {"bold": True, "color": "accent"},
    "br": {},
    "span": {},
}
#: The attributes that each element takes.
ELEMENTS = {
    **{
        tag: frozenset(f"{COMMON_ATTRIBUTES} {kind.attributes}".split())
        for tag, kind in BOXES.items()
    },
    **{tag: frozenset(text.STYLE_ATTRIBUTES.split() if tag == "span" else ()) for tag in _INLINE},
}
_ONLY_IN = {Page: "", overlay.Backdrop: "page", runs.Flow: "page", runs.Cards: "page"}
_ONLY_IN[runs.Card] = "cards"
#: The attribute in which the layout stage notes each element's template and line.
_ORIGIN = "_"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_REMEMBERED = 4000


class MarkupReader:
    def __init__(self, press: Press, locate: Callable[[str], Place | None]) -> None:
        self._press, self._locate = press, locate
        self._repeats = Repeats()
        # Two generations: what keeps coming back stays, and one page's own text is let go.
        self._recent: dict[tuple[Any, ...], Box | Inline] = {}
        self._older: dict[tuple[Any, ...], Box | Inline] = {}
        self._attributes: dict[tuple[Any, ...], dict[str, Any]] = {}

    def read(self, markup: str) -> list[Page]:
        if markup.count("<") > 2 * limits.MARKUP_ELEMENTS:
            what = f"the template gives over the limit of {limits.MARKUP_ELEMENTS:,} elements"
            raise DicecupError(what, "print fewer things at once")
        if len(self._recent) > _REMEMBERED:
            self._older, self._recent, self._attributes = self._recent, {}, {}
        markup, is_studied = self._repeats.shorten(markup)
        if found := _NOT_XML.search(markup):
            what = f"the text holds the control character U+{ord(found[0]):04X}"
            raise DicecupError(what, "delete it")
        source = f"<{_ORIGIN}>{markup}</{_ORIGIN}>".encode()
        starts: list[int] = []
        spans: list[tuple[int, int, Box]] = []
        # Each open element's attributes and then its content, end to end; and where each begins.
        parts: list[Any] = [()]
        opened = [0]
        recent = self._recent

        def start(_tag: str, attributes: list[str]) -> None:
            if len(opened) > limits.NESTING:
                what = f"elements are nested past the limit of {limits.NESTING}"
                raise DicecupError(what, "flatten them", self._origin(attributes))
            opened.append(len(parts))
            parts.append(tuple(attributes))
            if is_studied:
                starts.append(parser.CurrentByteIndex)

        def end(tag: str) -> None:
            at = opened.pop()
            element: Box | Inline | None
            element = self._repeats.box(parts[at][-1]) if tag == REFERENCE and parts[at] else None
            if element is None:
                key: tuple[Any, ...] = (tag, *parts[at:])
                element = recent.get(key)
                if element is None:
                    element = self._older.get(key) or self._build(tag, key[1], key[2:])
                    recent[key] = element
            if isinstance(element, Box):
                element.uses += 1
                if is_studied and tag != _ORIGIN:
                    spans.append((starts[-1], parser.CurrentByteIndex, element))
            if is_studied:
                starts.pop()
            parts[at:] = (element,)

        parser = expat.ParserCreate()
        parser.ordered_attributes = parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = parts.append
        try:
            parser.Parse(source, True)
        except expat.ExpatError as error:
            line = markup.split("\n")[error.lineno - 1 :][:1] or [""]
            near = re.sub(rf' {_ORIGIN}="[^"]*"', "", line[0])
            what = f"the markup is not well formed ({expat.ErrorString(error.code)}) near"
            remedy = "close every element, quote every attribute, and write & as &amp;"
            origins = re.findall(rf' {_ORIGIN}="([^"]*)"', line[0])
            place = self._locate(origins[0]) if origins else self._origin(parts[opened[-1]])
            raise DicecupError(f"{what} {quoted(near)}", remedy, place) from error
        finally:
            # The handlers and the parser hold each other, and with them this page's markup.
            parser.StartElementHandler = parser.EndElementHandler = None
        if is_studied:
            self._repeats.study(source, spans)
        return list(parts[1].children)

    def _origin(self, attributes: Any) -> Place | None:
        return self._locate(attributes[1]) if attributes and attributes[0] == _ORIGIN else None

    def _build(self, tag: str, flat: tuple[str, ...], content: tuple[Any, ...]) -> Box | Inline:
        place = self._origin(flat)
        try:
            if tag == _ORIGIN:
                return stacks.Column(self._press, {}, _boxes("", content), place)
            given = self._read_attributes(tag, flat)
            if tag in _INLINE:
                return Inline(_INLINE[tag] | given, None if tag == "br" else _words(tag, content))
            kind = BOXES[tag]
            children = _words(tag, content) if kind.holds == "text" else _boxes(tag, content)
            if children and kind.holds == "nothing":
                raise DicecupError(f"<{tag}> can hold nothing", f"write it as <{tag} …/>")
            return kind(self._press, given, children, place)
        except DicecupError as error:
            raise error.at(place) from None

    def _read_attributes(self, tag: str, flat: tuple[str, ...]) -> dict[str, Any]:
        if (tag, flat) not in self._attributes:
            if tag not in ELEMENTS:
                raise DicecupError(f"there is no element <{tag}>", suggest(tag, ELEMENTS))
            texts = dict(zip(flat[::2], flat[1::2], strict=True))
            texts.pop(_ORIGIN, None)
            given = read_attributes(tag, texts, ELEMENTS[tag])
            for name in COLOURS:
                if given.get(name, "none") != "none":
                    self._press.palette.operator(given[name], "fill")
            self._attributes[tag, flat] = given
        return self._attributes[tag, flat]


def _words(tag: str, content: tuple[Any, ...]) -> tuple[Any, ...]:
    for item in content:
        if isinstance(item, Box):
            what = f"<{tag}> holds text, not <{type(item).__name__.lower()}>"
            raise DicecupError(what, "put the two side by side in a <row>", item.place)
    return content


def _boxes(tag: str, content: tuple[Any, ...]) -> list[Box]:
    boxes = []
    for item in content:
        if type(item) is str and item.isspace():
            continue
        if isinstance(item, Box):
            parent = _ONLY_IN.get(type(item))
            if (parent is not None and parent != tag) or (not tag and parent is None):
                name = type(item).__name__.lower()
                where = f"directly inside <{parent or 'page'}>" if parent != "" else "at the top"
                raise DicecupError(f"<{name}> is out of place", f"put it {where}", item.place)
            boxes.append(item)
        else:
            shown = "a phrase" if isinstance(item, Inline) else quoted(item)
            raise DicecupError(f"{shown} stands outside any text", "put it in <text> in a <page>")
    return boxes
