# A model-made design. Its figures are our reading of the rules, not official.
ruleset: warp-ships
name: Harbour Watch
class: Defence platform
size: V
armor: heavily-armored
agility: -2
crew: 300-450
passengers: 2000
tech_level: 5
weapons: [3xHP, 6xRG, 8xLL, 3xML]
missiles: [missile, mine, warp-mine]
description: >-
  A platform that guards a world and never leaves it. It cannot dodge, and is armed so that it
  need not.
