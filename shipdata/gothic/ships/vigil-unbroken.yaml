# A model-made profile in the manner of Battlefleet Gothic. It is not an official ship.
ruleset: gothic
name: Vigil Unbroken
class: Castellan cruiser
faction: Imperial
points: 185
type: Cruiser
hits: 8
speed: 20cm
shields: 2
armour: 6+Front/5+
turrets: 2
weapons:
  - {name: Port weapons battery, range: 45cm, strength: 7, arc: Left}
  - {name: Starboard weapons battery, range: 45cm, strength: 7, arc: Right}
  - {name: Port lance battery, range: 30cm, strength: 1, arc: Left}
  - {name: Starboard lance battery, range: 30cm, strength: 1, arc: Right}
  - {name: Prow torpedoes, range: 30cm, strength: 6, arc: Front}
description: >-
  The common cruiser of the line: an armoured prow, torpedoes behind it, and a broadside for
  either hand.
