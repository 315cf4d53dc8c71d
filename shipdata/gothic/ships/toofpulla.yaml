# A model-made profile in the manner of Battlefleet Gothic. It is not an official ship.
ruleset: gothic
name: Toofpulla
class: Basha kroozer
faction: Ork
points: 165
type: Cruiser
hits: 10
speed: 20cm
shields: 1
armour: 6+Front/5+Sides/4+Rear
turrets: 1
weapons:
  - {name: Port gunz, range: 30cm, strength: D6+1, arc: Left}
  - {name: Starboard gunz, range: 30cm, strength: D6+1, arc: Right}
  - {name: Prow heavy gunz, range: 15cm, strength: 8, arc: Front}
  - {name: Prow torpedoes, range: 30cm, strength: D6, arc: Front}
description: >-
  A kroozer made for getting close. The heavy gunz do little at a distance, so her captain sees no
  reason to be at one.
