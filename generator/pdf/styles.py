"""Text styles, and the faces that set each word in one."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple

from generator import resources
from generator.errors import DicecupError, quoted, suggest
from generator.pdf.fitting import SMALLEST_TYPE
from generator.pdf.fonts import Face, load_face
from generator.theme import Family, Theme


@dataclass(frozen=True, eq=False)
class Style:
    font: str = "text"
    size: float = 9.5
    color: str = "ink"
    bold: bool = False
    italic: bool = False
    caps: bool = False
    tracking: float = 0
    leading: float = 1.28
    weight: float = 0


STYLE_KEYS = tuple(one.name for one in fields(Style))
STYLES = {
    "body": Style(),
    "small": Style(size=8.5, leading=1.24),
    "note": Style(size=9, italic=True, leading=1.24),
    "lead": Style(size=11, italic=True),
    "label": Style(size=7, bold=True, caps=True, tracking=0.8, color="accent"),
    "credit": Style(size=7, italic=True, leading=1.2),
    "subheading": Style(size=12, bold=True, leading=1.15),
    "heading": Style("display", 14, leading=1.15),
    "title": Style("display", 40, leading=1.05),
    "hand": Style("hand", 17, leading=1.0),
}


class Piece(NamedTuple):
    """Text in one face that is never broken across lines."""

    text: str
    face: Face
    style: Style
    #: Its width, and that of the space after it, in ems.
    width: float
    space: float
    #: Whether a line may end after it.
    breaks: bool
    #: Evens out a fallback face that looks larger than the style's own.
    scale: float = 1.0


_CJK = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_AT_A_DASH = r"(?<=\w\w)[-—/](?=[^\W\d])"
_PARTS = re.compile(rf"(?s).+?(?:{_AT_A_DASH}|$)")
#: Slow to compile, so left until a text needs it.
_CJK_PARTS = rf"[「『（]*[{_CJK}][、。，．！？）」』ー]*|[^{_CJK}]+?(?:{_AT_A_DASH}|(?=[{_CJK}])|$)"
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060\ufeff\ufe0e\ufe0f"))
_PLAINER = {0x2010: "-", 0x2011: "-", 0x202F: "\u00a0", 0x2009: "\u00a0", 0x2007: "\u00a0"}
#: No bundled face has a ballot box, and rules are full of them.
_TIDIED = _INVISIBLE | _PLAINER | {0x2610: "□"}


class Typefaces:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._named = dict(STYLES)
        for name, changes in theme.styles.items():
            self._named[name] = replace(STYLES.get(name, Style()), **changes)
        self._derived: dict[tuple[Any, ...], Style] = {}
        self._faces: dict[Style, Face] = {}
        self._words: dict[tuple[Style, str], tuple[Piece, ...]] = {}

    def style(self, base: Style | str, attributes: Mapping[str, Any]) -> Style:
        base = attributes.get("style", base)
        if isinstance(base, str):
            if base not in self._named:
                raise DicecupError(f"there is no style {quoted(base)}", suggest(base, self._named))
            base = self._named[base]
        changes = {key: attributes[key] for key in STYLE_KEYS if key in attributes}
        if not changes:
            return base
        if changes.get("size", SMALLEST_TYPE) < SMALLEST_TYPE:
            what = f"{changes['size']:g} pt type is too small to read"
            raise DicecupError(what, f"use {SMALLEST_TYPE:g} pt or more")
        key = (base, *changes.items())
        return self._derived.get(key) or self._derived.setdefault(key, replace(base, **changes))

    def face(self, style: Style) -> Face:
        if style not in self._faces:
            self._faces[style] = _face(self._theme.fonts[style.font], style.bold, style.italic)
        return self._faces[style]

    def load(self, family: Family) -> None:
        """Read a family's files now, to learn whether they can be used."""
        for path in family:
            if not path.is_relative_to(resources.FONTS):
                load_face(path)

    def pieces(self, word: str, style: Style) -> tuple[Piece, ...]:
        """A word, with any space after it."""
        pieces = self._words.get((style, word))
        if pieces is None:
            if len(self._words) > 50_000:
                self._words.clear()
            pieces = self._words[style, word] = self._split(word, style)
        return pieces

    def _split(self, word: str, style: Style) -> tuple[Piece, ...]:
        face, bare = self.face(style), word.rstrip(" ")
        if bare.isascii() and bare.isalnum() and not style.caps and face.has(bare):
            space = face.widths[" "] if len(word) > len(bare) else 0
            return (Piece(bare, face, style, face.measure(bare), space, bool(space)),)
        return self._split_any(word, style)

    def _split_any(self, word: str, style: Style) -> tuple[Piece, ...]:
        text = word.rstrip(" ").translate(_TIDIED)
        text = unicodedata.normalize("NFC", text.upper() if style.caps else text)
        if not text.isascii() and {"R", "AL"} & set(map(unicodedata.bidirectional, text)):
            what = f"{quoted(text)} is in a right-to-left script, which dicecup cannot set"
            raise DicecupError(what, "write it in a left-to-right script, or leave it blank")
        own = self.face(style)
        whole = self._having(text, style)
        pieces = []
        parts = _PARTS if max(text, default="") < _CJK[0] else re.compile(_CJK_PARTS)
        for part in parts.findall(text) or [""]:
            face = whole or self._having(part, style)
            for run in [part] if face else part:
                found = face or self._having(run, style) or _missing(run, text)
                scale = 0.85 if style.font == "hand" and found is not own else 1
                pieces.append(Piece(run, found, style, found.measure(run), 0, False, scale))
            pieces[-1] = pieces[-1]._replace(breaks=True)
        space = pieces[-1].face.widths[" "] if word.endswith(" ") else 0
        pieces[-1] = pieces[-1]._replace(space=space, breaks=bool(space))
        return tuple(pieces)

    def _having(self, text: str, style: Style) -> Face | None:
        if self.face(style).has(text):
            return self.face(style)
        bold, italic = style.bold or style.font != "text", style.italic or style.font == "hand"
        faces = (_face(family, bold, italic) for family in self._theme.fallbacks)
        return next((face for face in faces if face.has(text)), None)


def _face(family: Family, bold: bool, italic: bool) -> Face:
    return load_face(family[bold + 2 * italic])


def _missing(character: str, word: str) -> Face:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    shown = f"'{character}' " * character.isprintable()
    what = f"no font has the character {shown}({name}) in {quoted(word)}"
    raise DicecupError(what, "remove it, or name a TTF that has it under fallback_fonts")
