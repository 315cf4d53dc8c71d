# A move in two straight legs: the model stops after the first, and a counter marks the second.
height: 22
parts:
  # The sun and its rays.
  - {path: circle 3 3 1.3, line: colour}
  - {path: M 3 0.4 L 3 1.2 M 3 4.8 L 3 5.6 M 0.4 3 L 1.2 3 M 4.8 3 L 5.6 3, line: colour}
  - {path: M 1.2 1.2 L 1.7 1.7 M 4.3 4.3 L 4.8 4.8 M 4.8 1.2 L 4.3 1.7 M 1.7 4.3 L 1.2 4.8, line: colour}
  - {label: sun, at: [6.6, 3.8], bold: true}
  # The move.
  - {ship: [4, 19], facing: 60, fill: white}
  - {arrow: [6.4, 17.6, 24.2, 7.3], line: colour}
  - {ship: [26.5, 6], facing: 60}
  - {arrow: [28.8, 7.3, 43, 15.5], line: colour, dashed: true}
  - {path: circle 45 16.6 1.7, line: black, fill: shade}
  - {label: first, at: [15, 16]}
  - {label: second, at: [37.5, 10.6]}
  - {label: model, at: [29.5, 3.8], bold: true}
  - {label: counter, at: [45, 21.2], anchor: middle, bold: true}
