extends: common
family: warp-ships
title: Warp Ships in Mini-Six
credit: >-
  After "Warp Ships in Mini-Six" (frank-mitchell.com), which converts the Quantum ships of the
  Stellar Alliance setting for Mini-Six. Unofficial.
colour: "#4b3f9e"
description: Ships for a role-playing campaign in Mini-Six.
style: saucer
emblem: orbit

open_points: rulings.yaml
checks: checks.yaml
card: card.yaml

switches:
  wild-die:
    ruling: W4
    default: "on"
    options:
      "on": {says: odds with the wild die}
      "off":
        says: odds without the wild die
        changes: {figures: {wild_die: false}}

key_aliases: {psg: passengers, warp-factor: warp}

figures:
  skill: Pilot
  wild_die: true

  sizes:
    m: {scale: 0, examples: "A person, most missiles"}
    0: {scale: 5, examples: "Car, boat"}
    I: {scale: 10, examples: "Fighter, shuttle, lander"}
    II: {scale: 15, examples: "Gunship, free trader"}
    III: {scale: 20, examples: "Capital ship, freighter"}
    IV: {scale: 25, examples: "Dreadnought, colony ship"}
    V: {scale: 30, examples: "Defence platform, station"}

  armor:
    unarmored: {name: Unarmoured, body: 4D}
    armored: {name: Armoured, body: 8D}
    heavily-armored: {name: Heavily armoured, body: 12D}

  agility:
    - {agility: -2, move: 1D, mnv: 0D}
    - {agility: -1, move: 2D, mnv: 1D}
    - {agility: 0, move: 4D, mnv: 2D}
    - {agility: 1, move: 6D, mnv: 3D}
    - {agility: 2, move: 8D, mnv: 4D}
    - {agility: 3, move: 10D, mnv: 5D}

  attack:
    defence: 20 # of a target that is not evading
    defence_per_die: 3 # W5
    each_further_target: 1D # comes off all of a gunner's checks (W12)
    share_per_target: 1/2 # of the conventional weapons, rounded up (W1)

  # A weapon with no scale has its ship's. One with no damage is printed as "special".
  weapons:
    EB: {name: Exo-beam, kind: exo-beam, tech_level: 6}
    GV: {name: Grav beam, tech_level: 4}
    HP: {name: Heavy particle beam, tech_level: 5, scale: 20, damage: 12D}
    LL: {name: Pulse laser, tech_level: 4, scale: 15, damage: 5D}
    ML: {name: Missile launcher, kind: launcher, tech_level: 3, scale: 10}
    PP: {name: Particle beam, tech_level: 5, scale: 20, damage: 8D}
    RG: {name: Rail gun, tech_level: 3, scale: 20, damage: 8D, depletion: 2D6}

  exo_beam_modes:
    super-heavy: {arrays: 2, scale: 20, damage: 12D}
    heavy: {arrays: 1, scale: 20, damage: 8D}
    light: {arrays: 1/2, scale: 10, damage: 6D}
    super-light: {arrays: 1/4, scale: 0, damage: 6D}

  warhead_scale: 20

  # A missile's own scale counts only when it is shot at (W9).
  missiles:
    mine: {name: Mine, scale: 10, agility: 18, eccm: 18, damage: 8D}
    missile: {name: Missile, scale: 5, agility: 21, eccm: 18, damage: 8D}
    warp-decoy:
      {name: Warp decoy, scale: 0, warp: 1, agility: 18,
       does: "Stays put, and raises a warp field as bait when a timer or a signal tells it to."}
    warp-drone:
      {name: Warp drone, scale: 0, warp: 0, agility: 27, eccm: 27,
       does: A probe that steers itself.}
    warp-drone-explosive:
      {name: Explosive drone, scale: 0, warp: 0, agility: 27, eccm: 27, damage: 4D,
       does: A warp drone with a charge aboard.}
    warp-mine:
      {name: Warp mine, scale: 5, warp: 1, agility: 18, eccm: 18, damage: 8D,
       does: "Stays where it was launched, dormant, until a ship, not a missile, passes at Warp 0 or 1; then it homes."}
    warp-torpedo:
      {name: Warp torpedo, scale: 0, warp: 10, agility: 24, eccm: 21, damage: 8D,
       does: "Runs its target down, slips into its bubble and bursts on the hull."}
    warp-torpedo-draconian:
      {name: Draconian torpedo, scale: 0, warp: 10, agility: 21, eccm: 24, damage: 12D,
       does: A warp torpedo with a heavier warhead.}

  # The damage roll must reach this many times the Body roll.
  severities:
    temporary: {times: 1, lasts: Until the next round ends}
    permanent: {times: 2, lasts: Until repaired}
    destroyed: {times: 3, lasts: "For good (a part, not the ship)"}

  # The faces of one die that give each effect.
  effects: {mnv: [1], system: [2, 3], structure: [4, 5, 6]}
  mnv_lost: 1 # dice, each time

  system_dice: 2
  systems:
    coffee-maker: {rolls: 2, name: Coffee maker, result: No coffee}
    food-fabricators: {rolls: 3, name: Food fabricators, result: No food}
    communications: {rolls: 4, name: Communications, result: Cut off from outside}
    sensors: {rolls: 5, name: Sensors, result: No locks or long-range scans, stops: launcher}
    weapon: {rolls: 6, name: Weapon, result: Lose one at random, needs: [conventional, exo-beam]}
    control-systems:
      {rolls: 7, name: Control systems, result: All skills, steps: ["−1", "−2", "−1D", "−1D−1"]}
    missile-launcher:
      {rolls: 8, name: Missile launcher, result: "Jammed: no missiles", needs: launcher, stops: launcher}
    main-life-support:
      {rolls: 9, name: Main life support, result: Air for 3D6 hours if auxiliary works}
    auxiliary-life-support:
      {rolls: 10, name: Auxiliary life support, result: Air for 1D6 hours if main is out}
    warp-generators: {rolls: 11, name: Warp generators, result: "No bubble: thrusters only"}
    zero-point-reactors:
      {rolls: 12, name: Zero point reactors, result: Everything shuts down,
       stops: [conventional, exo-beam, launcher]}

  structure:
    - {name: Damaged, means: The hull needs major work}
    - {name: Badly damaged, short: Badly, means: Hull and frame need an overhaul}
    - {name: Critically damaged, short: Critically, means: Barely holding together}
    - {name: Fatally damaged, short: Fatally, means: "Nothing works: abandon ship"}
    - {name: Destroyed, means: Breaks apart or blows up}

  # What the tables of odds cover. These are not rules.
  tables:
    skills: [2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D]
    totals: [6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36, 39]
