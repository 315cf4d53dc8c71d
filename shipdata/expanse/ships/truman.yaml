# Model-made: our own reading of the ship, not official figures.
# Four railguns and a wall of PDCs. It cannot chase anything, so make the enemy come to it.
ruleset: expanse
name: Truman class
class: Dreadnought
faction: unn
mass: 270
hull: 94
thrust: 3
ecm: 1
pdcs: 42
systems:
  - {type: fire-control, count: 5}
  - adfc
  - {type: turret, arcs: A AP FP F FS, weapons: [{type: railgun, class: 4, count: 2}]}
  - {type: turret, arcs: FP F FS AS A, weapons: [{type: railgun, class: 4, count: 2}]}
  - {type: salvo-launcher, arcs: FP F FS, missiles: 30}
  - {type: salvo-launcher, arcs: AP FP F, missiles: 24}
  - {type: salvo-launcher, arcs: F FS AS, missiles: 24}
  - {type: heavy-missile, arcs: FP F FS, count: 6}
  - {type: breaching-pod, count: 6}
  - {type: marines, count: 4}
  - {type: boat-bay, mass: 9}
stated: {points: 977}
description: >-
  Earth's answer to better ships is a bigger one. A Truman carries twin turrets and missiles by
  the score, and her hull outlasts most magazines.
