"""Font files: their widths for measuring, and their outlines for effects."""

from functools import cached_property, lru_cache
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

from generator import files, limits, resources
from generator.errors import DicecupError, Place

_DIGITS = "zero one two three four five six seven eight nine"


class Face:
    """Measures are in ems."""

    def __init__(self, path: Path) -> None:
        self._content = files.read_bytes(path, limits.FONT_BYTES)
        name = blake2b(self._content, digest_size=4).hexdigest()
        try:
            self.font = TTFont(name, BytesIO(self._content))
            face = self.font.face
            face.makeSubset([ord("a")])
        except Exception as error:
            remedy = "use a static TrueType (.ttf) font that allows embedding"
            raise DicecupError("this font cannot be used", remedy, Place(str(path))) from error
        if not path.is_relative_to(resources.FONTS):
            # Two files with one PostScript name would be taken for the same font.
            face.name += f"-{name}".encode()
        if b"zero.lf" in self._content:
            self._use_lining_figures()
        self.cap_height: float = face.capHeight / 1000 if 400 < face.capHeight < 850 else 0.7
        self.widths: dict[str, float] = {
            chr(code): face.charWidths[code] / 1000
            for code, glyph in face.charToGlyph.items()
            if glyph and code in face.charWidths
        }
        self._outlines: dict[str, str] = {}
        self.widths["\u00a0"] = self.widths.setdefault(" ", 0.25)

    def _use_lining_figures(self) -> None:
        """Old-style figures make 11 read as II and 0 as o, which a table of numbers cannot bear."""
        face, glyphs = self.font.face, self._tables.getReverseGlyphMap()
        for code, name in enumerate(_DIGITS.split(), ord("0")):
            if glyph := glyphs.get(f"{name}.lf"):
                face.charToGlyph[code] = glyph
                face.charWidths[code] = face.hmetrics[glyph][0] * 1000 / face.unitsPerEm

    def has(self, text: str) -> bool:
        return all(map(self.widths.__contains__, text))

    def measure(self, text: str) -> float:
        return sum(map(self.widths.__getitem__, text))

    @cached_property
    def _tables(self) -> Any:
        from fontTools.ttLib import TTFont as Tables

        return Tables(BytesIO(self._content), lazy=True)

    def outline(self, character: str) -> tuple[str, int]:
        """The character as a PDF path, and the path's units to the em."""
        if character not in self._outlines:
            self._outlines[character] = self._trace(character)
        return self._outlines[character], self.font.face.unitsPerEm

    def _trace(self, character: str) -> str:
        from fontTools.pens.basePen import BasePen

        path: list[str] = []

        def segment(operator: str) -> Any:
            def add(_pen: object, *points: tuple[float, float]) -> None:
                path.append(" ".join([*(f"{x:.0f} {y:.0f}" for x, y in points), operator]))

            return add

        names = {"_moveTo": "m", "_lineTo": "l", "_curveToOne": "c", "_closePath": "h"}
        pen = type("PathPen", (BasePen,), {name: segment(op) for name, op in names.items()})
        glyphs = self._tables.getGlyphSet()
        glyph = self.font.face.charToGlyph.get(ord(character), 0)
        if not character.isspace():
            glyphs[self._tables.getGlyphName(glyph)].draw(pen(glyphs))
        return " ".join(path)


def load_face(path: Path) -> Face:
    return _load(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=40)
def _load(path: Path, _changed: int) -> Face:
    return Face(path)
