# Model-made: our own design, not one from the books.
# Grasers, on a drive that turns hard.
ruleset: continuum
name: Javelin class
class: Destroyer
mass: 38
hull: 11
thrust: 5
armour: 2
ftl: true
systems:
  - advanced-drive
  - fire-control
  - {type: pds, count: 2}
  - {type: graser, class: 2, arcs: FP F FS}
  - {type: graser, class: 1, arcs: all}
  - {type: pulse-torpedo, range: short, arcs: F}
description: >-
  A destroyer with a cruiser's punch and none of its patience. Javelins make one fast pass with
  graser and torpedo, and do not look back.
