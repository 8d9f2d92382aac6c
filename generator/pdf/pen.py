"""Collects one element's drawing. Arguments are millimetres, measured right and down."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import cos, radians, sin
from typing import Any

from generator.pdf.art import Gallery
from generator.pdf.fonts import Face
from generator.pdf.palette import Palette
from generator.pdf.shapes import MM, point
from generator.pdf.styles import Style, Typefaces
from generator.pdf.surface import Blank, Drawing, Matrix, Surface
from generator.pdf.typesetting import Line

_NONE: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Press:
    """What all the elements of one PDF draw with."""

    surface: Surface
    palette: Palette
    faces: Typefaces
    gallery: Gallery
    fillable: bool
    #: The fields' labels, by their text.
    labels: dict[str, Any] = field(default_factory=dict)


class Pen:
    def __init__(self, press: Press) -> None:
        self.press = press
        self._operators: list[str] = []
        self._blanks: list[Blank] = []
        self.true_sizes: frozenset[str] = _NONE

    def finish(self) -> Drawing:
        return Drawing("\n".join(self._operators), tuple(self._blanks), self.true_sizes)

    def path(
        self,
        path: str,
        fill: str | None = None,
        stroke: str | None = None,
        line: float = 0.6,
        dash: Sequence[float] = (),
    ) -> None:
        state, colour = "", self.press.palette.operator
        if filled := fill is not None and fill != "none":
            state = colour(fill or "", "fill")
        if stroked := stroke is not None and stroke != "none":
            dashes = " ".join(f"{length * MM:.2f}" for length in dash)
            state += f" {colour(stroke or '', 'stroke')} {line:.2f} w [{dashes}] 0 d"
        if state:
            self._operators.append(f"{state} {path} {'B' if filled and stroked else 'fS'[stroked]}")

    def text(self, line: Line, x: float, baseline: float) -> None:
        show = self.press.surface.show
        runs = [
            self._styled(style, show(face, size, text)) for face, style, size, text in _runs(line)
        ]
        if runs:
            self._operators.append(f"BT {point(x, baseline)} Td {' '.join(runs)} ET")

    def letters(
        self,
        face: Face,
        style: Style,
        size: float,
        baseline: float,
        letters: Sequence[tuple[str, float, Matrix]],
    ) -> None:
        """Each letter at its own x, and then turned."""
        show = self.press.surface.show
        shown = [
            f"{_written(turn)} Tm {point(x, baseline)} Td {show(face, size, letter)}"
            for letter, x, turn in letters
        ]
        self._operators.append(f"BT {self._styled(style, ' '.join(shown))} ET")

    def _styled(self, style: Style, shown: str) -> str:
        colour = self.press.palette.operator(style.color, "text")
        if style.tracking:
            shown = f"{style.tracking:g} Tc {shown} 0 Tc"
        if style.weight:
            shown = f"{colour.upper()} {style.weight:g} w [] 0 d 1 j 2 Tr {shown} 0 Tr 0 j"
        return f"{colour} {shown}"

    def shadow(self, line: Line, x: float, baseline: float, colour: str) -> None:
        """Drawn as outlines, so that the words are in the file only once."""
        for under, paint in ((True, colour), (False, "paper")):
            self._operators.append(f"q {self.press.palette.operator(paint, 'fill')} 1 G 1 j [] 0 d")
            left = x * MM
            for face, style, size, text in _runs(line):
                shift = size * 0.05 * under
                for character in text:
                    path, units = face.outline(character)
                    at = f"{left + shift:.2f} {-baseline * MM - shift:.2f}"
                    finish = "f" if under else f"{units * 0.04:.0f} w B"
                    scale = f"{size / units:.5f}"
                    if path:
                        self._operators.append(f"q {scale} 0 0 {scale} {at} cm {path} {finish} Q")
                    left += face.widths[character] * size + style.tracking
            self._operators.append("Q")

    def blank(self, x: float, y: float, w: float, h: float, is_tick: bool, label: str = "") -> None:
        if self.press.fillable:
            corners = (x * MM, -(y + h) * MM, (x + w) * MM, -y * MM)
            self._blanks.append(Blank(corners, is_tick, label))

    def place(self, drawing: Drawing, x: float, y: float) -> None:
        operators, blanks, true_sizes = drawing
        if blanks or true_sizes:
            self._bring_along(drawing, (1, 0, 0, 1, x * MM, -y * MM))
        if operators:
            self._operators.append(f"q {_moving(x, y)} {operators} Q" if x or y else operators)

    def transform(self, drawing: Drawing, matrix: Matrix) -> None:
        self._bring_along(drawing, matrix)
        self._operators.append(f"q {_written(matrix)} cm {drawing.operators} Q")

    def _bring_along(self, drawing: Drawing, matrix: Matrix) -> None:
        self.true_sizes |= drawing.true_sizes
        self._blanks += [blank.moved(matrix) for blank in drawing.blanks]


@lru_cache(maxsize=4096)
def _moving(x: float, y: float) -> str:
    # Adding zero makes -0.0, which the cache takes for 0.0, print like it.
    return f"1 0 0 1 {x * MM + 0:.2f} {0 - y * MM:.2f} cm"


def _written(matrix: Matrix) -> str:
    a, b, c, d, e, f = matrix
    return f"{a:.5f} {b:.5f} {c:.5f} {d:.5f} {e:.2f} {f:.2f}"


def turning(degrees: float, x: float, y: float) -> Matrix:
    """A clockwise turn about a point."""
    c, s = cos(radians(degrees)), sin(radians(degrees))
    x, y = x * MM, -y * MM
    return c, -s, s, c, x - c * x - s * y, y + s * x - c * y


def _runs(line: Line) -> list[tuple[Face, Style, float, str]]:
    """The line's stretches that share a face, style and size."""
    runs: list[tuple[Face, Style, float, str]] = []
    text = ""
    last = len(line.pieces) - 1
    for at, (piece, size) in enumerate(line.pieces):
        text += piece.text + " " if piece.space and at < last else piece.text
        after, its_size = line.pieces[at + 1] if at < last else (piece, 0)
        if its_size != size or after.style is not piece.style or after.face is not piece.face:
            runs.append((piece.face, piece.style, size, text))
            text = ""
    return runs
