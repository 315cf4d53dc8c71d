# A model-made design, not an official ship. A cruiser that fights broadside on.
ruleset: leviathan
name: Broken Oath
class: Exile
faction: Renegade Legions
type: cruiser
thrust: 3
armour: {F: 95, FS: 110, AS: 110, A: 85, AP: 110, FP: 110}
bays:
  - {arc: F, damage: [15, 10, 5, 0]}
  - {arc: P, count: 3, damage: [24, 19, 13, 5]}
  - {arc: S, count: 3, damage: [24, 19, 13, 5]}
  - {arc: A, damage: [15, 10, 5, 0]}
missiles: G
spinal: B
fighters: 72
description: >-
  A cruiser that changed sides with her whole crew. She is built to pass between two enemies and
  give each a broadside.
