# A model-made design. Its figures are our reading of the rules, not official.
ruleset: warp-ships
name: Gadfly
class: Interceptor
size: I
armor: unarmored
agility: +3
crew: 1
tech_level: 4
weapons: [2xLL, ML]
missiles: [missile]
description: >-
  A cockpit, two guns and a launcher. Almost nothing can hit a Gadfly, and almost anything that
  does will finish it.
