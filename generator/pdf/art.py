"""The pictures of one PDF: each is read once, and stored once per colour."""

from collections.abc import Callable

from generator import limits
from generator.errors import DicecupError, Place
from generator.pdf.palette import Palette, tint
from generator.pdf.shapes import MM
from generator.pdf.surface import Drawing, Matrix, Surface
from generator.pdf.svg import Picture, read_svg

#: Given a `src`, the SVG's text and where it is from.
ArtSource = Callable[[str], tuple[str, Place]]


class Gallery:
    def __init__(self, source: ArtSource, surface: Surface, palette: Palette) -> None:
        self._source, self._surface, self._palette = source, surface, palette
        self._pictures: dict[str, Picture] = {}
        self._stored: dict[tuple[str, str], Drawing] = {}
        self._marks = 0

    def picture(self, src: str) -> Picture:
        if src not in self._pictures:
            text, place = self._source(src)
            self._marks += 10 + text.count("<") + len(text) // 300
            if self._marks > limits.ART_SHAPES:
                what = f"this PDF's pictures are over the limit of {limits.ART_SHAPES:,} shapes"
                raise DicecupError(what, "build varied pictures from a few shared layers")
            try:
                self._pictures[src] = read_svg(text)
            except DicecupError as error:
                raise error.at(place) from error
        return self._pictures[src]

    def aspect(self, src: str) -> float:
        picture = self.picture(src)
        return picture.width / picture.height

    def placed(
        self, src: str, black: str, x: float, y: float, w: float, h: float
    ) -> tuple[Drawing, Matrix]:
        picture = self.picture(src)
        if (src, black) not in self._stored:
            drawing = Drawing(self._operators(picture, black))
            bounds = (0, 0, picture.width, picture.height)
            self._stored[src, black] = self._surface.store(drawing, bounds)
        matrix = (w * MM / picture.width, 0, 0, h * MM / picture.height, x * MM, -(y + h) * MM)
        return self._stored[src, black], matrix

    def _operators(self, picture: Picture, black: str) -> str:
        operators = []
        for mark in picture.marks:
            for use, paint in (("fill", mark.fill), ("stroke", mark.stroke)):
                if paint:
                    rgb = tint(self._palette.recolour(paint.rgb, black), paint.strength)
                    operators.append(self._palette.operator_of(rgb, use))
            operators.append(mark.operators)
        return "\n".join(operators)
