# A model-made profile in the manner of Battlefleet Gothic. It is not an official ship.
ruleset: gothic
name: Litany of Iron
class: Basilica battleship
faction: Imperial
points: 370
type: Battleship
hits: 12
speed: 15cm
shields: 4
armour: 6+Front/5+
turrets: 4
weapons:
  - {name: Port weapons battery, range: 60cm, strength: 10, arc: Left}
  - {name: Starboard weapons battery, range: 60cm, strength: 10, arc: Right}
  - {name: Port launch bays, range: Fighters/Bombers, strength: 2}
  - {name: Starboard launch bays, range: Fighters/Bombers, strength: 2}
  - {name: Dorsal lance battery, range: 45cm, strength: 3, arc: Left/Front/Right}
  - {name: Prow nova cannon, range: 30-150cm, strength: 1, arc: Front}
description: >-
  A fortress-shrine that has been at war for longer than her records go back. The cannon in her
  prow opens the battle, and her broadsides close it.
