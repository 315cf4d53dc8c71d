extends: common
family: leviathan
title: Leviathan for Full Thrust
credit: >-
  After the fan conversion "Full Thrust in the Universe of Renegade Legion's Leviathan"
  (warpfish.com). Renegade Legion: Leviathan is by FASA, and Full Thrust by Ground Zero Games.
  Unofficial.
colour: "#5b2a86"
style: wedge
emblem: wings
open_points: rulings.yaml
checks: checks.yaml
card: card.yaml

# Distances are in mu, which the conversion takes to be inches.
# A `scores` list gives what a die does for each of its faces, from 1 to 6.
figures:
  types:
    battleship: {mass: 200, screens: 2, pdaf: 5, detonation: 5D8}
    cruiser: {mass: 120, screens: 1, pdaf: 4, detonation: 4D6}
    frigate: {mass: 90, screens: 1, pdaf: 3, detonation: 3D6}
    destroyer: {mass: 60, screens: 0, pdaf: 2, detonation: 2D6}

  hull:
    percent: 30 # of the mass (L4)
    mass_per_crew: 20
    thresholds: [6, 5, 4] # systems fail on these as rows end; one more row ends the ship
    core_bonus: 1 # core systems need this much more to fail
    repair_parties: 3 # the most on one system

  armour: {per_box: 10, rounding: nearest} # L1

  bays:
    damage_per_die: 5
    rounding: up
    bands: # the range on the Leviathan record sheet, and the band that it becomes (L2)
      - {hexes: "1", up_to: 5}
      - {hexes: 7–10, up_to: 10}
      - {hexes: 11–15, up_to: 15}
      - {hexes: 16–20, up_to: 20}
    scores: # by screen level, from 0; rerolls read the same line (L8)
      - [0, 0, 0, 1, 1, 2]
      - [0, 0, 0, 0, 1, 2]
      - [0, 0, 0, 0, 1, 1]
      - [0, 0, 0, 0, 0, 1] # L7
    lost_cic_screens: 1
    scores_at_fighters: [0, 0, 0, 0, 1, 1]

  reroll_on: 6

  missiles:
    blast_diameter: 3
    damage_per_fighter: 2
    types:
      A: {salvoes: 2, hit_die: D4, damage_die: D4, range: 8}
      B: {salvoes: 1, hit_die: D4, damage_die: D4, range: 10}
      C: {salvoes: 1, hit_die: D6, damage_die: D6, range: 10}
      D: {salvoes: 3, hit_die: D6, damage_die: D6, range: 15}
      E: {salvoes: 3, hit_die: D6, damage_die: D8, range: 15}
      F: {salvoes: 2, hit_die: D6, damage_die: D6, range: 10}
      G: {salvoes: 3, hit_die: D4, damage_die: D4, range: 10}

  spinals:
    bands:
      - {up_to: 3, hits_on: 2}
      - {up_to: 6, hits_on: 3}
      - {up_to: 10, hits_on: 4}
      - {up_to: 15, hits_on: 5}
    types:
      A: {damage: D4+6, range: 3}
      B: {damage: D6+6, range: 6}
      C: {damage: D8+6, range: 10}
      D: {damage: D10+6, range: 10}
      E: {damage: D12+6, range: 15}

  pdaf: {range: 3, scores: [0, 0, 0, 1, 1, 2]}

  power: {blocks: 3, reactor_roll: 2D6, reactor_blows_on: 12}
  core:
    bridges: 2
    life_support_boxes: 2
    bridge_roll: D6
    bridge_lost_on: 6
    life_support_turns: D6
  movement: {roll_cost: 1, rotation_cost: 1, shift: 1}
  ftl: {turns: 5, speed: 30}

  craft:
    rounding: up # L5
    squadron_dice: 6
    launch_share: 1/2
    land_share: 1/4
    attack_range: 3
    fighters: {per_die: 6, move: 12, fast_move: 18, second_move: 12}
    small_craft: {per_die: 2, move: 6, second_move: 6, hits: 2, bonus: 1, hits_fighters_on: 6}

  hulk:
    die: D10
    detonates_over: 10
    safe_up_to: 2
    blast_range: 6
    blast_step: 1 # each die loses a point for each whole step of distance

factions:
  tog:
    name: TOG
    description: The ruling power's navy. Its ships are built round their spinal mounts, and meet trouble bow first.
  commonwealth:
    name: Commonwealth
    description: A smaller power with long borders. It trusts in fighters, and in ships that can keep their distance.
  renegade-legions:
    name: Renegade Legions
    description: Crews who took their ships with them into exile. They fight outnumbered, and favour the broadside.
