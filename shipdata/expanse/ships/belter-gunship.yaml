# Model-made: our own reading of the ship, not official figures.
# Empty both racks at once, then go in behind the missiles.
ruleset: expanse
name: Belter gunship
class: Warship
faction: belter
warship: true
mass: 34
hull: 11
thrust: 4
pdcs: 6
systems:
  - fire-control
  - {type: railgun, class: 2, arcs: F FS}
  - {type: salvo-rack, arcs: FP F FS, count: 2}
stated: {points: 118}
description: >-
  A railgun with a ship tied on. Gunships loose their racks early and then close, since they have
  nothing else to save.
