# Model-made: our own design, not one from the books.
# A flagship with an answer to everything but speed.
ruleset: fleet-book
name: Sovereign class
class: Superdreadnought
mass: 300
hull: 82
thrust: 3
armour: 20
ftl: true
screen: 2
systems:
  - {type: fire-control, count: 5}
  - adfc
  - {type: pds, count: 8}
  - {type: beam, class: 4, arcs: FP F FS}
  - {type: beam, class: 3, arcs: AP FP F, count: 2}
  - {type: beam, class: 3, arcs: F FS AS, count: 2}
  - {type: beam, class: 2, arcs: all, count: 2}
  - {type: beam, class: 1, count: 4}
  - {type: pulse-torpedo, arcs: FP F FS, count: 2}
  - {type: salvo-launcher, arcs: FP F FS, salvos: 4}
  - hangar
  - fighters
description: >-
  A Sovereign has something for every range: fighters, salvos, heavy beams and a torpedo for the
  end. Few navies can afford to lose one.
