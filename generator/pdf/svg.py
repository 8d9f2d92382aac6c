"""SVG text in, plain painted paths out. A picture can refer to nothing outside itself."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from reportlab.pdfgen.canvas import FILL_EVEN_ODD

from generator import limits
from generator.errors import DicecupError, quoted
from generator.pdf import shapes
from generator.pdf.palette import Rgb

_SVG = "{http://www.w3.org/2000/svg}"
_DRAWN = """svg g defs use symbol clipPath path rect circle ellipse line polyline polygon style"""
_UNSEEN = ("title", "desc", "metadata")


class Paint(NamedTuple):
    """A colour and its opacity."""

    rgb: Rgb
    strength: float


class Mark(NamedTuple):
    operators: str
    fill: Paint | None = None
    stroke: Paint | None = None


@dataclass(frozen=True)
class Picture:
    width: float
    height: float
    marks: tuple[Mark, ...]


class _Complaints(logging.Handler):
    """svglib logs what it skips. Here nothing may be skipped."""

    def emit(self, record: logging.LogRecord) -> None:
        raise ValueError(record.getMessage())


@lru_cache(maxsize=256)
def read_svg(text: str) -> Picture:
    from lxml import etree
    from svglib.svglib import SvgRenderer

    if len(text) > limits.SVG_CHARACTERS or "<!ENTITY" in text:
        what = (
            f"this SVG has entities, or is over the limit of {limits.SVG_CHARACTERS:,} characters"
        )
        raise DicecupError(what, "simplify it, and save it as plain SVG")
    logger, complaints = logging.getLogger("svglib"), _Complaints(logging.WARNING)
    logger.addHandler(complaints)
    try:
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        root = etree.fromstring(text.strip().encode(), parser)
        _vet(root)
        _, _, width, height = re.split(r"[\s,]+", root.get("viewBox", "").strip())
        root.attrib.update({"width": width, "height": height})
        drawing = SvgRenderer("").render(root)
        if not (drawing.width > 0 and drawing.height > 0):
            raise ValueError("it has no size")
        return Picture(drawing.width, drawing.height, tuple(_marks(drawing)))
    except DicecupError:
        raise
    except Exception as error:
        remedy = "save it as plain SVG with a viewBox"
        raise DicecupError(f"this SVG cannot be read ({error})", remedy) from error
    finally:
        logger.removeHandler(complaints)


def _vet(root: Any) -> None:
    for element in list(root.iterdescendants()):
        # Editors keep their own notes in other namespaces.
        name = str(element.tag).removeprefix(_SVG)
        if name in _UNSEEN or name.startswith("{"):
            element.getparent().remove(element)
    by_id = {element.get("id"): element for element in root.iter()}
    waiting, seen, characters = [root], 0, 0
    while waiting:
        element = waiting.pop()
        name = str(element.tag).removeprefix(_SVG)
        if name not in _DRAWN.split():
            remedy = "convert text to paths; use flat colours, and no images, masks or filters"
            raise DicecupError(f"an SVG cannot hold <{name}> (line {element.sourceline})", remedy)
        content = " ".join([*element.values(), element.text or ""])
        targets = [value for key, value in element.items() if key.endswith("href")]
        for target in (*targets, *re.findall(r"(?:url\(|@import)\s*['\"]?([^'\")]*)", content)):
            if not target.startswith("#") or target[1:] not in by_id:
                what = f"an SVG cannot refer to {quoted(target)}, which is outside it"
                raise DicecupError(what, "copy the shapes into the file")
            waiting.append(by_id[target[1:]])
        waiting += element
        seen, characters = seen + 1, characters + len(content)
        if seen > limits.SVG_ELEMENTS or characters > 2 * limits.SVG_CHARACTERS:
            what = f"with its copies, this SVG is over the limit of {limits.SVG_ELEMENTS:,} shapes"
            raise DicecupError(what, "merge shapes into fewer paths")


def _marks(group: Any) -> Iterator[Mark]:
    yield Mark(f"q {_numbers(group.transform, 6)} cm")
    for item in group.contents:
        if hasattr(item, "contents"):
            yield from _marks(item)
        elif not (path := _path(item)):
            continue
        elif getattr(item, "isClipPath", False):
            yield Mark(f"{path} W n")
        else:
            yield from _painted(item.getProperties(), path)
    yield Mark("Q")


def _painted(shape: dict[str, Any], path: str) -> Iterator[Mark]:
    def paint(use: str) -> Paint | None:
        colour, opacity = shape.get(f"{use}Color"), shape.get(f"{use}Opacity")
        strength = colour and (colour.alpha if opacity is None else opacity)
        return Paint(tuple(colour.rgb()), strength) if colour is not None and strength else None

    fill, stroke = paint("fill"), paint("stroke") if shape.get("strokeWidth") else None
    if stroke:
        dashes = shape.get("strokeDashArray") or []
        phase, dashes = dashes if dashes[1:] and isinstance(dashes[1], list) else (0, dashes)
        ends = f"{shape.get('strokeLineCap', 0)} J {shape.get('strokeLineJoin', 0)} j"
        width = _numbers([shape["strokeWidth"]])
        path = f"{width} w {ends} [{_numbers(dashes)}] {_numbers([phase])} d {path}"
    if fill or stroke:
        is_even_odd = shape.get("fillMode") == FILL_EVEN_ODD
        operator = ("B" if stroke else "f") + "*" * is_even_odd if fill else "S"
        yield Mark(f"{path} {operator}", fill, stroke)


def _path(shape: Any) -> str:
    if hasattr(shape, "operators"):
        parts, at = [], 0
        for operator in shape.operators:
            size = (2, 2, 6, 0)[operator]
            parts.append(f"{_numbers(shape.points[at : at + size])} {'mlch'[operator]}")
            at += size
        return " ".join(parts)
    if hasattr(shape, "points"):
        pairs = [_numbers(shape.points[at : at + 2]) for at in range(0, len(shape.points), 2)]
        closing = " h" * (type(shape).__name__ == "Polygon")
        return f"{pairs[0]} m {' l '.join(pairs[1:])} l{closing}" if pairs[1:] else ""
    if hasattr(shape, "x1"):
        return f"{_numbers([shape.x1, shape.y1])} m {_numbers([shape.x2, shape.y2])} l"
    if hasattr(shape, "cx"):
        rx, ry = (shape.r, shape.r) if hasattr(shape, "r") else (shape.rx, shape.ry)
        box = (shape.cx - rx, shape.cy - ry, 2 * rx, 2 * ry, rx, ry)
    else:
        box = (shape.x, shape.y, shape.width, shape.height, shape.rx or 0, shape.ry or 0)
    return shapes.rounded(*box, write=lambda x, y: _numbers([x, y]))


def _numbers(values: Any, places: int = 3) -> str:
    if any(not abs(value) < 1e9 for value in values):
        raise ValueError("a number is too large")
    return " ".join([f"{value:.{places}f}".rstrip("0").rstrip(".") for value in values])
