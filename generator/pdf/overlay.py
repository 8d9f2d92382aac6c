"""Things placed on top of one another."""

from generator.pdf.attributes import Length
from generator.pdf.box import Box
from generator.pdf.fitting import Fit
from generator.pdf.marks import Art
from generator.pdf.pen import Pen
from generator.pdf.stacks import width_in

_HAIR = 0.3


class Overlay(Box):
    holds = "boxes"

    def prepare(self) -> None:
        self._filling = [one for one in self.children if not one.given.keys() & {"x", "y"}]

    def content_width(self, fit: Fit) -> float:
        return max((child.natural_width(fit) for child in self._filling), default=0)

    def content_height(self, w: float, fit: Fit) -> float:
        # A picture that only fills the overlay takes the overlay's size, if it has one.
        is_sized = "h" in self.given or bool(self.grow)
        setting = (one for one in self._filling if not (is_sized and isinstance(one, Art)))
        return max((one.height(width_in(one, w, fit), fit) for one in setting), default=0)

    def paint(self, pen: Pen, w: float, h: float, fit: Fit) -> None:
        for child in self.children:
            if child in self._filling:
                width = w if isinstance(child, Art) and "w" not in child.given else None
                width = width or width_in(child, w, fit)
                self.put(pen, child, ((w - width) / 2, 0, width, h), fit)
            else:
                self.put(pen, child, _position(child, w, h, fit), fit)


class Backdrop(Overlay):
    """An overlay that a page puts behind everything else."""


def _position(child: Box, w: float, h: float, fit: Fit) -> tuple[float, float, float, float]:
    given = child.given
    x, y = given.get("x", Length()).of(w), given.get("y", Length()).of(h)
    anchor = given.get("anchor", {"top", "left"})
    across = 0 if "left" in anchor else 1 if "right" in anchor else 0.5
    down = 0 if "top" in anchor else 1 if "bottom" in anchor else 0.5
    exact = child.least_height(fit) + given["h"].share * h if "h" in given else None
    if isinstance(child, Art) and exact and "w" not in given:
        width = exact * child.aspect
    else:
        room = 2 * min(x, w - x) if across == 0.5 else x if across else w - x
        width = child.width(w, fit) or min(child.natural_width(fit) or room, room)
    height = exact or child.height(width, fit)
    x, y = x - across * width, y - down * height
    if not isinstance(child, Art):
        if (over := max(-x, x + width - w)) > _HAIR:
            raise child.too_wide(over)
        if (over := max(-y, y + height - h, child.height(width, fit) - height)) > _HAIR:
            raise child.too_tall(over, "its place in the overlay")
    return x, y, width, height
