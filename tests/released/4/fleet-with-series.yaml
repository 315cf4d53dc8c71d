name: Picket
ships:
  - {design: expanse/morrigan, series: Morrigan, damage: {hull: 1}}
  - {design: expanse/morrigan, count: 2}
