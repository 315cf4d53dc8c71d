# A model-made design. Its figures are our reading of the rules, not official.
ruleset: warp-ships
name: Shrike
class: Gunship
size: II
armor: armored
agility: +2
crew: 9
passengers: 6
tech_level: 5
weapons: [PP, 2xLL, ML]
missiles: [warp-torpedo, warp-decoy]
description: >-
  A gunship with a small crew and a quick helm. She is large enough to hurt a cruiser, and small
  enough that it may miss.
