# A model-made profile in the manner of Battlefleet Gothic. It is not an official ship.
ruleset: gothic
name: Sorrow's Harvest
class: Apostate grand cruiser
faction: Chaos
points: 265
type: Grand Cruiser
hits: 10
speed: 20cm
shields: 3
armour: 5+
turrets: 3
weapons:
  - {name: Port weapons battery, range: 45cm, strength: 9, arc: Left}
  - {name: Starboard weapons battery, range: 45cm, strength: 9, arc: Right}
  - {name: Port launch bays, range: Fighters/Bombers/Assault boats, strength: 2}
  - {name: Starboard launch bays, range: Fighters/Bombers/Assault boats, strength: 2}
  - {name: Dorsal lance battery, range: 60cm, strength: 2, arc: Left/Front/Right}
description: >-
  An old grand cruiser with long-reaching batteries and bays full of worse things. She circles at
  her own range and lets her prey tire.
