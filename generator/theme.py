"""A look, resolved to colours, font files and text styles."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple


class Family(NamedTuple):
    regular: Path
    bold: Path
    italic: Path
    bold_italic: Path


@dataclass(frozen=True)
class Theme:
    name: str
    ink: str
    accent: str
    fonts: Mapping[str, Family]
    fallbacks: tuple[Family, ...]
    styles: Mapping[str, Mapping[str, Any]]
