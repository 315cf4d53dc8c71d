# A model-made profile in the manner of Battlefleet Gothic. It is not an official ship.
ruleset: gothic
name: Dusk Remembered
class: Heron cruiser
faction: Eldar
points: 255
type: Cruiser
hits: 6
speed: 10/20/30cm
shields: Holofields
armour: 4+
turrets: 0
weapons:
  - {name: Prow weapons battery, range: 30cm, strength: 7, arc: Front}
  - {name: Prow pulsar lance, range: 30cm, strength: 1, arc: Front}
  - {name: Keel launch bay, range: Fighters/Bombers, strength: 3}
description: >-
  She drifts out of the sun behind a veil of false images. By the time her craft are seen, she is
  somewhere else.
