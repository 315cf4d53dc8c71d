# A model-made profile in the manner of Battlefleet Gothic. It is not an official ship.
ruleset: gothic
name: Big Rusty
class: Skrapheap battleship
faction: Ork
points: 290
type: Battleship
hits: 12
speed: 15cm
shields: 2
armour: 6+Front/5+Sides/4+Rear
turrets: 2
weapons:
  - {name: Port gunz, range: 30cm, strength: D6+3, arc: Left}
  - {name: Starboard gunz, range: 30cm, strength: D6+3, arc: Right}
  - {name: Port heavy gunz, range: 15cm, strength: 4, arc: Left}
  - {name: Starboard heavy gunz, range: 15cm, strength: 4, arc: Right}
  - {name: Prow gunz, range: 45cm, strength: 2D6, arc: Front}
  - {name: Dorsal launch bays, range: Fighta-bombas/Assault boats, strength: 4}
description: >-
  Several wrecks, welded nose to tail and pointed at the enemy. She has gunz on every side, and
  her thickest plate where the boss sits.
