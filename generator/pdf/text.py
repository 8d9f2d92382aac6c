"""Paragraphs, write-in fields, and text on a circle."""

from math import degrees

from generator.pdf import shapes
from generator.pdf.box import Box, offset
from generator.pdf.fitting import DESIGNED, SLACK, SMALLEST_BODY, Fit, FitError
from generator.pdf.pen import Pen, turning
from generator.pdf.styles import STYLE_KEYS
from generator.pdf.surface import Drawing
from generator.pdf.typesetting import POINT, Line, Paragraph

STYLE_ATTRIBUTES = " ".join(("style", *STYLE_KEYS))
_ENDLESS = 1e6


class _Worded(Box):
    holds = "text"
    default_style = "body"

    def prepare(self) -> None:
        self.style = self.press.faces.style(self.default_style, self.given)
        self.words = Paragraph(self.children, self.style, self.press.faces)
        self._lines: dict[tuple[float, Fit], list[Line]] = {}

    def first_words(self) -> str:
        return str(self.words)

    def content_width(self, fit: Fit) -> float:
        return max((line.width for line in self.lines(_ENDLESS, fit)), default=0)

    def lines(self, w: float, fit: Fit) -> list[Line]:
        if (w, fit) not in self._lines:
            self._lines[w, fit] = self.break_lines(w, fit)
        return self._lines[w, fit]

    def break_lines(self, w: float, fit: Fit) -> list[Line]:
        return self.words.set(w, fit)


class Text(_Worded):
    attributes = f"{STYLE_ATTRIBUTES} align valign lines min-size shadow"

    def break_lines(self, w: float, fit: Fit) -> list[Line]:
        scale = 1.0
        if most := self.given.get("lines"):
            size = self.style.size
            least = self.given.get("min-size", max(size * 0.5, min(size, SMALLEST_BODY)))
            lines, scale = self.words.shrunk_to(most, least, w, fit)
        else:
            lines = self.words.set(w, fit)
        is_display = self.given.get("align") == "center" or self.style.font == "display"
        return self._evened(lines, w, fit, scale) if is_display and 1 < len(lines) < 5 else lines

    def _evened(self, lines: list[Line], w: float, fit: Fit, scale: float) -> list[Line]:
        """The same number of lines, as nearly equal as they go."""
        narrow = sum(line.width for line in lines) / len(lines)
        for _ in range(4):
            middle = (narrow + w) / 2
            try:
                tried = self.words.set(middle, fit, scale, may_split=False)
            except FitError:
                tried = []
            if len(tried) == len(lines):
                lines, w = tried, middle
            else:
                narrow = middle
        return lines

    def _metrics(self, line: Line, fit: Fit) -> tuple[float, float]:
        """A line's height and its baseline."""
        size = (
            max([size for _, size in line.pieces], default=fit.type_size(self.style.size)) * POINT
        )
        height = size * fit.leading(self.style.leading)
        return height, (height + self.press.faces.face(self.style).cap_height * size) / 2

    def content_height(self, w: float, fit: Fit) -> float:
        return sum(self._metrics(line, fit)[0] for line in self.lines(w, fit))

    def content_baseline(self, w: float, fit: Fit) -> float:
        return next((self._metrics(line, fit)[1] for line in self.lines(w, fit)), 0)

    def paint(self, pen: Pen, w: float, h: float, fit: Fit) -> None:
        valign, align = self.given.get("valign"), self.given.get("align", "left")
        y = offset(valign, h - self.content_height(w, fit)) if valign else 0
        for line in self.lines(w, fit):
            height, baseline = self._metrics(line, fit)
            x = offset(align, w - line.width + self.style.tracking * POINT)
            if self.given.get("shadow", "none") != "none":
                pen.shadow(line, x, y + baseline, self.given["shadow"])
            pen.text(line, x, y + baseline)
            y += height


class _Label:
    """What fields with the same label have in common."""

    def __init__(self, words: Paragraph) -> None:
        self.words = words
        self.lines: dict[tuple[float, Fit], tuple[list[Line], float]] = {}
        self.rulings: dict[tuple[float, float, int, Fit], Drawing] = {}


