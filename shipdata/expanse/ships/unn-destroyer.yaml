# Model-made: our own reading of the ship, not official figures.
# Slow and plain, but it outguns a Martian of its price. Point the keel gun and hold on.
ruleset: expanse
name: Murphy class
class: Destroyer
faction: unn
mass: 44
hull: 17
thrust: 4
pdcs: 6
systems:
  - fire-control
  - {type: railgun, class: 3, arcs: F}
  - {type: salvo-launcher, arcs: FP F FS, missiles: 18}
stated: {points: 156}
description: >-
  Old, cheap and everywhere. A Murphy is outmatched by a Martian of her own size, which is why she
  seldom comes alone.
