# A marker that is placed before ships move, and the circle within which it then attacks.
height: 21
parts:
  - {path: circle 38 10.5 9.6, line: colour, fill: tint, thickness: 0.2}
  - {ship: [2.8, 10.5], facing: 90}
  - {arrow: [6, 10.5, 36.4, 10.5], line: colour}
  - {path: circle 38 10.5 1.1, line: black, fill: white}
  - {ship: [53.5, 2.8], facing: 245, fill: white}
  - {arrow: [50.8, 4, 44.6, 6.9], line: black, dashed: true}
  - {ship: [42.3, 8], facing: 245}
  - {label: place, at: [16, 8.6], anchor: middle, room: 23, bold: true}
  - {label: reach, at: [38, 16], anchor: middle, room: 15}
  - {label: move, at: [49, 10.5]}
