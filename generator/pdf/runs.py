"""What runs on over as many pages as it needs: flowing blocks, and sheets of cards."""

from collections import deque
from collections.abc import Iterator

from generator.errors import DicecupError
from generator.pdf import shapes
from generator.pdf.box import Box
from generator.pdf.choices import Spare
from generator.pdf.fitting import SLACK, TIGHTER, Fit, FitError, fits
from generator.pdf.grids import Columns, kept_together
from generator.pdf.pen import Pen
from generator.pdf.stacks import Column, stack_height, width_in

#: Cards are tightened this far if it gains a row.
_SNUG = TIGHTER[3]


class Run(Box):
    """A page's child that takes its spare height and is dealt out in portions."""

    holds = "boxes"

    def prepare(self) -> None:
        self.grow = self.grow or 1

    def portions(self, w: float, first: float, later: float, fit: Fit) -> Iterator[Box]:
        """One box per page, given the height on the first page and on later ones."""
        raise NotImplementedError


class Flow(Run):
    attributes = "gap"
    #: Less room than this is not worth starting a long list in.
    _WORTH_STARTING = 18

    def portions(self, w: float, first: float, later: float, fit: Fit) -> Iterator[Box]:
        gap = fit.space(self.given.get("gap", 0))
        waiting, h = deque(kept_together(self.children)), first
        while True:
            placed: list[Box] = []
            free = h + gap
            while waiting:
                *lead, last = group = waiting[0]
                if isinstance(last, Columns):
                    room = free - gap - stack_height(lead, w, gap, fit) - gap * bool(lead)
                    head, rest = last.split(width_in(last, w, fit), room, fit)
                    if rest.children:
                        if head.children and (room > self._WORTH_STARTING or not placed):
                            # The heading comes again above the rest.
                            placed += [*lead, head]
                            waiting[0] = [*lead, rest]
                        elif not placed:
                            stuck = rest.children[0]
                            lacking = stuck.height(last.column_width(w), fit) - room
                            raise stuck.too_tall(lacking, "the page")
                        break
                height = stack_height(group, w, gap, fit) + gap
                # What only fills spare room never starts a page.
                if height > free + SLACK and not isinstance(last, Spare):
                    if not placed:
                        raise group[0].too_tall(height - free, "the page")
                    break
                placed += waiting.popleft()
                free -= height
            yield Column(
                self.press, {"gap": self.given.get("gap", 0), "grow": 1}, placed, self.place
            )
            if not waiting:
                return
            h = later


class Card(Column):
    attributes = "gap align justify enlarge"

    def fitted(self, w: float, h: float, pen: Pen, x: float, y: float) -> None:
        for fit in fits(self.given.get("enlarge", 1)):
            try:
                if (lacking := self.height(w, fit) - h) > SLACK:
                    raise self.too_tall(lacking, "its card")
                return pen.place(self.drawing(w, h, fit, self.uses > 1), x, y)
            except FitError as error:
                failure = error
        raise failure


class Cards(Run):
    attributes = "columns rows card-w card-h gap"
    #: The room that crop marks take on each side.
    _MARGIN = 2.5

    def prepare(self) -> None:
        super().prepare()
        if not all(isinstance(child, Card) for child in self.children):
            raise DicecupError("<cards> holds something other than <card>", "wrap it in <card>")
        self._across = len(self.given.get("columns", "12"))
        self._gap: float = self.given.get("gap", 0)

    def _span(self, count: int, size: float) -> float:
        return count * (size + self._gap) - self._gap + 2 * self._MARGIN

    def _share(self, count: int, room: float) -> float:
        return (room - self._span(count, 0)) / count

    def content_height(self, w: float, fit: Fit) -> float:
        return self._span(self.given.get("rows") or 1, self.given.get("card-h", 0))

    def portions(self, w: float, first: float, later: float, fit: Fit) -> Iterator[Box]:
        width = self.given.get("card-w") or self._share(self._across, w)
        if (over := self._span(self._across, width) - w) > SLACK:
            raise self.too_wide(over)
        h = min(first, later)
        down = self.given.get("rows")
        if not down:
            tall = self.given.get("card-h") or max(
                (card.height(width, _SNUG) for card in self.children), default=h
            )
            down = max(int((h - self._span(0, 0) + SLACK) // (max(tall, 5) + self._gap)), 1)
        size = (width, self.given.get("card-h") or self._share(down, h))
        given = {"grow": 1, "size": size, "across": self._across, "down": down, "gap": self._gap}
        given |= {key: self.given[key] for key in ("true-size",) if key in self.given}
        for at in range(0, max(len(self.children), 1), self._across * down):
            cards = self.children[at : at + self._across * down]
            yield _CardSheet(self.press, given, cards, self.place)


class _CardSheet(Box):
    holds = "boxes"

    def paint(self, pen: Pen, w: float, h: float, fit: Fit) -> None:
        (width, height), across, gap = (self.given[key] for key in ("size", "across", "gap"))
        left = (w - across * (width + gap) + gap) / 2
        top = (h - self.given["down"] * (height + gap) + gap) / 2
        corners = [
            (left + at % across * (width + gap), top + at // across * (height + gap))
            for at in range(len(self.children))
        ]
        if not corners:
            return
        for card, (x, y) in zip(self.children, corners, strict=True):
            card.fitted(width, height, pen, x, y)
        cuts = " ".join(shapes.rectangle(x, y, width, height) for x, y in corners)
        pen.path(cuts, None, "faint", 0.3)
        xs = sorted({round(x + edge, 2) for x, _ in corners for edge in (0, width)})
        ys = sorted({round(y + edge, 2) for _, y in corners for edge in (0, height)})
        marks = []
        for end, way in ((0, -1), (-1, 1)):
            marks += [shapes.line(x, ys[end] + way * 0.6, x, ys[end] + way * 2.5) for x in xs]
            marks += [shapes.line(xs[end] + way * 0.6, y, xs[end] + way * 2.5, y) for y in ys]
        pen.path(" ".join(marks), None, "ink", 0.5)
