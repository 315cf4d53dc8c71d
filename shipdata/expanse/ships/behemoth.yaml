# Model-made: our own reading of the ship, not official figures.
# A generation ship with racks bolted on. It has one terrifying volley, and then it is a target.
ruleset: expanse
name: Behemoth
class: Converted colony ship
faction: belter
warship: true
mass: 300
hull: 85
thrust: 2
pdcs: 12
systems:
  - {type: fire-control, count: 2}
  - {type: turret, arcs: AP FP F FS AS, weapons: [{type: railgun, class: 3}]}
  - {type: salvo-rack, arcs: AP FP F, count: 4}
  - {type: salvo-rack, arcs: F FS AS, count: 4}
  - {type: heavy-missile, arcs: FP F FS, count: 4}
  - {type: marines, count: 2}
  - {type: damage-control-party, count: 4}
  - {type: passenger-berth, mass: 40}
  - {type: cargo-hold, mass: 36}
  - {type: cargo-hold, mass: 36}
  - {type: boat-bay, mass: 18}
stated: {points: 690}
description: >-
  She was laid down to carry settlers, and taken over before she sailed. Racks and guns now stud a
  hull that was never meant to fight, but there is a great deal of it to shoot through.
