# A ship's Quantum statistics. `shipsheet show` converts them, and `shipsheet print` makes its sheet.
ruleset: warp-ships
name: New Horizon
class: Patrol cutter

size: II # m, 0, I, II, III, IV or V
armor: armored # unarmored, armored or heavily-armored
agility: +1 # from -2 to +3
crew: 5-8 # a number or a range
passengers: 4
tech_level: 5

# EB exo-beam, GV grav beam, HP heavy particle beam, LL pulse laser, ML missile launcher,
# PP particle beam, RG rail gun. Put a count in front for more than one.
weapons: [2xLL, PP, ML]

# The kinds carried: mine, missile, warp-decoy, warp-drone, warp-drone-explosive, warp-mine,
# warp-torpedo, warp-torpedo-draconian.
missiles: [warp-torpedo, warp-decoy]

# rulings: {wild-die: off} # leave the wild die out of this ship's odds
