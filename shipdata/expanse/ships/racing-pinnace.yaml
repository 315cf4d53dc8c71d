# Model-made: our own reading of the ship, not official figures.
# All drive. It carries the one passenger whom everybody wants.
ruleset: expanse
name: Racing pinnace
class: Courier
faction: earthcorp
warship: false
mass: 6
hull: 2
thrust: 10
systems:
  - {type: passenger-berth, mass: 1}
stated: {points: 16}
description: >-
  Two couches and the largest drive that money can buy. Nothing armed can catch her, which is just
  as well.
