# Model-made: our own reading of the ship, not official figures.
# Harmless until the racks open. With civilian sensors it must let the enemy come close.
ruleset: expanse
name: Armed freighter
class: Light freighter
faction: belter
mass: 56
hull: 13
thrust: 3
pdcs: 4
systems:
  - fire-control
  - {type: salvo-rack, arcs: AP FP F}
  - {type: salvo-rack, arcs: F FS AS}
  - {type: cargo-hold, mass: 12}
  - {type: cargo-hold, mass: 12}
stated: {points: 119}
description: >-
  A working hauler with missile racks bolted over the holds. It can surprise a pirate once. After
  that it is a freighter again.
