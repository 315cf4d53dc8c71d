# Model-made: our own reading of the ship, not official figures.
# It cannot move, so it sees and shoots all round. Marines can take it faster than guns can wreck
# it.
ruleset: expanse
name: Spin station
class: Fortified dock
faction: earthcorp
warship: false
mass: 200
hull: 62
thrust: 0
sensors: military
pdcs: 20
systems:
  - {type: fire-control, count: 3}
  - adfc
  - {type: turret, arcs: all, weapons: [{type: railgun, class: 4}]}
  - {type: salvo-launcher, arcs: FP F FS, missiles: 18}
  - {type: salvo-launcher, arcs: AS A AP, missiles: 18}
  - {type: marines, count: 4}
  - {type: damage-control-party, count: 2}
  - {type: troop-berth, mass: 2}
  - {type: passenger-berth, mass: 16}
  - {type: cargo-hold, mass: 30}
  - {type: cargo-hold, mass: 30}
  - {type: boat-bay, mass: 15}
stated: {points: 502}
description: >-
  A dock that spins for weight and cannot run. It makes up for that with deep magazines, thick
  walls and a garrison.
