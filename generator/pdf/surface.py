"""The ReportLab document: fonts, reusable forms, pages and bookmarks."""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.rl_accel import escapePDF, fp_str
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFObject, PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas

from generator.pdf.fonts import Face

rl_config.useA85 = rl_config.shapeChecking = 0

_PLACED_FORM = re.compile(r"/FormXob\.([0-9]{1,9}) Do")

Rectangle = tuple[float, float, float, float]
Matrix = tuple[float, float, float, float, float, float]


class Blank(NamedTuple):
    """Somewhere to write or tick. The corners are in points."""

    corners: Rectangle
    is_tick: bool
    label: str

    def moved(self, matrix: Matrix) -> "Blank":
        a, b, c, d, e, f = matrix
        x0, y0, x1, y1 = self.corners
        xs, ys = zip(
            *((a * x + c * y + e, b * x + d * y + f) for x in (x0, x1) for y in (y0, y1)),
            strict=True,
        )
        return self._replace(corners=(min(xs), min(ys), max(xs), max(ys)))


class Drawing(NamedTuple):
    """PDF operators whose origin is the top left corner, with what they bring along."""

    operators: str
    blanks: tuple[Blank, ...] = ()
    true_sizes: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Metadata:
    title: str
    author: str
    subject: str
    language: str


class _Content(PDFObject):  # type: ignore[misc]
    """A page's operators. ReportLab's own stream spends longer on its dictionary than on them."""

    __RefOnly__ = 1

    def __init__(self, operators: str) -> None:
        self._packed = zlib.compress(operators.encode(), 3)

    def format(self, _document: object) -> bytes:
        head = b"<< /Filter /FlateDecode /Length %d >>" % len(self._packed)
        return b"%s\nstream\n%s\nendstream\n" % (head, self._packed)


class Surface:
    def __init__(self, metadata: Metadata, first_face: Face) -> None:
        # Without a face of ours to start from, the canvas would bring in Helvetica unembedded.
        pdfmetrics.registerFont(first_face.font)
        self._output = BytesIO()
        self.canvas = Canvas(
            self._output,
            invariant=1,
            pageCompression=1,
            initialFontName=first_face.font.fontName,
            lang=metadata.language,
        )
        self.canvas.setTitle(metadata.title)
        self.canvas.setAuthor(metadata.author)
        self.canvas.setSubject(metadata.subject)
        self.canvas.setCreator("dicecup")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")
        self.document = self.canvas._doc
        self._first_subsets: dict[Face, str] = {}
        self._forms = 0
        self._bookmarks = 0

    def show(self, face: Face, size: float, text: str) -> str:
        """The operators that print `text`."""
        font, document = face.font, self.document
        if text.isascii():
            # ReportLab keeps ASCII at its own codes in a font's first subset.
            if face not in self._first_subsets:
                font.splitString(" ", document)
                self._first_subsets[face] = font.getSubsetInternalName(0, document)
            return f"{self._first_subsets[face]} {size:.4g} Tf({escapePDF(text)})Tj"
        return " ".join(
            f"{font.getSubsetInternalName(subset, document)} {size:.4g} Tf({escapePDF(codes)})Tj"
            for subset, codes in font.splitString(text, document)
        )

    def store(self, drawing: Drawing, bounds: Rectangle) -> Drawing:
        """The same drawing as a form, which is in the file once however often it is placed."""
        self._forms += 1
        name = str(self._forms)
        self.canvas.beginForm(name, *(round(edge, 2) for edge in bounds))
        self.canvas.addLiteral(drawing.operators)
        inner = {int(number) for number in _PLACED_FORM.findall(drawing.operators)}
        self.canvas._formsinuse += [str(one) for one in sorted(inner) if 0 < one < self._forms]
        self.canvas.endForm()
        return drawing._replace(operators=f"/{self.document.getXObjectName(name)} Do")

    def add_page(
        self, size: Sequence[float], drawing: Drawing, bookmarks: Iterable[tuple[int, str]]
    ) -> None:
        self.canvas.setPageSize(size)
        self.canvas.addLiteral(drawing.operators)
        for level, title in bookmarks:
            self._bookmarks += 1
            self.canvas.bookmarkPage(key := f"b{self._bookmarks}")
            self.canvas.addOutlineEntry(title, key, level)
        self.canvas.showPage()

    def finish(self) -> bytes:
        # One list of fonts and forms for all the pages, in place of a copy on each.
        resources = PDFResourceDictionary()
        resources.basicFonts()
        resources.XObject = self.document.xobjDict(map(str, range(1, self._forms + 1)))
        shared = self.document.Reference(resources)
        for page in self.document.Pages.pages:
            page.Resources, page.Trans, page.Rotate = shared, None, None
            page.MediaBox = f"[0 0 {fp_str(page.pagewidth, page.pageheight)}]".encode()
            page.Contents, page.stream = _Content(page.stream), None
        self.canvas.save()
        return self._output.getvalue()
