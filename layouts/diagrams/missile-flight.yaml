# Two turns of flight, and a lock-on range that reaches a little further.
height: 16
parts:
  - {ship: [2.4, 6.5], facing: 90}
  - {arrow: [5.4, 6.5, 23.6, 6.5], line: colour}
  - {path: circle 25 6.5 1.1, line: black, fill: white}
  - {arrow: [26.6, 6.5, 45.4, 6.5], line: colour}
  - {ship: [47.6, 6.5], facing: 20, fill: white}
  - {path: M 2.4 10.6 L 2.4 11.8 53.3 11.8 53.3 10.6, line: black, thickness: 0.15}
  - {label: first, at: [14, 4.2], anchor: middle, room: 22.5, bold: true}
  - {label: second, at: [37.5, 4.2], anchor: middle, room: 22.5, bold: true}
  - {label: marker, at: [25, 10], anchor: middle}
  - {label: lock_on, at: [28, 14.6], anchor: middle}
