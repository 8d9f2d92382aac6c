# The neutral default: a well-printed reference book.
ink: "#1B2024"
accent: "#17695F"
display: alegreya
text: alegreya
hand: caveat
styles:
  body: {size: 10.5, leading: 1.24}
  small: {size: 9.5, leading: 1.2}
  note: {size: 9.5}
  lead: {size: 13}
  credit: {size: 7.5}
  label: {size: 7.5}
  subheading: {size: 13}
  heading: {size: 15, bold: true}
  title: {size: 46, bold: true}
