# Model-made: our own reading of the ship, not official figures.
# A pirate's ship. It wants the prize whole, and carries the pods to take it.
ruleset: expanse
name: Belter raider
class: Warship
faction: belter
warship: true
mass: 48
hull: 15
thrust: 4
pdcs: 8
systems:
  - fire-control
  - {type: salvo-launcher, arcs: FP F FS, missiles: 12}
  - {type: breaching-pod, count: 5}
  - marines
  - {type: cargo-hold, mass: 6}
stated: {points: 148}
description: >-
  Raiders live on what they catch. Missiles stop the quarry, pods take it, and the hold brings
  home whatever was worth the trip.
