# A model-made design, not an official ship. An escort frigate with one squadron.
ruleset: leviathan
name: Fair Warning
class: Sentinel
faction: Commonwealth
type: frigate
thrust: 4
armour: {F: 70, FS: 75, AS: 75, A: 60, AP: 75, FP: 75}
bays:
  - {arc: F, damage: [14, 10, 5, 0]}
  - {arc: P, count: 2, damage: [19, 14, 9, 4]}
  - {arc: S, count: 2, damage: [19, 14, 9, 4]}
  - {arc: A, damage: [10, 5, 0, 0]}
missiles: C
fighters: 36
description: >-
  A border frigate with no spinal mount, and power to spare for thrust. She shadows intruders and
  keeps her missiles ready.
