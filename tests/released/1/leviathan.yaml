ruleset: leviathan
name: Iron Verdict
class: Tribune
faction: TOG
type: cruiser
thrust: 3
armour: {F: 100, FS: 95, AS: 95, A: 84, AP: 95, FP: 95}
bays:
  - {arc: F, damage: [20, 14, 9, 0]}
  - {arc: P, count: 2, damage: [23, 20, 11, 4]}
  - {arc: S, count: 2, damage: [23, 20, 11, 4]}
missiles: D
spinal: C
fighters: 72
small_craft: 4
