# Model-made: our own reading of the ship, not official figures.
# Unarmed, slow and worth a war. Something to escort, or to ambush.
ruleset: expanse
name: Ice hauler
class: Bulk carrier
faction: belter
mass: 220
hull: 30
thrust: 2
systems:
  - {type: cargo-hold, mass: 40}
  - {type: cargo-hold, mass: 40}
  - {type: cargo-hold, mass: 40}
  - {type: cargo-hold, mass: 40}
  - {type: boat-bay, mass: 6}
  - {type: passenger-berth, mass: 2}
stated: {points: 294}
description: >-
  Months out, months back, and water for a whole station at the end of it. An ice hauler's only
  defence is that everyone needs her to arrive.
