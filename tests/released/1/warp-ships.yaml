ruleset: warp-ships
name: Patient Heron
class: Survey cruiser
size: III
armor: armored
agility: +1
crew: 120
passengers: 30
tech_level: 6
weapons: [3xEB, PP, 2xML]
missiles: [warp-torpedo, warp-decoy]
