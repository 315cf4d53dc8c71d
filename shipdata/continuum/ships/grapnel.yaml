# Model-made: our own design, not one from the books.
# Disables its prey, and takes it whole.
ruleset: continuum
name: Grapnel class
class: Boarding cruiser
mass: 76
hull: 22
thrust: 5
armour: 4
ftl: true
systems:
  - {type: fire-control, count: 2}
  - {type: pds, count: 3}
  - {type: emp, class: 2, arcs: FP F FS, count: 2}
  - {type: needle-beam, class: 1}
  - {type: boarding-torpedo-launcher, torpedoes: 5}
  - {type: beam, class: 2, arcs: all}
  - {type: marines, count: 4}
  - {type: troop-berth, mass: 1}
description: >-
  The Grapnel would rather own a ship than sink it. Her projectors still the quarry's drives, her
  needles pick off what is left, and the marines arrive by torpedo.
