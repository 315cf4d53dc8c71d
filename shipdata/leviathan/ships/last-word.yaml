# A model-made design, not an official ship. A destroyer with a single salvo.
ruleset: leviathan
name: Last Word
class: Retort
faction: Renegade Legions
type: destroyer
thrust: 5
armour: {F: 50, FS: 50, AS: 45, A: 35, AP: 45, FP: 50}
bays:
  - {arc: F, damage: [10, 8, 5, 0]}
  - {arc: P, damage: [20, 14, 9, 5]}
  - {arc: S, damage: [20, 14, 9, 5]}
  - {arc: A, damage: [10, 5, 0, 0]}
missiles: B
description: >-
  A destroyer with a bay on every side, so that she can fire while she leaves.
