# Model-made: our own reading of the ship, not official figures.
# The cheapest way to put missiles on the table. Launch, turn, and stay out of railgun range.
ruleset: expanse
name: Morrigan class
class: Patrol destroyer
faction: mcrn
mass: 20
hull: 4
thrust: 7
stealth: 1
pdcs: 2
systems:
  - fire-control
  - {type: salvo-launcher, arcs: FP F FS, missiles: 12}
stated: {points: 82}
description: >-
  Little more than a launcher and a drive. Morrigans run down smugglers in peace, and in war add
  their missiles to a larger ship's salvo.