class Field(_Worded):
    attributes = f"{STYLE_ATTRIBUTES} align label lines min-size pitch"
    default_style = "hand"
    _RULE_ABOVE_FOOT = 0.7
    _LIFT = 1.1

    def prepare(self) -> None:
        super().prepare()
        self._count: int = max(self.given.get("lines", 1), 1)
        text, faces, labels = self.given.get("label", ""), self.press.faces, self.press.labels
        if text not in labels:
            labels[text] = _Label(Paragraph([text], faces.style("label", {}), faces))
        self._label: _Label = labels[text]

    def first_words(self) -> str:
        return str(self._label.words) or str(self.words)

    def _labelled(self, w: float, fit: Fit) -> tuple[list[Line], float]:
        """The label's lines, and where the first rule starts. A long label stands above."""
        if (w, fit) not in self._label.lines:
            lines = self._label.words.set(w, fit)
            beside = len(lines) == 1 and lines[0].width <= max(w * 0.6, w - 12)
            self._label.lines[w, fit] = lines, lines[0].width + 1.8 if beside else 0
        return self._label.lines[w, fit]

    def _head(self, w: float, fit: Fit) -> float:
        lines, indent = self._labelled(w, fit)
        return (
            0 if indent else len(lines) * fit.type_size(self._label.words.style.size) * POINT * 1.25
        )

    def _pitch(self, fit: Fit) -> float:
        pitch: float = self.given.get("pitch", 7.5)
        pitch = max(pitch * (1 - 0.07 * fit.tight), min(pitch, 7)) * fit.enlarge**0.5
        return max(pitch, fit.type_size(self.style.size) * POINT * 0.95)

    def break_lines(self, w: float, fit: Fit) -> list[Line]:
        least = min(self.given.get("min-size", 15), self.style.size)
        return self.words.shrunk_to(self._count, least, w - 1.5, fit, self._labelled(w, fit)[1])[0]

    def content_width(self, fit: Fit) -> float:
        return max(super().content_width(fit) + 2, 15) + self._labelled(_ENDLESS, fit)[1]

    def content_height(self, w: float, fit: Fit) -> float:
        return self._head(w, fit) + max(self._count, len(self.lines(w, fit))) * self._pitch(fit)

    def content_baseline(self, w: float, fit: Fit) -> float:
        return self._head(w, fit) + self._pitch(fit) - self._RULE_ABOVE_FOOT - self._LIFT

    def paint(self, pen: Pen, w: float, h: float, fit: Fit) -> None:
        lines, pitch, head = self.lines(w, fit), self._pitch(fit), self._head(w, fit)
        label, indent = self._labelled(w, fit)
        count = max(self._count, len(lines))
        if self.grow:
            count = max(count, int((h - head + SLACK) / pitch + 0.08))
            pitch = min((h - head) / count, pitch * 1.25)
        rules = [
            (0 if at else indent, head + (at + 1) * pitch - self._RULE_ABOVE_FOOT)
            for at in range(count)
        ]
        if (w, pitch, count, fit) not in self._label.rulings:
            ruling = Pen(self.press)
            for at, line in enumerate(label, 1):
                ruling.text(line, 0, rules[0][1] - 0.5 if indent else head * at / len(label))
            ruling.path(" ".join(shapes.line(x, y, w, y) for x, y in rules), None, "faint", 0.45)
            self._label.rulings[w, pitch, count, fit] = ruling.finish()
        pen.place(self._label.rulings[w, pitch, count, fit], 0, 0)
        for at, (x, y) in enumerate(rules):
            if at < len(lines):
                x += 1 + offset(self.given.get("align", "left"), w - x - 2 - lines[at].width)
                pen.text(lines[at], x, y - self._LIFT)
            else:
                tall = min(pitch - 0.8, 7)
                pen.blank(x, y - tall, w - x, tall, False, self.given.get("label", ""))


class Arc(_Worded):
    attributes = f"{STYLE_ATTRIBUTES} r side"
    default_style = "label"

    def content_width(self, fit: Fit) -> float:
        return float(2 * self.given.get("r", 10))

    def content_height(self, w: float, fit: Fit) -> float:
        return self.content_width(fit)

    def paint(self, pen: Pen, w: float, h: float, fit: Fit) -> None:
        radius: float = self.given.get("r", 10)
        way = -1 if self.given.get("side") == "bottom" else 1
        # A ring is drawn at one size, so its lettering does not follow the page's fit.
        lines, _ = self.words.shrunk_to(1, 7, radius * 5.2, DESIGNED)
        if lines[1:]:
            raise self.too_wide(sum(line.width for line in lines[1:]))
        for line in lines:
            along = -(line.width - self.style.tracking * POINT) / 2
            for piece, size in line.pieces:
                letters = []
                for character in piece.text + " " * bool(piece.space):
                    width = piece.face.widths[character] * size * POINT
                    turn = turning(way * degrees((along + width / 2) / radius), w / 2, h / 2)
                    letters.append((character, (w - width) / 2, turn))
                    along += width + piece.style.tracking * POINT
                pen.letters(piece.face, piece.style, size, h / 2 - way * radius, letters)
