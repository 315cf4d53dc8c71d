# The six arcs, and the twelve clock points round them.
height: 27
parts:
  - {path: arc 14.5 13.5 10 -30 30 L 14.5 13.5 Z, fill: tint}
  - {path: circle 14.5 13.5 10, line: colour, thickness: 0.35}
  - {path: M 9.5 4.84 L 19.5 22.16 M 19.5 4.84 L 9.5 22.16 M 4.5 13.5 L 24.5 13.5, line: colour, thickness: 0.2}
  - {path: circle 14.5 13.5 3, fill: white}
  - {ship: [14.5, 13.5]}
  - {ring: [F, FS, AS, A, AP, FP], at: [14.5, 13.5], radius: 6.8, bold: true}
  - {ring: [12, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], at: [14.5, 13.5], radius: 12}
  - {label: fore, at: [31, 7.5]}
  - {label: port, at: [31, 12]}
  - {label: starboard, at: [31, 16.5]}
  - {label: aft, at: [31, 21]}
