points_limit: 2000
ships:
  - {design: expanse/corvette, count: 3}
extras:
  - {name: Commodore, points: 50}
  - {name: Colours}
