# A model-made profile in the manner of Battlefleet Gothic. It is not an official ship.
ruleset: gothic
name: Spite
class: Jackal raider
faction: Chaos
points: 40
type: Escort
hits: 1
speed: 30cm
shields: 1
armour: 4+
turrets: 1
weapons:
  - {name: Weapons battery, range: 30cm, strength: 2, arc: Left/Front/Right}
  - {name: Prow lance, range: 30cm, strength: 1, arc: Front}
description: >-
  A raider that waits for a larger ship to lose its shields. Then her one lance is enough.
