# A model-made design. Its figures are our reading of the rules, not official.
ruleset: warp-ships
name: Far Lantern
class: Exploration cruiser
size: III
armor: armored
agility: +1
crew: 210
passengers: 40
tech_level: 6
weapons: [4xEB, 2xML]
missiles: [warp-torpedo, warp-decoy, warp-drone, warp-drone-explosive]
description: >-
  A cruiser for long voyages beyond the charts. Her exo-beams can be split among many small
  troubles, or joined against one large one.
