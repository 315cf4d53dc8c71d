# Model-made: our own design, not one from the books.
# The least that can carry a gun between the stars.
ruleset: fleet-book
name: Gnat class
class: Scout
mass: 7
hull: 2
thrust: 6
ftl: true
systems:
  - fire-control
  - {type: beam, class: 1}
description: >-
  A pair of eyes with a light beam for company. Gnats are cheap enough to send where the admiral
  is only curious.
