# A model-made design. Its figures are our reading of the rules, not official.
ruleset: warp-ships
name: Iron Verdict
class: Dreadnought
size: IV
armor: heavily-armored
agility: -1
crew: 1400
passengers: 600
tech_level: 6
weapons: [2xEB, 4xHP, 4xPP, 2xRG, 6xLL, 4xML]
missiles: [warp-torpedo-draconian, warp-mine, warp-decoy]
description: >-
  A dreadnought, sent when talks have ended. She has weapons for every size of enemy, and armour
  for most of their replies.
