"""The ReportLab document: fonts, reusable forms, pages and bookmarks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.rl_accel import escapePDF
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from generator.pdf.fonts import Face

rl_config.useA85 = 0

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
    forms: frozenset[str] = frozenset()
    blanks: tuple[Blank, ...] = ()
    true_sizes: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Metadata:
    title: str
    author: str
    subject: str
    language: str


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
        self._forms = 0
        self._bookmarks = 0

    def show(self, face: Face, size: float, text: str) -> str:
        """The operators that print `text`."""
        font, document = face.font, self.document
        return " ".join(
            f"{font.getSubsetInternalName(subset, document)} {size:.4g} Tf({escapePDF(codes)})Tj"
            for subset, codes in font.splitString(text, document)
        )

    def store(self, drawing: Drawing, bounds: Rectangle) -> Drawing:
        """The same drawing as a form, which is in the file once however often it is placed."""
        self._forms += 1
        name = str(self._forms)
        self.canvas.beginForm(name, *(round(edge, 2) for edge in bounds))
        self._write(drawing)
        self.canvas.endForm()
        operators = f"/{self.document.getXObjectName(name)} Do"
        return drawing._replace(operators=operators, forms=frozenset([name]))

    def add_page(
        self, size: Sequence[float], drawing: Drawing, bookmarks: Iterable[tuple[int, str]]
    ) -> None:
        self.canvas.setPageSize(size)
        self._write(drawing)
        for level, title in bookmarks:
            self._bookmarks += 1
            self.canvas.bookmarkPage(key := f"b{self._bookmarks}")
            self.canvas.addOutlineEntry(title, key, level)
        self.canvas.showPage()

    def _write(self, drawing: Drawing) -> None:
        self.canvas.addLiteral(drawing.operators, escaped=1)
        self.canvas._formsinuse.extend(sorted(drawing.forms))

    def finish(self) -> bytes:
        self.canvas.save()
        return self._output.getvalue()
