# Model-made: our own reading of the ship, not official figures.
# Salvage welded round one huge gun. Its five hull rows bring threshold checks early, so it carries
# repair crews.
ruleset: expanse
name: Belter flagship
class: Warship
faction: belter
warship: true
mass: 120
hull: 43
thrust: 3
ecm: 1
pdcs: 16
systems:
  - {type: fire-control, count: 2}
  - {type: railgun, class: 5, arcs: F}
  - {type: turret, arcs: all, weapons: [{type: railgun, class: 2}]}
  - {type: salvo-launcher, arcs: FP F FS, missiles: 18}
  - {type: salvo-rack, arcs: AP FP F, count: 2}
  - {type: salvo-rack, arcs: F FS AS, count: 2}
  - {type: heavy-missile, arcs: FP F FS, count: 2}
  - {type: breaching-pod, count: 3}
  - {type: damage-control-party, count: 2}
stated: {points: 424}
description: >-
  The best that the Belt's yards can put together, from parts of a dozen other ships. She carries
  a true keel gun, and a crew who know every weld.
