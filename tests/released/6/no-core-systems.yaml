name: Quick game
rulings: {core-systems: none}
ships:
  - design: expanse/corvette
    damage: {hull: 2}
  - design:
      ruleset: expanse
      faction: mcrn
      class: Picket
      rulings: {core-systems: all}
      mass: 10
      hull: fill
      thrust: 6
      systems: [fire-control, pds]
    damage: {bridge: 1}
