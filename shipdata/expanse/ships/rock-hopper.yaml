# Model-made: our own reading of the ship, not official figures.
# A family's whole fortune, with one old gun.
ruleset: expanse
name: Rock hopper
class: Prospector
faction: belter
mass: 10
hull: 4
thrust: 2
pdcs: 1
systems:
  - {type: cargo-hold, mass: 4}
stated: {points: 19}
description: >-
  A home, a mine and a family's whole fortune in ten mass of patched plate. It has no business in
  a battle, and is often the cause of one.
