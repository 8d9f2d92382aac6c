"""The reference sheet at fixed coordinates on ReportLab's canvas: no layout, so the floor."""

from peer_data import FONTS, request
from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

LEFT, WIDTH, HALF = 36, A4[0] - 72, 252
HALVES = (LEFT, LEFT + WIDTH - HALF)
BOXES = [(LEFT + WIDTH / 5 * (at % 5), 728 - 34 * (at // 5)) for at in range(35)]
COLUMNS = (0, 140, 196)


def write(canvas, font, size, placed):
    text = canvas.beginText()
    text.setFont(font, size)
    for x, y, words in placed:
        text.setTextOrigin(x, y)
        text.textLine(words)
    canvas.drawText(text)


def paragraph(x, y, words, width):
    lines = simpleSplit(words, "text", 10, width)
    return [(x, y - 12 * at, line) for at, line in enumerate(lines)]


def cells(x, first_row, rows):
    return [
        (x + offset + 5, 497 - 18 * number, words)
        for number, row in enumerate(rows, first_row)
        for offset, words in zip(COLUMNS, row, strict=True)
    ]


def draw_form(canvas, words):
    canvas.setLineWidth(1.5)
    canvas.roundRect(20, 20, A4[0] - 40, A4[1] - 40, 8)
    canvas.setLineWidth(0.5)
    write(canvas, "head", 24, [(LEFT, 782, words["title"])])
    for (x, y), label in zip(BOXES, words["labels"], strict=True):
        canvas.rect(x, y, WIDTH / 5, 34)
        write(canvas, "head", 7, [(x + 5, y + 24, label)])
    for x, head in zip(HALVES, words["heads"], strict=True):
        canvas.setFillGray(0.87)
        canvas.rect(x, 492, HALF, 18, stroke=0, fill=1)
        canvas.setFillGray(0)
        canvas.grid([x + edge for edge in (*COLUMNS, HALF)], range(384, 511, 18))
        write(canvas, "head", 10, cells(x, 0, [head]))
    for at, (heading, rule) in enumerate(words["rules"]):
        x, y = HALVES[at // 3], 290 - 84 * (at % 3)
        canvas.circle(LEFT + 8 + 24 * at, 320, 8)
        write(canvas, "head", 10, [(x, y, heading)])
        write(canvas, "text", 10, paragraph(x, y - 12, rule, HALF))


def main():
    words, sheets, output = request()
    rl_config.useA85 = 0
    registerFont(TTFont("head", FONTS / "RobotoSlab_700Bold.ttf"))
    registerFont(TTFont("text", FONTS / "SourceSerif4_400Regular.ttf"))
    canvas = Canvas(output, A4, invariant=1, initialFontName="text")
    canvas.beginForm("form")
    draw_form(canvas, words)
    canvas.endForm()
    for sheet in sheets:
        canvas.doForm("form")
        placed = [(x + 5, y + 8, one) for (x, y), one in zip(BOXES, sheet["values"], strict=True)]
        for x, rows in zip(HALVES, sheet["tables"], strict=True):
            placed += cells(x, 1, rows)
        write(canvas, "text", 10, placed + paragraph(LEFT, 362, sheet["story"], WIDTH))
        canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main()
