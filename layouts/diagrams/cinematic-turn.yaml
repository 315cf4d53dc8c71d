# A turn of three points to starboard: one, half the move, the other two, the rest of the move.
height: 25
parts:
  - {path: M 5 21 L 15.5 2.8 M 27 8.3 L 35.7 3.3, line: grey, thickness: 0.15}
  - {arrow: [7.2, 19.7, 24.8, 9.6], line: colour}
  - {arrow: [29.2, 9.6, 46.8, 19.7], line: colour}
  - {ship: [5, 21], facing: 30, fill: white}
  - {ship: [27, 8.3], facing: 60, fill: white}
  - {ship: [49, 21], facing: 120}
  - {label: first_turn, at: [8.5, 23.6], room: 36}
  - {label: first_move, at: [16.5, 17.6], room: 22}
  - {label: second_turn, at: [32.5, 8.3]}
  - {label: second_move, at: [41.5, 13.6]}
  - {label: order, at: [0.5, 2], bold: true}
