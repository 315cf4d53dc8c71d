# Copy these figures from a Leviathan record sheet; shipsheet converts them.
ruleset: leviathan
name: New Ship
class: Example # class and faction are free text, and may be left out
faction: Commonwealth
type: frigate # battleship, cruiser, frigate or destroyer
thrust: 3
armour: {F: 80, FS: 70, AS: 70, A: 60, AP: 70, FP: 70} # Leviathan points, clockwise from the bow
bays: # arc F, P, S or A; one bay's damage at ranges 1, 7-10, 11-15 and 16-20
  - {arc: F, damage: [15, 10, 5, 0]}
  - {arc: P, count: 2, damage: [20, 15, 10, 5]}
  - {arc: S, count: 2, damage: [20, 15, 10, 5]}
missiles: B # A to G; leave the line out for none
spinal: A # A to E; leave the line out for none
fighters: 24 # single craft, not squadrons
small_craft: 2
