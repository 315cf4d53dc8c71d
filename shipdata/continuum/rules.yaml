extends: common
family: full-thrust
title: "Full Thrust: Project Continuum"
credit: >-
  An unofficial fan tool. Full Thrust is by Jon Tuffley of Ground Zero Games; Project Continuum is
  its players' own revision.
colour: "#23486b"
description: Ships built by the rules of Project Continuum, the players' revision of Full Thrust.
style: winged
emblem: star

items: items.yaml
checks: checks.yaml
card: card.yaml
open_points: rulings.yaml
bans: [vapour-shroud, mt-missile] # these are for fleet-book

figures:
  hull:
    least_percent: 10
    percent_by_word: {fragile: 10, weak: 20, average: 30, strong: 40, super: 50}
    rows: [4, 3, 5, 6]
    advised_mass: 300
    thresholds: [6, 5, 4, 3, 2] # the rulebook stops at the third row; the rest is our ruling
    core_bonus: 1 # a core system fails on this much more
  sizes: {escort: 1, cruiser: 45, capital: 91} # the least mass of each (section 13.4)
  crew: {mass_each: 20, civilian_mass_each: 50}
  movement: {vector: false, thruster_share: 1/2, turning_share: 1/2, weakest_rests: true}
  orders: {shift: 1, rotation_costs: 1, roll_costs: 1} # `shift` is what a point of thrust does
  extra_row_adds: 1 # to a threshold roll, for each further row lost in the same step
  core:
    bridge_lost_on: 6
    life_support_lasts: 1D6
    explodes_on: 5
    blast: {damage: 1D6, per_mass: 25, range: 3}
  parties_on_a_repair: 3
  boarding: {marines_kill_on: 4, parties_kill_on: [6, 5, 4], boxes_wrecked: 1}
  scans: {passive: 36, active: 54, advanced: 72, ecm_hides: 6}
  aft_fire: Only point defence fires through A, unless you play the option for a turn without main-drive thrust.
  rulings_on: {screened-k-gun: F5, screened-minelayer: F12, screened-rocket-pod: F12, screened-fighters: F12}
  mass_per_turret: 50
  adfc_range: 6
  useful_levels: {ecm: 3, screen: 2, advanced-screen: 2}
  distances:
    {ads_near: 6, ads_far: 12, area_screen: 6, area_ecm: 6, jammed: 1, holofield: 6, holofield_adds: 12, cloaked_speed: 24,
     sweep: 3, ftl_fighters: 6, fighter_second_move: 12,
     vector_lock_on: 3, silent_reach: 24}
  rolls: {gun_kills_fighter: 6, spent_fighter_kills: 6, fighter_dies_with_missile: 6, gunboat_hit: 6, fighter_hits_bolt: 6}
  at_fighters: {heavy_less: 1, light_more: 1}
  stealth:
    range_left: [5/6, 2/3] # of every range band and lock-on, against stealth 1 and 2
    lost_after_rows: [[2], [1, 3]]
  dice: # hits scored by each face
    single-beam: &beam {short: BD, name: beam dice, hits: [0, 0, 0, 1, 1, 2], screened: [[0, 0, 0, 0, 1, 2], [0, 0, 0, 0, 1, 1]], holofield: 5}
    beam: {<<: *beam, reroll: true}
    plasma: {short: PL, name: plasma dice, hits: [0, 0, 1, 2, 3, 4], screened: [[0, 0, 0, 1, 2, 3], [0, 0, 0, 0, 1, 2]], reroll: true}
    fighter-torpedo: {short: FT, name: torpedo dice, hits: [0, 0, 0, 4, 5, 6]}
    salvo: {short: 1D6 on target, hits: [1, 2, 3, 4, 5, 6]}
    point-defence: {hits: [0, 0, 0, 1, 1, 2], reroll: true}
    light-defence: {hits: [0, 0, 0, 0, 1, 1], reroll: true}
    mkp: {short: MKP, name: MKP dice, hits: [0, 0, 0, 1, 1, 2]}
  doubles_at_most_on: 5
  warheads:
    standard: {damage: 1D6}
    heavy: {damage: 3D6, heavy: true}

key_aliases: # the books' own words
  {tmf: mass, total-mass-factor: mass, npv: stated.points, cpv: stated.cpv, hull-integrity: hull, hull-boxes: hull,
   main-drive: thrust, main-drive-rating: thrust, thrust-rating: thrust, md: thrust}

stat_blocks: # more words, for a ship that is pasted from a forum
  headings: [weapons, armament, defences, defenses, defensive-systems, sensor-suite, ordnance, equipment, other-systems]
  key_words:
    {hits: hull, damage-track: hull, crew: stated.crew_factors, screens: screen, drive: thrust, ftl-drive: ftl,
     cost: stated.points, points-cost: stated.points, pts: stated.points}
  prices:
    {pts: points, points: points, pts-plus-fighters: ship_points, points-plus-fighters: ship_points, plus-fighters: ship_points}
  nothing: [none, "no", nil, "-", "–", "—"]

