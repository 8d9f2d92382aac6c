"""Blanks as form fields."""

import re
from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString

from generator.pdf.surface import Blank, Surface

_PRINTED = 4
_MULTILINE = 1 << 12
_CENTRED = 1
#: In points. A taller blank takes several lines.
_ONE_LINE = 48
_CROSS = "0 G 1.1 w 1 J 2.5 2.5 m 7.5 7.5 l 2.5 7.5 m 7.5 2.5 l S"


class Form:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._fields: list[Any] = []
        self._ticks = PDFDictionary({"Yes": self._look(_CROSS), "Off": self._look("")})

    def _look(self, operators: str) -> Any:
        kind = {"Type": PDFName("XObject"), "Subtype": PDFName("Form")}
        frame = {"BBox": PDFArray([0, 0, 10, 10]), "Resources": PDFDictionary()}
        stream = PDFStream(PDFDictionary(kind | frame), operators or " ")
        return self._surface.document.Reference(stream)

    def add(self, page: int, blanks: Iterable[Blank]) -> None:
        """Put fields on the page that is about to be added."""
        for number, blank in enumerate(blanks, 1):
            words = re.sub(r"\W+", "-", blank.label.lower()).strip("-")[:30]
            name = f"p{page}-{number}-{words or ('tick' if blank.is_tick else 'line')}"
            entries = {
                "Type": PDFName("Annot"),
                "Subtype": PDFName("Widget"),
                "Rect": PDFArray([round(edge, 2) for edge in blank.corners]),
                "F": _PRINTED,
                "P": self._surface.document.thisPageRef(),
                "T": PDFString(name),
                "TU": PDFString(blank.label or name),
                **(self._tick() if blank.is_tick else _line(blank)),
            }
            self._fields.append(field := self._surface.document.Reference(PDFDictionary(entries)))
            self._surface.canvas._annotationrefs.append(field)

    def _tick(self) -> dict[str, Any]:
        off, looks = PDFName("Off"), PDFDictionary({"N": self._ticks})
        return {"FT": PDFName("Btn"), "V": off, "AS": off, "AP": looks}

    def finish(self) -> None:
        # Typed text is set by the viewer, in the one face that every viewer has.
        names = {"Type": "Font", "Subtype": "Type1", "BaseFont": "Helvetica"}
        names["Encoding"] = "WinAnsiEncoding"
        font = PDFDictionary({key: PDFName(value) for key, value in names.items()})
        resources = PDFDictionary({"Font": PDFDictionary({"Helv": font})})
        form = {
            "Fields": PDFArray(self._fields),
            "DR": resources,
            "DA": PDFString("/Helv 0 Tf 0 g"),
        }
        self._surface.document.Catalog.AcroForm = PDFDictionary(form)


def _line(blank: Blank) -> dict[str, Any]:
    width, height = blank.corners[2] - blank.corners[0], blank.corners[3] - blank.corners[1]
    is_box = width <= _ONE_LINE * 1.5
    is_tall = height > _ONE_LINE and not is_box
    appearance = PDFString(f"/Helv {11 if is_tall else min(height * 0.62, 16):.0f} Tf 0 g")
    shape = {"Ff": _MULTILINE * is_tall, "Q": _CENTRED * is_box}
    return {"FT": PDFName("Tx"), "DA": appearance, "V": PDFString(""), **shape}
