# Model-made: our own reading of the ship, not official figures.
# The backbone of a squadron. Its twin turret lets it fight while it brakes or turns.
ruleset: expanse
name: UNN cruiser
class: Cruiser
faction: unn
mass: 84
hull: 26
thrust: 4
pdcs: 12
systems:
  - {type: fire-control, count: 2}
  - adfc
  - {type: turret, arcs: AP FP F FS AS, weapons: [{type: railgun, class: 3, count: 2}]}
  - {type: salvo-launcher, arcs: FP F FS, missiles: 24}
  - {type: heavy-missile, arcs: FP F FS, count: 2}
  - {type: breaching-pod, count: 2}
stated: {points: 307}
description: >-
  A plain, sound ship that is built in numbers. She guards her neighbours with her point defence,
  and her turret bears where a keel gun cannot.
