# Model-made: our own reading of the ship, not official figures.
# It shoots from ranges at which it cannot be answered. Its stealth halves with its first hull row,
# so hunt in packs.
ruleset: expanse
name: Anubis class
class: Stealth frigate
faction: earthcorp
mass: 52
hull: 13
hull_rows: 3
thrust: 6
stealth: 2
ecm: 2
pdcs: 5
systems:
  - advanced-fire-control
  - {type: railgun, class: 4, arcs: F}
  - {type: salvo-launcher, arcs: FP F FS, missiles: 12}
  - {type: breaching-pod, count: 2}
stated: {points: 254}
description: >-
  Built in secret, and meant to stay that way. An Anubis shoots from ranges at which it cannot be
  answered. One good hit costs it a level of stealth, so they hunt in packs.
