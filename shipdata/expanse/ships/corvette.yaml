# Model-made: our own reading of the ship, not official figures.
# A ship for heroes: quick, hard to lock on to, and with an answer at every range.
ruleset: expanse
name: Corvette class
class: Light frigate
faction: mcrn
mass: 42
hull: 12
thrust: 6
stealth: 1
ecm: 1
pdcs: 6
systems:
  - advanced-fire-control
  - {type: railgun, class: 2, arcs: F}
  - {type: salvo-launcher, arcs: FP F FS, missiles: 12}
  - {type: heavy-missile, arcs: FP F FS}
stated: {points: 184}
description: >-
  The Martian navy's maid of all work: quick, quiet and armed with a little of everything. One is
  a patrol, and three are a threat to a cruiser.
