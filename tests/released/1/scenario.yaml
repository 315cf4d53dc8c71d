name: Ambush
briefing: The convoy is late, and somebody knows its course.
table: 72 x 48
turns: 8
setup: The convoy sets up first, at a velocity of 6 mu.
victory: The side that has lost fewer points wins.
sides:
  - fleet: expanse/martian-convoy
    zone: {from: [0, 18], to: [12, 30], course: 3}
  - name: Pirates
    fleet: [{design: expanse/belter-raider, count: 3}]
    secret: One raider may enter from the bottom edge on turn 2.
