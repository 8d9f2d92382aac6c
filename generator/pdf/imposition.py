"""Puts finished pages on sheets of paper: one each, two, four, or in a booklet's order."""

from collections.abc import Iterator, Sequence

from generator.pdf.page import Leaf
from generator.pdf.pen import Pen, Press
from generator.pdf.shapes import MM

#: Keeps a shrunken page's margin within a printer's reach.
_EDGE = {"2up": 1.5, "4up": 4.0, "booklet": 1.5}


def impose(
    leaves: Sequence[Leaf], layout: str | None, paper: tuple[float, float], press: Press
) -> Iterator[Leaf]:
    """Sheets whose drawings have the PDF's own origin, at the bottom left."""
    if layout is None:
        for leaf in leaves:
            pen = Pen(press)
            pen.transform(leaf.drawing, (1, 0, 0, 1, 0, leaf.size[1] * MM))
            yield Leaf(leaf.size, pen.finish(), leaf.bookmarks)
        return
    size, down = (paper, 2) if layout == "4up" else ((paper[1], paper[0]), 1)
    order = _saddle_order(leaves) if layout == "booklet" else leaves
    edge = _EDGE[layout]
    w, h = (size[0] - 2 * edge) / 2, (size[1] - 2 * edge) / down
    for first in range(0, len(order), 2 * down):
        pen, bookmarks = Pen(press), []
        for at, one in enumerate(order[first : first + 2 * down]):
            if one:
                _fit_in(pen, one, edge + at % 2 * w, size[1] - edge - at // 2 * h, w, h)
                # A booklet's sheets are out of reading order, so its outline has one level.
                bookmarks += [mark for mark in one.bookmarks if layout != "booklet" or not mark[0]]
        yield Leaf(size, pen.finish(), bookmarks)


def _saddle_order(leaves: Sequence[Leaf]) -> list[Leaf | None]:
    pages: list[Leaf | None] = [*leaves, *[None] * (-len(leaves) % 4)]
    spreads = ((pages[-1 - at], pages[at]) for at in range(len(pages) // 2))
    return [page for at, pair in enumerate(spreads) for page in (pair[::-1] if at % 2 else pair)]


def _fit_in(pen: Pen, leaf: Leaf, left: float, top: float, w: float, h: float) -> None:
    across, down = sorted(leaf.size)
    scale = min(w / across, h / down)
    x, y = (left + (w - across * scale) / 2) * MM, (top - (h - down * scale) / 2) * MM
    if leaf.size[0] > leaf.size[1]:
        pen.transform(leaf.drawing, (0, scale, -scale, 0, x, y - down * scale * MM))
    else:
        pen.transform(leaf.drawing, (scale, 0, 0, scale, x, y))
