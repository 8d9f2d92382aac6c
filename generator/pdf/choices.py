"""Elements that show one of their children, chosen by the room on the page."""

from contextlib import suppress

from generator.pdf.box import Box
from generator.pdf.fitting import SLACK, Fit, FitError
from generator.pdf.pen import Pen
from generator.pdf.stacks import paint_stack, stack_height, width_in


class Spare(Box):
    """Asks for no height, and fills what it is left with the first child that fits."""

    attributes = "needed"
    holds = "boxes"

    def prepare(self) -> None:
        self.grow = self.grow or 1
        self._least = self.children[-1:] if self.given.get("needed") else ()

    def first_words(self) -> str:
        return "".join(child.first_words() for child in self._least)

    def content_height(self, w: float, fit: Fit) -> float:
        return stack_height(self._least, w, 0, fit)

    def paint(self, pen: Pen, w: float, h: float, fit: Fit) -> None:
        for child in self.children:
            with suppress(FitError):
                if stack_height([child], w, 0, fit) <= h + SLACK:
                    return self.put(pen, child, (0, 0, width_in(child, w, fit), h), fit)
        return None


class Either(Box):
    """Its first child, or its last on a page that would not fit otherwise."""

    holds = "boxes"

    def shown(self, fit: Fit) -> list[Box]:
        return list(self.children[-1:] if fit.crowded else self.children[:1])

    def content_height(self, w: float, fit: Fit) -> float:
        return stack_height(self.shown(fit), w, 0, fit)

    def paint(self, pen: Pen, w: float, h: float, fit: Fit) -> None:
        paint_stack(self, pen, self.shown(fit), (0, w, h), 0, fit)
