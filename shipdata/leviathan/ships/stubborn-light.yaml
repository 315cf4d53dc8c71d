# A model-made design, not an official ship. A battleship that trades its spinal mount for hangars.
ruleset: leviathan
name: Stubborn Light
class: Beacon
faction: Commonwealth
type: battleship
thrust: 2
armour: {F: 180, FS: 190, AS: 190, A: 160, AP: 190, FP: 190}
bays:
  - {arc: F, damage: [30, 22, 15, 8]}
  - {arc: P, count: 2, damage: [38, 30, 24, 14]}
  - {arc: P, damage: [24, 10, 0, 0]}
  - {arc: S, count: 2, damage: [38, 30, 24, 14]}
  - {arc: S, damage: [24, 10, 0, 0]}
  - {arc: A, damage: [20, 14, 9, 0]}
missiles: D
fighters: 180
small_craft: 12
description: >-
  More carrier than battleship. Her squadrons do the attacking, while her mixed bays hold off
  whatever gets through.
