# A debt collector's final demand, run off on continuous stationery.
ink: "#1A1A1A"
accent: "#B0185A"
display: courier-prime
text: courier-prime
hand: caveat
# Courier is wide, so sentences are set a little tight.
styles:
  body: {size: 9, tracking: -0.35, leading: 1.18}
  small: {size: 8.5, tracking: -0.35, leading: 1.15}
  note: {size: 8.5, tracking: -0.35}
  lead: {size: 10.5, tracking: -0.35}
  label: {size: 7.5, tracking: 0.4}
  credit: {size: 7, tracking: -0.3}
  subheading: {size: 11, tracking: -0.3}
  heading: {size: 13, bold: true, caps: true, weight: 0.2}
  title: {size: 44, bold: true, tracking: -3, weight: 0.9, leading: 1}
