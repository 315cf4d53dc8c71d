# Model-made: our own reading of the ship, not official figures.
# An old line ship with a deep hull. It can afford the hits that it takes on the way in.
ruleset: expanse
name: Leonidas class
class: Battleship
faction: unn
mass: 150
hull: 56
thrust: 4
pdcs: 20
systems:
  - {type: fire-control, count: 3}
  - {type: turret, arcs: AP FP F FS, weapons: [{type: railgun, class: 4}]}
  - {type: turret, arcs: FP F FS AS, weapons: [{type: railgun, class: 4}]}
  - {type: salvo-launcher, arcs: AP FP F, missiles: 24}
  - {type: salvo-launcher, arcs: F FS AS, missiles: 24}
  - {type: heavy-missile, arcs: FP F FS, count: 3}
  - {type: breaching-pod, count: 3}
  - {type: marines, count: 2}
stated: {points: 543}
description: >-
  The backbone of Earth's line. A Leonidas is neither fast nor subtle, but she takes a long time
  to die and fires throughout.
