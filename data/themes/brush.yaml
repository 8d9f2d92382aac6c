# Ink on bare paper: dry-brush circles, a red seal, five petals.
ink: "#161616"
accent: "#C8321E"
display: kaushan-script
text: alegreya
hand: caveat
styles:
  body: {size: 10.5, leading: 1.22}
  small: {size: 9.5, leading: 1.18}
  note: {size: 10}
  lead: {size: 12.5}
  label: {size: 7.5, tracking: 1.1}
  credit: {size: 7.5}
  heading: {size: 16}
  title: {size: 46}
