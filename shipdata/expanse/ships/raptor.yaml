# Model-made: our own reading of the ship, not official figures.
# Two launchers and the speed to choose the range. It wins by swamping one ship's PDCs.
ruleset: expanse
name: Raptor class
class: Fast attack cruiser
faction: mcrn
mass: 66
hull: 17
thrust: 6
stealth: 1
ecm: 1
pdcs: 8
systems:
  - advanced-fire-control
  - {type: railgun, class: 3, arcs: F}
  - {type: salvo-launcher, arcs: AP FP F, missiles: 12}
  - {type: salvo-launcher, arcs: F FS AS, missiles: 12}
  - {type: heavy-missile, arcs: FP F FS, count: 2}
stated: {points: 285}
description: >-
  A cruiser that keeps up with the frigates. Raptors lead the chase, strike first with heavy
  missiles, and rely on not being there for the answer.
