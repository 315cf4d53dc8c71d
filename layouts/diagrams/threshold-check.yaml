# A hull whose first row is crossed off, and a die for each of three icons. The last one fails.
height: 17
parts:
  # The hull.
  - {path: M 1 1.5 L 15.4 1.5 15.4 5.1 1 5.1 Z, fill: tint}
  - {path: M 1 1.5 L 15.4 1.5 15.4 12.3 1 12.3 Z M 1 5.1 L 15.4 5.1 M 1 8.7 L 15.4 8.7, line: black, thickness: 0.2}
  - {path: M 4.6 1.5 L 4.6 12.3 M 8.2 1.5 L 8.2 12.3 M 11.8 1.5 L 11.8 12.3, line: black, thickness: 0.2}
  - {path: M 1.6 2.1 L 4 4.5 M 4 2.1 L 1.6 4.5, line: colour}
  - {path: M 5.2 2.1 L 7.6 4.5 M 7.6 2.1 L 5.2 4.5, line: colour}
  - {path: M 8.8 2.1 L 11.2 4.5 M 11.2 2.1 L 8.8 4.5, line: colour}
  - {path: M 12.4 2.1 L 14.8 4.5 M 14.8 2.1 L 12.4 4.5, line: colour}
  - {label: row, at: [0.8, 15.8], bold: true}
  - {arrow: [16.6, 3.3, 23.5, 3.3], line: colour}
  # The icons.
  - {path: circle 28 3.6 2.6, line: black}
  - {path: circle 28 3.6 0.9, fill: black}
  - {path: M 34.6 1.2 L 39.4 1.2 39.4 6 34.6 6 Z, line: black}
  - {path: circle 37 3.6 0.9, fill: black}
  - {path: M 46 0.9 L 48.4 2.25 48.4 4.95 46 6.3 43.6 4.95 43.6 2.25 Z, line: black}
  - {path: M 43 0.6 L 49 6.6 M 49 0.6 L 43 6.6, line: colour, thickness: 0.55}
  # Their dice.
  - {path: M 25.7 7.7 L 30.3 7.7 30.3 12.3 25.7 12.3 Z, line: black, thickness: 0.2}
  - {path: circle 28 10 0.45, fill: black}
  - {path: M 34.7 7.7 L 39.3 7.7 39.3 12.3 34.7 12.3 Z, line: black, thickness: 0.2}
  - {path: circle 35.8 8.8 0.45 circle 38.2 11.2 0.45, fill: black}
  - {path: M 43.7 7.7 L 48.3 7.7 48.3 12.3 43.7 12.3 Z, line: colour, fill: colour}
  - {path: circle 44.9 8.7 0.45 circle 44.9 10 0.45 circle 44.9 11.3 0.45, fill: white}
  - {path: circle 47.1 8.7 0.45 circle 47.1 10 0.45 circle 47.1 11.3 0.45, fill: white}
  - {label: kept, at: [32.5, 15.8], anchor: middle}
  - {label: lost, at: [46, 15.8], anchor: middle, bold: true}
