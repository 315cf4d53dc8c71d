# Model-made: our own design, not one from the books.
# Kinetic guns in turrets, behind layers of armour.
ruleset: continuum
name: Anvil class
class: Battleship
mass: 140
hull: 43
thrust: 4
hull_rows: 3
armour: [10, 5]
ftl: true
systems:
  - {type: advanced-fire-control, count: 2}
  - {type: pds, count: 4}
  - {type: scattergun, count: 2}
  - {type: k-gun, class: 5, arcs: F, flak: true}
  - {type: turret, arcs: AP FP F FS AS, weapons: [{type: k-gun, class: 3, flak: true}]}
  - {type: turret, arcs: all, weapons: [{type: beam, class: 3, count: 2}]}
  - {type: k-gun, class: 1}
description: >-
  The Anvil walks into range and stays there. Layers of armour buy time for her turrets, and one
  good hit from the great gun can break a cruiser's back.
