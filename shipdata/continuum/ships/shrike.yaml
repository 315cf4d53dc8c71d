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
