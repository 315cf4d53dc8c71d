# A model-made design, not an official ship. A ship of the line with the heaviest mount.
ruleset: leviathan
name: Crown of Ashes
class: Dominion
faction: TOG
type: battleship
thrust: 2
armour: {F: 200, FS: 180, AS: 170, A: 150, AP: 170, FP: 180}
bays:
  - {arc: F, count: 2, damage: [25, 19, 13, 5]}
  - {arc: P, count: 3, damage: [35, 28, 20, 10]}
  - {arc: S, count: 3, damage: [35, 28, 20, 10]}
  - {arc: A, damage: [18, 12, 6, 0]}
missiles: E
spinal: E
fighters: 108
small_craft: 8
description: >-
  A battleship meant to end rebellions by arriving. She is slow to turn, and there is no good side
  from which to approach her.
