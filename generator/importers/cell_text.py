"""A cell's words, without the HTML, Markdown and links around them."""

import html
import re
from html.parser import HTMLParser

from markdown_it import MarkdownIt
from markdown_it.utils import EnvType

from generator import limits
from generator.errors import Place
from generator.importers import bounds

_INLINE_TAGS = "a|abbr|b|big|cite|code|del|em|font|i|img|kbd|mark|s|small|span|strong|sub|sup|u"
_BLOCK_TAGS = (
    "blockquote|br|center|dd|div|dl|dt|h[1-6]|hr|li|ol|p|section|t(?:able|body|head|[dhr])|ul"
)
_TAG = re.compile(rf"</?(?:{_INLINE_TAGS}|{_BLOCK_TAGS}|script|style)(?:\s[^<>]*)?/?>", re.I)
_SURELY_HTML = re.compile(r"</[a-z]\w{0,9}>|<br\s?/?>|<img\s", re.I)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,6}|#x[0-9a-fA-F]{1,5});")
_LINK = re.compile(r"\[([^\[\]]+)\]\((?=[^\s()\[]*[:/#.])(?:[^\s()\[]|\([^\s()]*\))*+\)")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]+)\]\]")
_BOLD = re.compile(r"(?<![\w*])\*\*([^*\s][^*]*)\*\*")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff\ufffe\uffff\ud800-\udfff]")
# The arrow that marks a link to another table is no part of the words.
_LINK_ARROW = re.compile("[⏵▶]\ufe0f?")
_MARKDOWN = MarkdownIt("commonmark").enable("strikethrough")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", _COLOUR_CODE.sub("", text))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def from_plain(text: str) -> str:
    """For formats with no markup of their own: only what is clearly markup goes."""
    if len(text) > limits.TEXT_CHARACTERS:
        return one_line(text)
    text = _BOLD.sub(r"\1", _LINK.sub(r"\1", text))
    if _SURELY_HTML.search(text):
        return from_html(text)
    return one_line(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text))


class MarkdownWords:
    """Takes the Markdown off one file's texts, up to the bound on how much there may be."""

    def __init__(self, file: str) -> None:
        self.references: EnvType = {}
        self._place = Place(file)
        self._marks = 0

    def __call__(self, text: str) -> str:
        if not re.search(r"[*_`\[<&\\~]", text) or len(text) > limits.TEXT_CHARACTERS:
            return one_line(text)
        # The parser stops at each punctuation mark, and longest at a bracket.
        self._marks += len(re.findall(r"[^\w ,.]|_", text)) + 12 * text.count("[")
        bounds.check(self._marks, bounds.MARKDOWN_MARKS, "Markdown marks", self._place)
        # In 3d6*10 the star multiplies.
        text = re.sub(r"(?<=\d)\*(?=\d)", r"\\*", without_wiki_links(text))
        return _LINK_ARROW.sub("", from_html(_MARKDOWN.renderInline(text, self.references))).strip()


def without_wiki_links(text: str) -> str:
    return _WIKI_LINK.sub(r"\1", text)


def from_html(text: str) -> str:
    """Tags go; anything else in angle brackets, such as <name>, is the author's text."""
    words = _Words()
    words.feed(re.sub("[<&]", _unless_markup, text))
    words.close()
    return one_line("".join(words.pieces))


def _unless_markup(mark: re.Match[str]) -> str:
    markup = _TAG if mark[0] == "<" else _ENTITY
    return mark[0] if markup.match(mark.string, mark.start()) else html.escape(mark[0])


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if re.fullmatch(_BLOCK_TAGS, tag):
            self.pieces.append(" ")

    def handle_data(self, data: str) -> None:
        if not self.cdata_elem:
            self.pieces.append(data)
