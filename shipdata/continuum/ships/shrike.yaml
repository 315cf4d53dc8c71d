# Model-made: our own design, not one from the books.
# Creeps in, and empties its racks.
ruleset: continuum
name: Shrike class
class: Stealth frigate
mass: 26
hull: 6
thrust: 6
stealth: 1
ftl: true
systems:
  - fire-control
  - pds
  - {type: heavy-missile, count: 2}
  - rocket-pod
  - {type: gatling, arcs: F}
description: >-
  The Shrike is hard to see and quick to leave. She closes unnoticed, empties her racks and rocket
  pods at once, and keeps the gatling for the way out.
