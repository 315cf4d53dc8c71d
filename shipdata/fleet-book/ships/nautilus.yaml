# Model-made: our own design, not one from the books.
# Built as the Phalons build: a layered shell, and pulsers set before each battle.
ruleset: fleet-book
name: Nautilus class
class: Shelled cruiser
mass: 90
hull: 21
thrust: 4
armour: [7, 4]
ftl: true
systems:
  - {type: fire-control, count: 2}
  - vapour-shroud
  - {type: pulser, arcs: all, count: 2}
  - {type: pulser, arcs: AP FP F}
  - {type: pulser, arcs: F FS AS}
  - {type: plasma-bolt-launcher, class: 2}
description: >-
  A shelled ship that alternates between hiding and striking. She throws a plasma bolt, draws her
  shroud, and comes out again with pulsers ready.
