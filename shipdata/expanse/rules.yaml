extends: continuum
title: The Expanse for Full Thrust
credit: >-
  An unofficial fan tool. After the fan conversion "Ship Systems Conversion for The Expanse Ships".
  Full Thrust is by Jon Tuffley of Ground Zero Games; The Expanse is by James S. A. Corey.
colour: "#a8321f"
description: >-
  Ships of a solar system with no shields and no armour, where a battle is missiles against point
  defence.
style: slab
emblem: star

open_points: rulings.yaml
checks: checks.yaml
card: card.yaml

figures:
  needs_faction: true
  sheet_shows_cpv: false
  movement: {vector: true}
  pdcs: {per_pds: 2, round: up}
  sensors: {military: 54, civilian: 24, ecm_hides: 9}
  guidance:
    lock_on: 54 # stealth shortens it as it does any range: see `range_left` in continuum
    civilian_lock_on: 24
    move: 24
    turns: 2
    # A missile misses when a D6 plus the target's ECM comes to this or more.
    guided_misses_on: 7
    unguided_misses_on: 6
    second_target_misses_on: 5
    second_target_within: 3
  scans: null
  strategic_map: 10
  aft_fire: Guns and launchers fire through A only in a turn with no main-drive burn (our ruling X18).
  pods: {range: 6, marines: 1}
  rulings_on:
    {flight: X3, point_defence: X6, odd_pdc: X2, civilian_lock_on: X4, heavy_per_turn: X11, civilian_crew: X12, identified_at: X15}

# No armour, screens or FTL, and no weapons but railguns, missiles and PDCs.
only:
  [basic-hull, hull, stealth-hull, drive, fire-control, advanced-fire-control, adfc, pds, ecm, k-gun, turret,
   salvo-launcher, salvo-magazine, salvo-rack, heavy-missile, marines, damage-control-party,
   cargo-hold, passenger-berth, troop-berth, boat-bay, tender-bay]

items:
  stealth-hull: {rule: ruling X14}
  ecm:
    about: Electronic countermeasures. Each level adds 1 to a missile's roll to miss, and makes the ship harder to identify.
    effect: null
  fire-control:
    about: Aims railguns at one target, and guides any number of standard missiles or one heavy one.
  pds:
    also: [pdc, point-defence-system, point-defense-system, point-defence, point-defense]
    not_counted: {pdc: "PDCs as seen on screen or the PDS that stand for them; give the ship `pdcs`, or count PDS"}
    about: A pair of point-defence cannon. They fire at missiles and pods, or at a ship close by.
    fire: {bands: [6, 12], roll: [5, 6], stealth: false, only_unprotected: false}
    legend: PDS (point defence)
  k-gun:
    name: railgun
    also: [railgun, rail-gun, kgun]
    rule: null
    options: {range: {banned: [short, long]}, flak: {banned: [true]}}
    mass: {by_range: {standard: {by_class: {3-6: {by_arcs: {2: {each: 15/4, per: class, plus: -5, round: up}}}}}}} # X10
    fire: {by_range: {standard: {screens: none, armour: plain}}}
    arcs:
      include: F
      adjacent: true
      advice:
        by_class:
          1: "a class 1 gun fires all round, so leave arcs out (ruling X10)"
          2+: "a keel gun fires into F and at most one arc beside it, so use a turret for other arcs (ruling X10)"
    legend: Railgun, with its class
  salvo-launcher:
    about: Fires single guided missiles from one magazine.
    rate: 6
    fire: null
    legend: Salvo (missile) launcher
  salvo-magazine:
    label: magazine of {missiles}
    rule: ruling X7
    options:
      salvos: null
      er-salvos: null
      mass: null
      missiles: {about: Single missiles carried}
      range: &standard-only {banned: [er, two-stage]}
    mass: {each: 2, per: missiles, lot: 6}
    adds: {missiles: {per: missiles}}
    limits: null
    effect: null
    store: {number: {per: missiles}, of: missiles, legend: One missile}
  salvo-rack:
    about: Single guided missiles, carried outside the hull. Any number may fire at once.
    rule: ruling X7
    options: {range: *standard-only}
    adds: {missiles: &rack 6}
    store: {number: *rack, of: missiles, legend: One missile}
    fire: null
    legend: Missile rack
  heavy-missile:
    also: []
    options: {range: *standard-only}
    fire: null
  breaching-pod:
    name: breaching pod
    also: [pod]
    about: Carries marines to an enemy hull. It needs no launcher, and its price includes them.
    rule: the conversion
    group: crew
    mass: 1
    points: 3
    adds: {breaching-pods: 1}
    effect: Launch within {pods.range} after moving; {pods.marines} marine unit each
    symbol: breaching-pod

