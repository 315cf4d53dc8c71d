# Ordnance that runs straight, and threatens a lane to either side of its track.
height: 16
parts:
  - {path: M 6 1.5 L 43.5 1.5 43.5 14.5 6 14.5 Z, fill: tint}
  - {ship: [2.8, 8], facing: 90}
  - {arrow: [6, 8, 43.5, 8], line: colour}
  - {ship: [27, 11.7], facing: 300, fill: white}
  - {path: M 44.3 1.5 L 45.5 1.5 45.5 14.5 44.3 14.5 M 44.3 8 L 45.5 8, line: black, thickness: 0.15}
  - {label: run, at: [17, 6.6], anchor: middle, bold: true}
  - {label: target, at: [30, 12.6]}
  - {label: reach, at: [46.1, 5.6]}
  - {label: reach, at: [46.1, 12]}
