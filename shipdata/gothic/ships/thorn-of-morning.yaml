# A model-made profile in the manner of Battlefleet Gothic. It is not an official ship.
ruleset: gothic
name: Thorn of Morning
class: Kestrel light cruiser
faction: Eldar
points: 150
type: Cruiser
hits: 4
speed: 10/20/30cm
shields: Holofields
armour: 4+
turrets: 0
weapons:
  - {name: Prow pulsar lances, range: 45cm, strength: 2, arc: Front}
  - {name: Keel torpedoes, range: 30cm, strength: 3, arc: Front}
description: >-
  A slender hunter with pulsars and a few fine torpedoes. She cannot take a blow, and does not
  plan to.
