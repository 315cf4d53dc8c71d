# A model-made design, not an official ship. A destroyer that must get close.
ruleset: leviathan
name: Pilum
class: Skirmisher
faction: TOG
type: destroyer
thrust: 5
armour: {F: 60, FS: 45, AS: 40, A: 30, AP: 40, FP: 45}
bays:
  - {arc: F, damage: [25, 9, 0, 0]}
  - {arc: P, damage: [15, 10, 4, 0]}
  - {arc: S, damage: [15, 10, 4, 0]}
spinal: A
description: >-
  A destroyer that must get close. Her spinal mount is short in reach, and she has the thrust to
  make up for it.
