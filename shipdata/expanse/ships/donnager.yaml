# Model-made: our own reading of the ship, not official figures.
# A fleet in one hull, with a bay for a Morrigan. Few missiles get through; railguns and numbers do.
ruleset: expanse
name: Donnager class
class: Battleship
faction: mcrn
mass: 300
hull: 71
thrust: 5
stealth: 1
ecm: 2
pdcs: 59
systems:
  - {type: advanced-fire-control, count: 3}
  - adfc
  - {type: turret, arcs: A AP FP F FS, weapons: [{type: railgun, class: 6}]}
  - {type: turret, arcs: FP F FS AS A, weapons: [{type: railgun, class: 6}]}
  - {type: salvo-launcher, arcs: FP F FS, missiles: 24}
  - {type: salvo-launcher, arcs: AP FP F, missiles: 24}
  - {type: salvo-launcher, arcs: F FS AS, missiles: 24}
  - {type: heavy-missile, arcs: FP F FS, count: 6}
  - {type: breaching-pod, count: 4}
  - {type: marines, count: 4}
  - {type: tender-bay, mass: 30}
stated: {points: 1323}
description: >-
  Mars has few of these, and seldom needs more than one. A Donnager can fill the sky with
  missiles, swat down the reply, and finish the matter with two great turrets.
