# A model-made profile in the manner of Battlefleet Gothic. It is not an official ship.
ruleset: gothic
name: Gitchasa
class: Snappa gunboat
faction: Ork
points: 35
type: Escort
hits: 1
speed: 25cm
shields: 1
armour: 6+Front/4+
turrets: 1
weapons:
  - {name: Prow gunz, range: 30cm, strength: D3+1, arc: Front}
  - {name: Prow heavy gunz, range: 15cm, strength: 2, arc: Front}
description: >-
  All engine and muzzle. Her crew believe that the back of a ship is for cowards, and have not
  armoured it.
