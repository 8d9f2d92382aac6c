"""HTML: the headings, paragraphs and tables of a saved page, or of a part of a Markdown file."""

from html.parser import HTMLParser

from generator.errors import DicecupError, Place
from generator.importers import bounds
from generator.importers.cell_text import one_line
from generator.importers.document import CAPTION, Block, read_blocks
from generator.importers.grid import grid_of
from generator.importers.model import Reading
from generator.importers.setting import Setting

_LEVELS = {f"h{level}": level for level in range(1, 7)} | {"caption": CAPTION, "p": 0}


def read_web_page(reading: Reading, text: str, setting: Setting) -> None:
    read_blocks(reading, html_blocks(text, setting.place), setting)


def html_blocks(text: str, start: Place) -> list[Block]:
    page = _Page(start)
    try:
        # What is left unread after the last whole tag holds no table.
        page.feed(text + "</table>")
    except (AssertionError, ValueError) as error:
        remedy = "copy the table into a text or CSV file"
        raise DicecupError("this HTML cannot be read", remedy, start) from error
    return page.blocks


class _Page(HTMLParser):
    def __init__(self, start: Place) -> None:
        super().__init__()
        self.start = start
        self.blocks: list[Block] = []
        self.rows: list[tuple[Place, list[list[str]]]] = []
        self.words: list[str] = []
        self.in_cell = False
        self.cells = 0

    def place(self) -> Place:
        return Place(self.start.file, max(self.start.line, 1) + self.getpos()[0] - 1)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr":
            self.rows.append((self.place(), []))
        elif tag in ("td", "th") and self.rows:
            self.words, self.in_cell = [], True
            across = dict(attrs).get("colspan") or ""
            spare = int(across) - 1 if across.isdecimal() and len(across) < 3 else 0
            self.rows[-1][1].extend([self.words] + [[]] * spare)
            self.cells += 1 + spare
            bounds.check(self.cells, bounds.CELLS, "cells", self.start)
        elif tag in _LEVELS and not self.in_cell:
            self.words = []
        elif tag in ("br", "p", "li", "div"):
            self.words.append(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "table"):
            self.words, self.in_cell = [], False
        if tag == "table" and self.rows:
            lines = [(at, [one_line("".join(cell)) for cell in cells]) for at, cells in self.rows]
            self.blocks.append(Block(self.rows[0][0], grid=grid_of(lines)))
            self.rows = []
        elif tag in _LEVELS and not self.in_cell:
            self.blocks.append(Block(self.place(), one_line("".join(self.words)), _LEVELS[tag]))
            self.words = []

    def handle_data(self, data: str) -> None:
        if not self.cdata_elem:
            self.words.append(data)
