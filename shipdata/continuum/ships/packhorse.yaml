# Model-made: our own design, not one from the books.
# Brings ships without FTL to the battle, and supplies with them.
ruleset: continuum
name: Packhorse class
class: Fleet tug
mass: 70
hull: 16
thrust: 2
warship: false
hull_rows: 6
ftl: true
systems:
  - {type: tug-drive, transfer: 100}
  - {type: pds, count: 2}
  - {type: cargo-hold, mass: 16}
  - {type: passenger-berth, mass: 2}
  - {type: damage-control-party, count: 2}
description: >-
  Slow, roomy and always needed somewhere else. A Packhorse hauls stores and cripples between the
  stars, and no fleet gets far without one.
