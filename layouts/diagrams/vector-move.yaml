# Drift, then burn; the line from start to finish is the new course.
height: 26
parts:
  - {arrow: [7, 20.5, 35, 20.5], line: black, dashed: true}
  - {arrow: [37.5, 17.6, 37.5, 5.4], line: black}
  - {arrow: [6.4, 19.1, 35.6, 4.1], line: colour}
  - {ship: [4, 20.5], facing: 90, fill: white}
  - {ship: [37.5, 20.5], fill: white}
  - {ship: [37.5, 2.9]}
  - {label: drift, at: [21, 24], anchor: middle}
  - {label: turn, at: [40.5, 21.5]}
  - {label: burn, at: [39.5, 12.5]}
  - {label: course, at: [19, 7.6], anchor: end, room: 18, bold: true}
