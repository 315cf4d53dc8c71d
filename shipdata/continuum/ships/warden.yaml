# Model-made: our own design, not one from the books.
# Shelters a squadron from missiles and fighters.
ruleset: continuum
name: Warden class
class: Escort cruiser
mass: 64
hull: 18
thrust: 4
armour: 3
ftl: true
screen: 1
systems:
  - advanced-fire-control
  - advanced-adfc
  - area-ecm
  - {type: ads, count: 2}
  - {type: pds, count: 2}
  - {type: twin-particle-array, arcs: AP FP}
  - {type: twin-particle-array, arcs: FS AS}
  - {type: beam, class: 2, arcs: all}
description: >-
  Wardens keep station on the ships that matter. Their guns are modest, but little that flies gets
  past them.
