"""Spares the XML parser the stretches of markup that are the same on page after page."""

from generator.pdf.box import Box

REFERENCE = "_again"
#: A shorter stretch is as quick to parse as to look for.
_WORTH_FINDING = 160
_MOST = 60
#: Of every so many pieces of markup, one is studied, once enough have been seen to tell.
_STUDY_EVERY = 200
_STUDY_AT = 6


class Repeats:
    def __init__(self) -> None:
        self._read = 0
        self._known: list[tuple[str, str, Box]] = []

    def shorten(self, markup: str) -> tuple[str, bool]:
        """The markup with references for what is known, and whether to `study` it."""
        self._read += 1
        if "<![CDATA[" in markup:
            return markup, False
        if self._read % _STUDY_EVERY == _STUDY_AT:
            return markup, True
        for source, reference, _ in self._known:
            markup = markup.replace(source, reference)
        return markup, False

    def box(self, number: str) -> Box | None:
        is_known = number.isdecimal() and len(number) < 3 and int(number) < len(self._known)
        return self._known[int(number)][2] if is_known else None

    def study(self, markup: bytes, spans: list[tuple[int, int, Box]]) -> None:
        """Learn the outermost boxes that have come up every time. `spans` are in closing order."""
        self._known = []
        outer_start = len(markup)
        for start, end_tag, box in reversed(spans):
            is_steady = box.uses >= self._read - 1 and markup.startswith(b"</", end_tag)
            if start < outer_start and is_steady and box.children and len(self._known) < _MOST:
                source = markup[start : markup.index(b">", end_tag) + 1].decode()
                if len(source) > _WORTH_FINDING:
                    self._known.append((source, f'<{REFERENCE} n="{len(self._known)}"/>', box))
                    outer_start = start
