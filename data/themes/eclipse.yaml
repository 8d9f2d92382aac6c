ink: "#15162B"
accent: "#2F3FB0"
display: cinzel
text: jost
hand: caveat
styles:
  title: {size: 43}
  heading: {size: 14, tracking: 0.5}
  label: {size: 7.5, tracking: 0.9}
