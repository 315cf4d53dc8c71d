# A full move and a half one, and a missile that then flies straight at its target.
height: 19
parts:
  - {ship: [2.8, 5], facing: 90, fill: white}
  - {arrow: [6, 5, 49.5, 5], line: colour}
  - {ship: [52.5, 5], facing: 90}
  - {ship: [2.8, 14], facing: 90, fill: white}
  - {path: M 6 14 L 8 12.8 11 15.2 14 12.8 17 15.2 19 14, line: colour}
  - {arrow: [19, 14, 24.6, 14], line: colour}
  - {ship: [27.6, 14], facing: 90}
  - {path: circle 52.5 14 1.1, line: black, fill: white}
  - {arrow: [51, 14, 31, 14], line: black, dashed: true}
  - {label: full, at: [27.6, 3.4], anchor: middle, bold: true}
  - {label: half, at: [15, 11.2], anchor: middle, bold: true}
  - {label: missile, at: [42, 18], anchor: middle}
