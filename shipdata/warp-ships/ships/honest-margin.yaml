# A model-made design. Its figures are our reading of the rules, not official.
ruleset: warp-ships
name: Honest Margin
class: Free trader
size: II
armor: unarmored
agility: -1
crew: 4-6
passengers: 8
tech_level: 4
weapons: [LL, RG]
description: >-
  A trader that is always one cargo from paying off its loan. The guns came with it, and the owner
  hopes that they work.
