# Four firing arcs, with each broadside two arcs wide, inside a rim of the six facings.
height: 28
parts:
  - {path: arc 14.5 14 8.8 30 150 L 14.5 14 Z arc 14.5 14 8.8 210 330 L 14.5 14 Z, fill: tint}
  - {path: circle 14.5 14 13.4 circle 14.5 14 8.8, line: colour, thickness: 0.35}
  - {path: M 7.8 2.4 L 21.2 25.6 M 21.2 2.4 L 7.8 25.6, line: colour, thickness: 0.2}
  - {path: M 1.1 14 L 5.7 14 M 23.3 14 L 27.9 14, line: colour, thickness: 0.2}
  - {path: circle 14.5 14 3, fill: white}
  - {ship: [14.5, 14]}
  - {ring: [F, S, A, P], at: [14.5, 14], radius: 6, bold: true}
  - {ring: [F, FS, AS, A, AP, FP], at: [14.5, 14], radius: 11.1}
  - {label: inner, at: [31, 8]}
  - {label: port, at: [31, 12.5]}
  - {label: starboard, at: [31, 17]}
  - {label: outer, at: [31, 21.5]}
