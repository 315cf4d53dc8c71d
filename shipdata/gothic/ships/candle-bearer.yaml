# A model-made profile in the manner of Battlefleet Gothic. It is not an official ship.
ruleset: gothic
name: Candle Bearer
class: Verger frigate
faction: Imperial
points: 40
type: Escort
hits: 1
speed: 25cm
shields: 1
armour: 5+
turrets: 1
weapons:
  - {name: Dorsal weapons battery, range: 30cm, strength: 3, arc: Left/Front/Right}
  - {name: Prow torpedoes, range: 30cm, strength: 1, arc: Front}
description: >-
  A small escort that goes ahead of the line to find what waits there. She carries one torpedo,
  and chooses its moment with care.