factions:
  mcrn:
    name: MCRN
    description: >-
      Mars has fewer ships than Earth, and better ones. They are fast, hard to lock on to and
      lightly built, so a Martian captain picks the range and strikes first.
    also: [mars, martian]
    colour: "#a8321f"
    style: wedge
    emblem: peak
    hull_rows: [3]
    limits:
      heavy-missiles:
        {of: advanced-fire-control, least: 1, with: heavy-missile, code: heavy-fire-control,
         says: "an MCRN ship with heavy missiles needs an advanced fire control; fit advanced-fire-control, which weighs the same as a plain one"}
      deep-stealth: &deep-stealth
        {of: stealth, most: 1, level: warning, code: faction-stealth, because: only EarthCorp builds stealth 2}
      some-stealth: {of: stealth, least: 1, level: note, code: faction-habit}
      thrust: {of: thrust, least: 5, level: note, code: faction-habit}
  unn:
    name: UNN
    description: >-
      Earth's navy is old, large and patient. Its ships have no stealth and modest drives, but
      deep hulls and many guns. It wins by still being there when the other side's magazines are
      empty.
    also: [earth, un]
    colour: "#1f5596"
    style: slab
    emblem: globe
    hull_rows: [4]
    limits:
      stealth: {of: stealth, most: 0, code: faction-stealth, because: take it out}
      thrust: {of: thrust, most: 4, level: note, code: faction-habit}
  earthcorp:
    name: EarthCorp
    description: >-
      The great companies keep ships of their own, for racing, for guarding what they own, and for
      work that no navy must hear of.
    also: [earth-corp]
    colour: "#3d3558"
    style: winged
    emblem: orbit
    hull_rows: [4, 3]
  belter:
    name: Belter
    description: >-
      The Belt builds with what it has. Most of its ships are haulers with racks bolted on, and
      they shed systems quickly under fire. Their strength is one great salvo, and the boarders
      who follow it.
    also: [belt, opa]
    colour: "#8a5a00"
    style: truss
    emblem: pick
    warship: false
    hull_rows: [5]
    civilian_hull_rows: [6]
    limits:
      stealth: {of: stealth, most: 0, level: warning, code: faction-stealth, because: "take it out, unless the scenario gives it"}
      thrust: {of: thrust, least: 2, most: 4, level: note, code: faction-habit}
      ecm: &rare {of: ecm, most: 0, warship: false, level: note, code: civilian-tech, because: such gear comes from the black market}
      fire-control: {<<: *rare, of: advanced-fire-control}
      sensors: {<<: *rare, of: military-sensors}

switches:
  movement: null
  hangar-criticals: null
  massless-adfc: null
  pdc-fire:
    ruling: X1
    default: table
    options:
      table: {says: PDS table}
      mkp:
        says: PDCs as MKP packs
        changes: {items: {pds: {fire: {roll: [mkp, 6], damage: [4, 1]}}}}
  odd-pdc:
    ruling: X2
    default: up
    options:
      up: {}
      down: {says: odd PDCs round down, changes: {figures: {pdcs: {round: down}}}}
  civilian-lock-on:
    ruling: X4
    default: 24
    options:
      24: {}
      54: {says: civilians lock on as warships do, changes: {figures: {guidance: {civilian_lock_on: 54}}}}