keys: # of a ship file, each short for an item
  armour: {item: armour, sets: boxes, list_by: layer, about: "Armour boxes, or a list of them by layer, innermost first"}
  regenerative_armour: {item: regenerative-armour, sets: boxes, list_by: layer, about: "Boxes that may grow back, written as armour is"}
  streamlining: {item: streamlining, sets: extent, words: [none, partial, full], about: For entering an atmosphere}
  flawed: {item: flawed-design, about: "A cheaper design, with a weak point"}
  orientation: {item: beta-orientation, words: [alpha, beta], about: Beta turns every arc half an arc clockwise}
  ftl: {item: ftl, also: {standard: true, std: true, none: false}, about: Whether it has an FTL drive}
  screen: {item: screen, sets: level, about: The level of its screen}
  ecm: {item: ecm, sets: level, about: Levels of electronic countermeasures}

limits: # on ids, and on the tallies that items add to
  spinal-mass:
    of: spinal-mass
    most: {each: 16, per: ship-mass, lot: 50}
    code: spinal-limit
    says: mass {ship-mass} allows spinal weapons of mass {limit}, not {have}; fit smaller ones, or raise the mass
  nova-cannon:
    {of: ship-mass, least: 91, with: nova-cannon, level: warning, code: nova-size,
     says: "a nova cannon is meant for capital ships, of mass {limit} or more, not {have}; take it out, or agree it with your opponent"}
  plasma-bolts:
    of: plasma-bolt-launcher
    most: {per: ship-mass, lot: 50}
    code: pbl-limit
    says: mass {ship-mass} allows at most {limit} plasma bolt launchers, not {have}; fit fewer of a higher class
  mixed-screens:
    {of: advanced-screens, most: 0, with: standard-screens, code: mixed-screens, says: standard and advanced screens cannot be mixed; keep one kind}
  holofield:
    {of: fields, most: {per: holofield}, with: holofield, code: field-clash, says: a holofield works with no other screen or field; keep one kind}
  cloaking-device:
    {of: fields, most: {per: cloaking-device}, with: cloaking-device, without: holofield, code: field-clash,
     says: a cloaking device works with no screen or field; keep one kind}
  flak:
    {of: guns-without-flak, most: 0, with: flak-guns, code: flak-all,
     says: "flak goes on all the K-guns that can take it or on none, and it is missing from {have}; add `flak: true` here, or take it off the others"}
  catapults:
    {of: tubes-without-catapult, most: 0, with: catapults, code: catapult-all,
     says: "catapults go on all launch tubes or on none, and are missing from {have}; add `catapult: true` here, or take them off the others"}
  overload:
    {of: plain-tubes, most: 0, with: overloaded-tubes, code: overload-all,
     says: "overload goes on all standard and long tubes or on none, and is missing from {have}; add `overload: true` here, or take it off the others"}
  short-k-1s: &pair {of: short-k-1s, multiple_of: 2, level: warning, code: half-pair, says: "short K-1s are built in pairs, and the ship has {have}; add one or take one out"}
  broadside-gatlings: &broadside {<<: *pair, of: broadside-gatlings, says: "{what} are built in pairs, and the ship has {have}; add one or take one out"}
  broadside-particle-arrays: {<<: *broadside, of: broadside-particle-arrays}
  launch-tube:
    {of: launch-tube, least: 1, with: hangar-bay, code: no-launch-tube, says: "a hangar bay cannot launch without a tube; add a launch-tube, or use a hangar"}
  short-hull:
    {of: hull, least: {by_hull_rows: {3: 4, other: 0}}, level: note, code: short-hull,
     says: "with under {limit} boxes, three rows play as four do, and cost more (ruling D1); use four rows, if the ship may have them"}
  flawed-mass:
    {of: ship-mass, least: 60, with: flawed-design, code: flawed-size, says: "a flawed design has mass {limit} or more, not {have}; take the flaw out, or raise the mass"}
  flawed-rows:
    {of: hull-rows, least: 4, with: flawed-design, code: flawed-size, says: "a flawed design has {limit} or more hull rows, not {have}; take the flaw out, or add rows"}
  ftl:
    {of: ftl-drives, most: 1, level: warning, says: "one FTL drive is enough, and the ship pays for {have}; keep one, unless the others are meant as spares"}
  tug:
    {of: ftl-drives, least: 1, with: tug-drive, level: warning, code: tug-without-ftl, says: "a tug drive only adds to the ship's own FTL drive; add `ftl: true`"}

switches:
  movement:
    ruling: F1
    default: cinematic
    options:
      cinematic: {}
      vector: {says: vector movement, changes: {figures: {movement: {vector: true}}}}
  core-systems:
    ruling: F14
    default: all
    options:
      all: {}
      none: {changes: {figures: {core_systems: false}, card: {sequence: {steps: {power-cores: null}}}}}
  hangar-criticals:
    ruling: F1
    default: "off"
    options:
      "off": {}
      "on": {says: hangar critical hits, changes: {items: {hangar: &cheaper {points: {each: 2, per: mass}}, hangar-bay: *cheaper}}}
  massless-adfc:
    ruling: F1
    default: "off"
    options:
      "off": {}
      "on": {says: massless ADFC, changes: {items: {adfc: {mass: {by_ship_mass: {0-20: 2, other: 0}}}}}}
