# A model-made design. Its figures are our reading of the rules, not official.
ruleset: warp-ships
name: Penny Whistle
class: Shuttle
size: I
armor: unarmored
agility: 0
crew: 1-2
passengers: 12
tech_level: 4
description: >-
  An unarmed shuttle for six seats and some luggage. Adventures tend to start aboard one.
