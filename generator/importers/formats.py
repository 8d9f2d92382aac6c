"""Which reader a file goes to: by its ending, or else by how it starts."""

import re
from dataclasses import replace
from pathlib import Path

from generator import files
from generator.errors import DicecupError, Place
from generator.importers import bounds, die
from generator.importers.assemble import add_unnumbered
from generator.importers.cell_text import one_line
from generator.importers.data_file import DataFile, read_json_data, read_yaml_data, text_of
from generator.importers.datasworn import is_datasworn_table, read_datasworn
from generator.importers.delimited import read_delimited
from generator.importers.foundry import is_foundry_table, read_foundry
from generator.importers.markdown import read_markdown
from generator.importers.model import Reading, Row
from generator.importers.plain_text import read_plain_text
from generator.importers.setting import Setting
from generator.importers.tracery import is_grammar, read_tracery
from generator.importers.web_page import read_web_page
from generator.importers.workbook import read_workbook

_UNREAD = (".xls", ".ods", ".numbers", ".pdf", ".doc", ".docx", ".odt", ".rtf", ".zip")
_TABLE_RULE = re.compile(r"^[ |:]{0,9}-[- :]*\|[-| :]*$", re.M)


def title_of(path: Path) -> str:
    title = one_line(re.sub(r"[-_]", " ", path.stem)) or "Table"
    return title if die.DIE.match(title) else title[0].upper() + title[1:]


def read_file(reading: Reading, path: Path) -> None:
    file, ending = str(path), path.suffix.casefold()
    title = title_of(path)
    setting = Setting(
        Place(file), die.without_die(title) or title, hints=tuple(die.named_in(title))
    )
    content = files.read_bytes(path)
    if ending in _UNREAD:
        remedy = "save it as .xlsx or CSV, or paste its tables into a text file"
        raise DicecupError(f"{ending} files cannot be imported", remedy, setting.place)
    if ending in (".xlsx", ".xlsm") or content.startswith(b"PK\x03\x04"):
        read_workbook(reading, content, setting)
        return
    text = files.decode(content, file).lstrip("\ufeff")
    bounds.check_html(text, setting.place)
    if ending in (".json", ".jsonl", ".ndjson", ".db") or re.match(r'\s*\[?\s*\{\s*"', text[:200]):
        _read_data(reading, read_json_data(text, file), setting)
        return
    if ending in (".yaml", ".yml"):
        _read_data(reading, read_yaml_data(text, file), setting)
        return
    bounds.check(text.count("\n"), bounds.LINES, "lines", setting.place)
    if ending in (".md", ".markdown", ".mdx") or _TABLE_RULE.search(text):
        read_markdown(reading, text, setting)
    elif ending in (".html", ".htm"):
        read_web_page(reading, text, setting)
    elif ending in (".csv", ".tsv", ".tab", ".psv"):
        read_delimited(reading, text, setting)
    else:
        read_plain_text(reading, text, setting)


def _read_data(reading: Reading, source: DataFile, setting: Setting) -> None:
    grammar = is_grammar(source.data)
    if not (grammar and "origin" in source.data) and any(source.mappings(is_foundry_table)):
        read_foundry(reading, source, setting.heading)
    elif any(source.mappings(is_datasworn_table)):
        read_datasworn(reading, source, setting.heading)
    elif grammar:
        read_tracery(reading, source)
    elif isinstance(source.data, list) and source.data and all(map(text_of, source.data)):
        rows = [Row(0, 0, text_of(one), source.place((at,))) for at, one in enumerate(source.data)]
        add_unnumbered(reading, replace(setting.caption(), place=source.place(())), rows)
    else:
        what = "this holds no Foundry roll table, Datasworn oracle or Tracery grammar"
        remedy = "export the table again, or save it as CSV; a game file needs no import"
        reading.note(what, remedy, setting.place)
