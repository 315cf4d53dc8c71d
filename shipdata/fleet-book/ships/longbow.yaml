# Model-made: our own design, not one from the books.
# Two launchers share a magazine with some longer-ranged salvos.
ruleset: fleet-book
name: Longbow class
class: Missile cruiser
mass: 84
hull: 27
thrust: 4
ftl: true
screen: 1
systems:
  - {type: fire-control, count: 2}
  - {type: pds, count: 3}
  - {type: salvo-launcher, arcs: FP F FS, count: 2, magazine: main}
  - {type: salvo-magazine, id: main, salvos: 3, er_salvos: 2}
  - {type: beam, class: 2, arcs: all}
  - {type: beam, class: 1, count: 2}
description: >-
  The Longbow's captain fights by guessing where the enemy will be. A right guess can gut a
  capital ship. Her beams are for when the magazine is empty.
