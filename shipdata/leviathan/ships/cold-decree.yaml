# A model-made design, not an official ship. A cruiser built round its spinal mount.
ruleset: leviathan
name: Cold Decree
class: Magistrate
faction: TOG
type: cruiser
thrust: 3
armour: {F: 120, FS: 100, AS: 90, A: 80, AP: 90, FP: 100}
bays:
  - {arc: F, count: 2, damage: [18, 14, 9, 0]}
  - {arc: P, count: 2, damage: [22, 17, 12, 5]}
  - {arc: S, count: 2, damage: [22, 17, 12, 5]}
missiles: F
spinal: D
fighters: 36
small_craft: 4
description: >-
  A cruiser for keeping order, with a spinal mount to make the first point and heavy bow bays to
  make the rest.
