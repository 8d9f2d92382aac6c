ink: "#1E1815"
accent: "#A5341B"
display: rye
text: besley
hand: caveat
styles:
  body: {size: 9}
  small: {size: 8}
  lead: {size: 10}
  heading: {size: 13, caps: true, tracking: 0.6, weight: 0.25}
  title: {size: 39, caps: true, tracking: 0.4}
