"""Pictures, dice, tracks, gauges and lines."""

from math import ceil

from generator.errors import DicecupError
from generator.pdf import shapes
from generator.pdf.box import Box, offset
from generator.pdf.fitting import DESIGNED, SMALLEST_TYPE, Fit
from generator.pdf.pen import Pen
from generator.pdf.typesetting import POINT, Paragraph

#: Which of a face's nine spots have a pip, counted across and down.
_PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}


def centred_text(
    pen: Pen, text: str, at: tuple[float, float], room: float, **style: object
) -> None:
    faces = pen.press.faces
    words = Paragraph([text], faces.style("body", style), faces)
    lines, _ = words.shrunk_to(1, SMALLEST_TYPE, room, DESIGNED)
    for number, line in enumerate(lines):
        piece, size = line.pieces[0]
        drop = piece.face.cap_height / 2 + number - (len(lines) - 1) / 2
        pen.text(line, at[0] - line.width / 2, at[1] + drop * size * POINT)


class Art(Box):
    attributes = "src color stretch align valign"

    def prepare(self) -> None:
        if "src" not in self.given:
            raise DicecupError("<art> has no src", 'name its SVG, as src="art/map.svg"')
        self.aspect = self.press.gallery.aspect(self.given["src"])
        self._stretches = self.given.get("stretch", False)

    @property
    def has_own_width(self) -> bool:
        return "h" in self.given and not (self.grow or self._stretches)

    def content_width(self, fit: Fit) -> float:
        top, _, bottom, _ = self.padding(fit)
        return max(self.least_height(fit) - top - bottom, 0) * self.aspect

    def content_height(self, w: float, fit: Fit) -> float:
        is_free = "h" in self.given or self._stretches or (self.grow and "w" not in self.given)
        return 0 if is_free else w / self.aspect

    def paint(self, pen: Pen, w: float, h: float, fit: Fit) -> None:
        width = w if self._stretches else min(w, h * self.aspect)
        height = h if self._stretches else width / self.aspect
        x = offset(self.given.get("align", "center"), w - width)
        y = offset(self.given.get("valign", "middle"), h - height)
        if width > 0.1 and height > 0.1:
            src, colour = self.given["src"], self.given.get("color", "ink")
            pen.transform(*self.press.gallery.placed(src, colour, x, y, width, height))


class Die(Box):
    attributes = "face size color hidden"

    @property
    def has_own_width(self) -> bool:
        return True

    def content_width(self, fit: Fit) -> float:
        return float(self.given.get("size", 6))

    def content_height(self, w: float, fit: Fit) -> float:
        return self.content_width(fit)

    def content_baseline(self, w: float, fit: Fit) -> float:
        return self.content_width(fit) * 0.82

    def decorate(self, pen: Pen, w: float, h: float) -> None:
        """Its fill and stroke are the die's own."""

    def paint(self, pen: Pen, w: float, h: float, fit: Fit) -> None:
        size, given = self.content_width(fit), self.given
        hidden = given.get("hidden", False)
        colour = given.get("color", "accent" if hidden else "ink")
        body = shapes.outline((w - size) / 2, (h - size) / 2, size, size, "round", size * 0.18)
        fill = given.get("fill", colour if hidden else "paper")
        line = given.get("line", min(0.35 + size * 0.06, 1.1))
        pen.path(body, fill, given.get("stroke", colour), line, given.get("dash", ()))
        face = "?" if hidden else given.get("face", "")
        if face in _PIPS:
            spots = (divmod(int(spot), 3) for spot in _PIPS[face])
            step, radius = size * 0.255, size * 0.095
            pips = [
                shapes.circle(w / 2 + (across - 1) * step, h / 2 + (down - 1) * step, radius)
                for down, across in spots
            ]
            pen.path(" ".join(pips), colour)
        elif face:
            style = {"size": max(size * 1.8, SMALLEST_TYPE), "color": "paper" if hidden else colour}
            centred_text(pen, face, (w / 2, h / 2), size * 0.88, bold=True, **style)


