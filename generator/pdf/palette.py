"""Colour names as PDF colours, in the theme's inks or in greys."""

import re

from generator.errors import DicecupError, quoted, suggest
from generator.theme import Theme

Rgb = tuple[float, float, float]

_SHORTHANDS = {"muted": "ink 68%", "faint": "ink 46%", "tint": "accent 11%"}


class Palette:
    def __init__(self, theme: Theme, mono: bool) -> None:
        self._mono = mono
        self._named = {"ink": "#000000" if mono else theme.ink, "accent": theme.accent}
        self._named["paper"] = "#ffffff"
        self._operators: dict[tuple[str, str], str] = {}

    def rgb(self, colour: str) -> Rgb:
        match = re.fullmatch(r"(\S+)(?:\s+(\d{1,3}(?:\.\d+)?)%)?", colour.strip())
        name, strength = (match[1], min(float(match[2] or 100), 100) / 100) if match else ("", 1)
        if name in _SHORTHANDS:
            return tint(self.rgb(_SHORTHANDS[name]), strength)
        code = re.sub(r"^#(\w)(\w)(\w)$", r"#\1\1\2\2\3\3", self._named.get(name, name))
        if not re.fullmatch(r"#[0-9a-fA-F]{6}", code):
            remedy = suggest(name, [*self._named, *_SHORTHANDS, "none", "#RRGGBB"])
            raise DicecupError(f"{quoted(colour)} is not a colour", remedy)
        red, green, blue = (level / 255 for level in bytes.fromhex(code[1:]))
        return tint((red, green, blue), strength)

    def operator(self, colour: str, use: str) -> str:
        """`use` is fill, stroke or text."""
        if (colour, use) not in self._operators:
            self._operators[colour, use] = self.operator_of(self.rgb(colour), use)
        return self._operators[colour, use]

    def operator_of(self, rgb: Rgb, use: str) -> str:
        if self._mono:
            grey = 0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2]
            # Small grey type breaks up into dots on a laser printer.
            operator = f"{0 if use == 'text' and grey < 0.6 else grey:.3g} g"
        else:
            operator = " ".join(f"{round(level, 3):g}" for level in rgb) + " rg"
        return operator.upper() if use == "stroke" else operator

    def recolour(self, rgb: Rgb, black: str) -> Rgb:
        """An SVG's colour under the theme: black is `black`, and reds are the accent."""
        red, green, blue = rgb
        if green == blue and red == 1:
            return tint(self.rgb("accent"), 1 - green)
        if red == green == blue:
            return tint(self.rgb(black), 1 - green)
        return rgb


def tint(rgb: Rgb, strength: float) -> Rgb:
    red, green, blue = (1 - (1 - level) * strength for level in rgb)
    return red, green, blue
