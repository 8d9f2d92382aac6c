"""Text files: lists typed or pasted from a book."""

import re

from generator.errors import Place
from generator.importers import labels
from generator.importers.cell_text import from_plain
from generator.importers.delimited import read_delimited
from generator.importers.model import Reading
from generator.importers.setting import Setting
from generator.importers.text_lines import Line
from generator.importers.text_tables import read_lines


def read_plain_text(reading: Reading, text: str, setting: Setting) -> None:
    # Under a header such as "d6   Sky   Wind", runs of spaces part the columns.
    aligned = [re.split(r" {2,}", line.strip()) for line in text.split("\n", 3)[:3]]
    if any(len(cells) > 2 and labels.names_roll(cells[0]) for cells in aligned):
        text = re.sub(r"(?<=\S) {2,}", "\t", text)
    if separator := _separator([line.strip() for line in text.split("\n") if line.strip()]):
        read_delimited(reading, text, setting, separator)
    else:
        read_lines(reading, lines_of(text, setting), setting)


def _separator(lines: list[str]) -> str:
    """What parts the columns, if this is a spreadsheet saved or pasted as text."""
    # One tab after a number or a bullet is only a list, whose rows may still wrap.
    headed = any(re.match(r"[^\W\d][^\t]*\t", line) for line in lines[:3])
    patterns = {"|": r"[-–\d]+ ?\|", ";": r"[-–\d]+ ?;", ",": r"[-–\d]+,(?! |\d{3})"}
    patterns["\t"] = r"[^\t]+\t" if headed else r"[^\t]+\t+[^\t]+\t"
    for separator, pattern in patterns.items():
        if sum(bool(re.match(pattern, line)) for line in lines) > len(lines) * 0.6:
            return separator
    return ""


def lines_of(text: str, setting: Setting) -> list[Line]:
    return [
        Line(from_plain(line), Place(setting.place.file, number))
        for number, line in enumerate(text.split("\n"), 1)
    ]
