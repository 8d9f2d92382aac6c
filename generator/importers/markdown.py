"""Markdown: pipe tables, lists and HTML tables under their headings."""

import re
from collections.abc import Iterator
from contextlib import suppress

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from generator.errors import DicecupError, Place
from generator.importers import bounds
from generator.importers.cell_text import MarkdownWords, without_wiki_links
from generator.importers.data_file import read_yaml_data, text_of
from generator.importers.document import CAPTION, Block, read_blocks
from generator.importers.grid import grid_of
from generator.importers.model import Credit, Reading, Row
from generator.importers.plain_text import lines_of
from generator.importers.setting import Setting
from generator.importers.text_lines import numbered
from generator.importers.text_tables import read_lines
from generator.importers.web_page import html_blocks

# Only the words that are kept get their inline markup read, which is the slow part.
_BLOCKS = MarkdownIt("commonmark").enable("table").disable("inline")
_FRONT_MATTER = re.compile(r"\s*---\n(\w[^\n]*:.*?\n)---\n", re.S)
_CAPTION = re.compile(r"(\*\*|__)[^*_\n]{1,100}\1:?|Table: [^\n]{1,100}")


def read_markdown(reading: Reading, text: str, setting: Setting) -> None:
    text = without_wiki_links(_without_front_matter(reading, text, setting.place.file))
    _check_table_sizes(text, setting.place)
    words = MarkdownWords(setting.place.file)
    tokens = _BLOCKS.parse(text, words.references)
    lines = text.split("\n")
    blocks = list(_blocks(tokens, lines, setting.place.file, words))
    ranged = sum(bool(numbered(line.strip())) for line in lines if line[:1].isdigit())
    in_lists = sum(len(block.items) for block in blocks)
    if any(block.grid for block in blocks) or ranged <= max(in_lists, 1):
        read_blocks(reading, blocks, setting)
    else:
        # Rows such as "1-3 Rain" are a list to people but not to Markdown.
        read_lines(reading, lines_of(text, setting), setting)


def _check_table_sizes(text: str, place: Place) -> None:
    """A wide header pads each short row below it to its own width."""
    parts = (part.split("\n") for part in text.split("\n\n"))
    cells = sum(len(lines) * max(line.count("|") for line in lines) for lines in parts)
    bounds.check(cells, bounds.MARKDOWN_CELLS, "cells", place)


def _without_front_matter(reading: Reading, text: str, file: str) -> str:
    found = _FRONT_MATTER.match(text[:10_000])
    if not found:
        return text
    # It is only a source of credits, so a fault in it need not stop the import.
    with suppress(DicecupError):
        front = read_yaml_data(found[1], file).data
        said = {str(key).casefold(): text_of(value) for key, value in front.items()}
        licence = said.get("licence") or said.get("license", "")
        reading.credits.append(Credit(said.get("author", ""), said.get("source", ""), licence))
        reading.title = reading.title or said.get("title", "")
    return "\n" * found[0].count("\n") + text[found.end() :]


def _blocks(
    tokens: list[Token], lines: list[str], file: str, words: MarkdownWords
) -> Iterator[Block]:
    at = 0
    while at < len(tokens):
        token = tokens[at]
        place = Place(file, _line(token))
        end = at + 1
        if token.type in ("table_open", "ordered_list_open", "bullet_list_open"):
            while tokens[end].level > token.level:
                end += 1
            inner = tokens[at:end]
            if token.type == "table_open":
                yield Block(place, grid=grid_of(_table_lines(inner, lines, file, words)))
            else:
                yield Block(place, items=_items(inner, file, words))
                # A table may be indented under an item.
                tables = (i for i in range(at, end) if tokens[i].type == "table_open")
                end = next(tables, end)
        elif token.type == "heading_open":
            yield Block(place, words(tokens[end].content), level=int(token.tag[1]))
        elif token.type == "paragraph_open":
            raw = tokens[end].content
            yield Block(place, words(raw), level=CAPTION * bool(_CAPTION.fullmatch(raw)))
        elif token.type == "html_block":
            yield from html_blocks(token.content, place)
        at = end


def _line(token: Token) -> int:
    return token.map[0] + 1 if token.map else 0


def _table_lines(
    tokens: list[Token], lines: list[str], file: str, words: MarkdownWords
) -> list[tuple[Place, list[str]]]:
    rows: list[tuple[Place, list[str]]] = []
    for token in tokens:
        if token.type == "tr_open":
            rows.append((Place(file, _line(token)), []))
        elif token.type == "inline":
            rows[-1][1].append(words(token.content))
        elif token.type == "tr_close":
            # Markdown drops cells beyond the header's, but they are a stray pipe's second half.
            place, cells = rows[-1]
            typed = escapedSplit(lines[place.line - 1].lstrip("> \t").removeprefix("|"))
            cells[-1] = " | ".join([cells[-1], *filter(None, map(words, typed[len(cells) :]))])
    return rows


def _items(tokens: list[Token], file: str, words: MarkdownWords) -> list[Row]:
    items: list[tuple[Token, list[str]]] = []
    in_table = False
    for token in tokens:
        in_table = token.type == "table_open" or (in_table and token.type != "table_close")
        if token.type == "list_item_open" and token.level == tokens[0].level + 1:
            items.append((token, []))
        elif token.type == "list_item_open":
            items[-1][1].append(f"({token.info})" if token.info else "•")
        elif token.type == "inline" and not in_table:
            items[-1][1].append(words(token.content))
    numbers = [100 if item.info == "00" else int(item.info or 0) for item, _ in items]
    return [
        Row(number, number, " ".join(said), Place(file, _line(item)))
        for number, (item, said) in zip(numbers, items, strict=True)
    ]
