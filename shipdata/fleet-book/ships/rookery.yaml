# Model-made: our own design, not one from the books.
# Five fighter groups, and little else to fight with.
ruleset: fleet-book
name: Rookery class
class: Fleet carrier
mass: 170
hull: 43
thrust: 3
armour: 8
ftl: true
screen: 2
systems:
  - {type: fire-control, count: 2}
  - {type: pds, count: 6}
  - {type: beam, class: 2, arcs: all, count: 2}
  - {type: hangar, count: 5}
  - {type: fighters, count: 2}
  - {type: fighters, kind: interceptor}
  - {type: fighters, kind: torpedo}
  - {type: fighters, heavy: true}
description: >-
  A flight deck with a screen round it. The Rookery's fighters are her whole argument, so she
  keeps well back.
