# Model-made: our own reading of the ship, not official figures.
# Built to close, cripple and board. Strip the target's PDCs before the pods go.
ruleset: expanse
name: Scirocco class
class: Assault cruiser
faction: mcrn
mass: 110
hull: 36
thrust: 5
stealth: 1
ecm: 1
pdcs: 12
systems:
  - advanced-fire-control
  - fire-control
  - {type: turret, arcs: AP FP F FS AS, weapons: [{type: railgun, class: 4}]}
  - {type: salvo-launcher, arcs: AP FP F, missiles: 18}
  - {type: salvo-launcher, arcs: F FS AS, missiles: 18}
  - {type: heavy-missile, arcs: FP F FS, count: 2}
  - {type: breaching-pod, count: 4}
  - {type: marines, count: 2}
stated: {points: 505}
description: >-
  The Scirocco is built to take ships whole. Her missiles wear down the point defence, her turret
  stops the drive, and then the pods go across.
