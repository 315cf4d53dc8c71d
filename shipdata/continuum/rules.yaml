extends: common
family: full-thrust
title: "Full Thrust: Project Continuum"
credit: >-
  An unofficial fan tool. Full Thrust is by Jon Tuffley of Ground Zero Games; Project Continuum is
  its players' own revision.
colour: "#23486b"

items: items.yaml
checks: checks.yaml
card: card.yaml

figures:
  hull:
    least_percent: 10
    rows: [4, 3, 5, 6]
    least_boxes_by_rows: {3: 4}
    advised_mass: 300
    thresholds: [6, 5, 4, 3, 2] # the rulebook stops at the third row; the rest is our ruling
    core_bonus: 1 # a core system fails on this much more
  crew: {mass_each: 20, civilian_mass_each: 50}
  movement: {vector: false, thruster_share: 1/2}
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
  mass_per_turret: 50
  adfc_range: 6
  useful_levels: {ecm: 3, screen: 2}
  stealth:
    range_left: [5/6, 2/3] # of every range band and lock-on, against stealth 1 and 2
    lost_after_rows: [[2], [1, 3]]
  dice: # hits scored by each face
    beam: {hits: [0, 0, 0, 1, 1, 2], reroll: true}
    point-defence: {hits: [0, 0, 0, 1, 1, 2], reroll: true}
    light-defence: {hits: [0, 0, 0, 0, 1, 1], reroll: true}
    mkp: {hits: [0, 0, 0, 1, 1, 2]}
  doubles_at_most_on: 5
  warheads:
    standard: {damage: 1D6}
    heavy: {damage: 3D6, heavy: true}
