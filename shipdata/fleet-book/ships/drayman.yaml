# Model-made: our own design, not one from the books.
# Something to escort, or to raid.
ruleset: fleet-book
name: Drayman class
class: Freighter
mass: 80
hull: 10
thrust: 2
warship: false
ftl: true
systems:
  - pds
  - {type: cargo-hold, mass: 50}
  - {type: boat-bay, mass: 3}
description: >-
  An honest freighter, with a boat for ports that have no dock. Most scenarios begin with one of
  these in the wrong place.
