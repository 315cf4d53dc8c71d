ruleset: leviathan
name: Long Regency
type: battleship
thrust: 2
armour: {F: 200, FS: 185, AS: 185, A: 150, AP: 185, FP: 185}
bays:
  - {arc: P, count: 3, damage: [35, 26, 21, 10]}
  - {arc: S, count: 3, damage: [35, 26, 21, 10]}
  - {arc: A, damage: [12, 6, 0, 0]}
missiles: E
spinal: E
fighters: 100
small_craft: 15
