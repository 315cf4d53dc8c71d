ruleset: warp-ships
name: Tin Magpie
size: II
armor: unarmored
agility: -1
crew: 5-8
tech_level: 4
weapons: [2xLL, RG, GV, PP]
missiles: [mine]
