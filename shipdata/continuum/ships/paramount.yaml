# Model-made: our own design, not one from the books.
# A spinal beam, with a fortress built round it.
ruleset: continuum
name: Paramount class
class: Superdreadnought
mass: 300
hull: 99
thrust: 2
armour: [12, 6]
regenerative_armour: [0, 4]
ftl: true
systems:
  - {type: advanced-screen, level: 2}
  - {type: advanced-fire-control, count: 3}
  - advanced-adfc
  - {type: pds, count: 6}
  - ads
  - {type: spinal-beam, size: medium}
  - {type: heavy-graser, class: 2, arcs: FP F FS}
  - {type: beam, class: 3, arcs: AP FP F}
  - {type: beam, class: 3, arcs: F FS AS}
  - {type: plasma-cannon, class: 2, arcs: all}
  - {type: beam, class: 1, count: 2}
  - {type: salvo-launcher, salvos: 3}
  - {type: damage-control-party, count: 3}
  - {type: marines, count: 3}
description: >-
  A fleet is built round a Paramount, and moves at her pace. The beam in her spine decides most
  battles before the rest of her guns are in range.
