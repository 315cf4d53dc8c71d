# Model-made: our own design, not one from the books.
# The smallest useful ship: it looks, jams and runs.
ruleset: continuum
name: Midge class
class: Picket
mass: 8
hull: 2
thrust: 6
ecm: 1
systems:
  - fire-control
  - {type: beam, class: 1}
  - grapeshot
description: >-
  The smallest hull that can carry a beam. Midges find the enemy, say where he is, and run.
