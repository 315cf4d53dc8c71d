# Model-made: our own design, not one from the books.
# One heavy punch, and the thrust to bring it to bear.
ruleset: fleet-book
name: Halberd class
class: Torpedo destroyer
mass: 34
hull: 10
thrust: 5
armour: 2
ftl: true
systems:
  - fire-control
  - {type: pds, count: 2}
  - {type: pulse-torpedo, arcs: F}
  - {type: beam, class: 2, arcs: FP F FS}
  - {type: beam, class: 1}
description: >-
  A destroyer built round one torpedo tube. She must get close and point straight at the target,
  and is worth the risk when she does.
