ruleset: leviathan
name: Gadfly
type: destroyer
thrust: 5
armour: {F: 45, FS: 40, AS: 40, A: 4, AP: 40, FP: 40}
bays:
  - {arc: F, count: 2, damage: [25, 0, 0, 0]}
  - {arc: P, damage: [6, 5, 1, 0]}
small_craft: 1
