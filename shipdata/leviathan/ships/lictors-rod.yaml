# A model-made design, not an official ship. A frigate with a light spinal mount.
ruleset: leviathan
name: Lictor's Rod
class: Bailiff
faction: TOG
type: frigate
thrust: 4
armour: {F: 80, FS: 70, AS: 65, A: 50, AP: 65, FP: 70}
bays:
  - {arc: F, damage: [20, 13, 7, 0]}
  - {arc: P, count: 2, damage: [15, 12, 8, 3]}
  - {arc: S, count: 2, damage: [15, 12, 8, 3]}
missiles: A
spinal: C
small_craft: 2
description: >-
  A frigate that carries a cruiser's spinal mount at a cost in armour. She brings a boat for
  boarding parties.
