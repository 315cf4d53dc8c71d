ruleset: warp-ships
name: Bastion Nine
size: V
armor: heavily-armored
agility: -2
crew: 900
tech_level: 5
weapons: [4xHP, ML]
