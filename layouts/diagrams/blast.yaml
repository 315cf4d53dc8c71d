# A shot at a point, which strikes every ship in a circle round it.
height: 19
parts:
  - {path: circle 34 9.5 8.6, line: colour, fill: tint, thickness: 0.2}
  - {ship: [2.8, 9.5], facing: 90}
  - {arrow: [6, 9.5, 32.4, 9.5], line: colour}
  - {path: M 33 8.5 L 35 10.5 M 35 8.5 L 33 10.5, line: black}
  - {ship: [36, 4.8], facing: 250, fill: white}
  - {ship: [35, 14.2], facing: 290, fill: white}
  - {path: M 43.4 0.9 L 44.6 0.9 44.6 18.1 43.4 18.1, line: black, thickness: 0.15}
  - {label: aim, at: [15, 6.4], anchor: middle, room: 19, bold: true}
  - {label: struck, at: [25, 15.4], anchor: end}
  - {label: across, at: [45.4, 10.3]}
