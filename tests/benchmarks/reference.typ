#let words = json(bytes(sys.inputs.words))
#let slab = text.with(font: "Roboto Slab", weight: 700)

#set page("a4", margin: 12.7mm, background: pad(7mm,
  rect(width: 100%, height: 100%, radius: 2.8mm, stroke: 1.5pt)))
#set text(10pt, font: "Source Serif 4")
#set par(leading: 0.53em, spacing: 1.3em)

// Built outside the loop, so that Typst lays each out once.
#let title = block(height: 10mm, slab(24pt, words.title))
#let circles = grid(columns: 6, gutter: 2.8mm, ..(circle(width: 5.6mm, stroke: 0.5pt),) * 6)
#let rule((heading, body)) = par(slab(heading) + linebreak() + body)
#let rules = grid(columns: (1fr, 1fr), column-gutter: 6.7mm,
  words.rules.slice(0, 3).map(rule).join(), words.rules.slice(3).map(rule).join())

#let cell((label, value)) = slab(7pt, label) + linebreak() + value
#let listing((head, rows)) = table(columns: (5fr, 2fr, 2fr), rows: 6.35mm, stroke: 0.5pt,
  fill: (x, y) => if y < 1 { rgb("#ddd") }, ..head.map(slab), ..rows.flatten())

#json(bytes(sys.inputs.sheets)).map(sheet => {
  title
  grid(columns: 5 * (1fr,), rows: 12mm, inset: 1.8mm, stroke: 0.5pt,
    ..words.labels.zip(sheet.values).map(cell))
  grid(columns: (1fr, 1fr), column-gutter: 6.7mm, ..words.heads.zip(sheet.tables).map(listing))
  par(sheet.story)
  circles
  rules
}).join(pagebreak())