class Track(Box):
    attributes = "count filled size gap per-row numbered start mark filled-mark color spread"
    _NUMBER_BAND = 3.4

    def prepare(self) -> None:
        given = self.given
        self._count: int = given.get("count", 1)
        self._across: int = min(given.get("per-row") or self._count, self._count) or 1
        self._size: float = given.get("size", 5)
        self._gap: float = given.get("gap", 1)
        self._mark: str = given.get("mark", "box")
        self._tall = self._size / (self.press.gallery.aspect(self._mark) if self._is_art else 1)
        self._pitch = self._tall + self._gap + self._NUMBER_BAND * given.get("numbered", False)
        if given.get("filled", 0) > self._count:
            what = f"a track of {self._count} marks cannot show {given['filled']}"
            raise DicecupError(what, "give it more marks, or the field a lower value")

    @property
    def _is_art(self) -> bool:
        return self._mark not in ("box", "circle")

    @property
    def has_own_width(self) -> bool:
        return not self.given.get("spread")

    def content_width(self, fit: Fit) -> float:
        return self._across * (self._size + self._gap) - self._gap

    def content_height(self, w: float, fit: Fit) -> float:
        least = self.content_width(fit) if self.has_own_width else self._across * self._size
        if least > w + 0.1:
            raise self.too_wide(least - w)
        return float(max(ceil(self._count / self._across) * self._pitch - self._gap, 0))

    def content_baseline(self, w: float, fit: Fit) -> float:
        return float(self._tall * 0.8)

    def paint(self, pen: Pen, w: float, h: float, fit: Fit) -> None:
        given, size = self.given, self._size
        spreads = given.get("spread") and self._across > 1
        step = (w - size) / (self._across - 1) if spreads else size + self._gap
        top = (h - self.content_height(w, fit)) / 2
        for at in range(self._count):
            x, y = at % self._across * step, top + at // self._across * self._pitch
            is_filled = at < given.get("filled", 0)
            self._paint_mark(pen, x, y, is_filled)
            if not is_filled:
                pen.blank(x, y + (self._tall - size) / 2, size, size, True, given.get("name", ""))
            if given.get("numbered"):
                spot = (x + size / 2, y + self._tall + 2.1)
                centred_text(pen, str(at + given.get("start", 1)), spot, 30, size=7, bold=is_filled)

    def _paint_mark(self, pen: Pen, x: float, y: float, is_filled: bool) -> None:
        size, colour = self._size, self.given.get("color", "ink")
        src = self.given.get("filled-mark") if is_filled else None
        if src or self._is_art:
            gallery = self.press.gallery
            pen.transform(*gallery.placed(src or self._mark, colour, x, y, size, self._tall))
        else:
            shape = "oval" if self._mark == "circle" else "round"
            outline = shapes.outline(x, y, size, size, shape, size * 0.12)
            pen.path(outline, "paper", colour, self.given.get("line", 0.6))
        if is_filled and not src:
            shape, inset = "round" if self._mark == "box" else "oval", size * 0.2
            x, y, size = x + inset, y + (self._tall - size) / 2 + inset, size - 2 * inset
            pen.path(shapes.outline(x, y, size, size, shape, size * 0.1), "accent")


class Bar(Box):
    attributes = "value color"

    def content_height(self, w: float, fit: Fit) -> float:
        return 0 if "h" in self.given else 1.8

    def paint(self, pen: Pen, w: float, h: float, fit: Fit) -> None:
        tall = self.least_height(fit) or 1.8
        y, colour = (h - tall) / 2, self.given.get("color", "ink")
        pen.path(shapes.rectangle(0, y, w, tall), "paper")
        pen.path(shapes.rectangle(0, y, w * self.given.get("value", 0), tall), colour)
        pen.path(shapes.rectangle(0, y, w, tall), None, colour, 0.35)


class Rule(Box):
    attributes = "color double"

    def content_height(self, w: float, fit: Fit) -> float:
        return float(self.given.get("line", 0.6) * POINT + 0.9 * self.given.get("double", False))

    def decorate(self, pen: Pen, w: float, h: float) -> None:
        """Its line and dash are the rule's own."""

    def paint(self, pen: Pen, w: float, h: float, fit: Fit) -> None:
        given = self.given
        colour, line = given.get("color", given.get("stroke", "ink")), given.get("line", 0.6)
        y = h / 2 - 0.45 * given.get("double", False)
        pen.path(shapes.line(0, y, w, y), None, colour, line, given.get("dash", ()))
        if given.get("double"):
            pen.path(shapes.line(0, y + 0.9, w, y + 0.9), None, colour, line * 0.4)


class Fold(Box):
    attributes = "label upright"
    _DASH_DOT = (2.4, 0.9, 0.3, 0.9)

    @property
    def has_own_width(self) -> bool:
        return bool(self.given.get("upright"))

    def content_width(self, fit: Fit) -> float:
        return 0.2

    def content_height(self, w: float, fit: Fit) -> float:
        return 3 if "label" in self.given and not self.has_own_width else 0.2

    def paint(self, pen: Pen, w: float, h: float, fit: Fit) -> None:
        if self.has_own_width:
            pen.path(shapes.line(w / 2, 0, w / 2, h), None, "ink", 0.5, self._DASH_DOT)
            return
        faces = self.press.faces
        style = faces.style("label", {"color": "muted", "size": 7})
        lines = Paragraph([self.given.get("label", "")], style, faces).set(w, DESIGNED)
        if lines[1:]:
            raise self.too_wide(lines[1].width)
        clear = lines[0].width / 2 + 1.5 if lines else 0
        halves = (
            shapes.line(w / 2 + way * clear, h / 2, w / 2 * (1 + way), h / 2) for way in (-1, 1)
        )
        pen.path(" ".join(halves), None, "ink", 0.5, self._DASH_DOT)
        for line in lines:
            pen.text(line, (w - line.width) / 2, h / 2 + 0.85)


class Space(Box):
    """Room, or a plain shape."""


class Blank(Box):
    attributes = "tick"

    def paint(self, pen: Pen, w: float, h: float, fit: Fit) -> None:
        pen.blank(0, 0, w, h, self.given.get("tick", False), self.given.get("name", ""))
