# A model-made profile in the manner of Battlefleet Gothic. It is not an official ship.
ruleset: gothic
name: Quiet Rain
class: Linnet frigate
faction: Eldar
points: 55
type: Escort
hits: 1
speed: 10/20/30cm
shields: Holofields
armour: 4+
turrets: 0
weapons:
  - {name: Prow weapons battery, range: 30cm, strength: 4, arc: Front}
description: >-
  Light as a leaf and as easily torn. She darts in, fires everything ahead, and is gone before the
  guns can train.
