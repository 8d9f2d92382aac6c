"""How a PDF is to be printed."""

from dataclasses import dataclass

from generator.errors import find

#: Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
LAYOUTS = ("2up", "4up", "booklet")


@dataclass(frozen=True)
class Printing:
    paper: str = "a4"
    mono: bool = False
    fillable: bool = False
    layout: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "paper", find(self.paper, PAPERS, "paper"))
        if self.layout is not None:
            object.__setattr__(self, "layout", find(self.layout, LAYOUTS, "layout"))

    @property
    def size(self) -> tuple[float, float]:
        return PAPERS[self.paper]
