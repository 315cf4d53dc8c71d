# Model-made: our own design, not one from the books.
# A quick escort that fights at close range.
ruleset: fleet-book
name: Kestrel class
class: Frigate
mass: 22
hull: 6
thrust: 6
ftl: true
systems:
  - fire-control
  - {type: pds, count: 2}
  - {type: beam, class: 2, arcs: FP F FS}
  - {type: beam, class: 1}
  - {type: submunition, arcs: F}
description: >-
  Fast, light and good for one hard blow. Once her submunitions are gone, a Kestrel goes back to
  scouting.
