# A model-made profile in the manner of Battlefleet Gothic. It is not an official ship.
ruleset: gothic
name: Ninth Betrayal
class: Flenser cruiser
faction: Chaos
points: 180
type: Cruiser
hits: 8
speed: 25cm
shields: 2
armour: 5+
turrets: 2
weapons:
  - {name: Port weapons battery, range: 45cm, strength: 6, arc: Left}
  - {name: Starboard weapons battery, range: 45cm, strength: 6, arc: Right}
  - {name: Port lance battery, range: 45cm, strength: 1, arc: Left}
  - {name: Starboard lance battery, range: 45cm, strength: 1, arc: Right}
  - {name: Prow weapons battery, range: 30cm, strength: 5, arc: Left/Front/Right}
description: >-
  A fast cruiser that prefers to kill from a distance. She has changed masters eight times, and
  each thought himself the last.
