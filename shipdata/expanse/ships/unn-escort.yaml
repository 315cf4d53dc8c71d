# Model-made: our own reading of the ship, not official figures.
# Keep it beside something valuable, and let its PDCs cover both.
ruleset: expanse
name: UNN escort
class: Patrol cutter
faction: unn
mass: 24
hull: 8
thrust: 4
pdcs: 8
systems:
  - fire-control
  - adfc
  - {type: salvo-rack, arcs: FP F FS}
stated: {points: 86}
description: >-
  A customs boat with one rack of missiles for emergencies. In a fleet it is kept close, for the
  sake of its point defence.
