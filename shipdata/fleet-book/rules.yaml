extends: continuum
title: "Full Thrust: Fleet Books"
credit: >-
  An unofficial fan tool. Full Thrust and its Fleet Books are by Jon Tuffley of Ground Zero Games.
colour: "#2f5d50"
description: Ships built by the rules of the Fleet Books for Full Thrust.
style: slab
emblem: chevrons

open_points: rulings.yaml
card: card.yaml

key_aliases: {npv: stated.ship_points} # the books price fighters apart

figures:
  hull: {rows: [4], advised_mass: null, thresholds: [6, 5, 4]}
  movement: {weakest_rests: false}
  stealth: null
  heavy_missiles: false
  dice:
    k-gun-defence: {hits: [0, 0, 0, 0, 1, 1]}

only:
  [basic-hull, hull, armour, streamlining, drive, ftl, tug-drive, fire-control, adfc, pds, screen, tuffley-cloak, reflex-field,
   superior-sensors, minesweeper, ortillery, beam, needle-beam, pulse-torpedo, submunition, nova-cannon, wave-gun,
   salvo-launcher, salvo-magazine, salvo-rack, mt-missile, minelayer, hangar, fighters,
   cargo-hold, passenger-berth, troop-berth, boat-bay, tender-bay,
   advanced-drive, k-gun, mkp, scattergun, # Kra'Vak
   pulser, plasma-bolt-launcher, vapour-shroud] # Phalon

items:
  streamlining: {mass: {by_extent: {partial: {percent: 10}, full: {percent: 20}}}}
  tug-drive: {mass: {each: 1/5, per: transfer, least: 1}}
  pds: {fire: null}
  screen:
    mass:
      by_level:
        1: {percent: 5, least: 3}
        2: &second {percent: 10, least: 6}
        3+: [*second, {percent: 5, times: spares}]
    figures: {spares: {by_level: {0-2: 0, 3+: {per: level, plus: -2}}}}
  tuffley-cloak: {name: cloaking field, mass: {percent: 10, least: 2}}
  cloaking-field: {name: Continuum cloaking field, instead: or use tuffley-cloak for the Fleet Books' own}
  superior-sensors: {rule: ruling F28, mass: 2, points: 30}
  reflex-field: {mass: {percent: 10, least: 10}}
  beam:
    arcs: {adjacent: {by_class: {2: true, other: false}}, advice: null}
    mass: {by_class: {2: {by_arcs: {3: 2, 6: 3}}}}
  needle-beam:
    label: null
    rule: ruling F9
    options: {class: {most: 1, default: 1}}
    arcs: {default: F}
    mass: {by_arcs: {1-2: 2}}
    limits: &one-arc
      arcs: {of: arcs, most: 1, level: warning, code: bad-arcs, says: "the Fleet Books give this one arc, not {have}; keep one, or agree it with your opponent"}
    fire: {falls_from: null, roll: 5, armour: ignores}
    effect: A 6 also destroys a chosen system
    mark: null
  k-gun:
    rule: null
    options: {class: {tabled: 6}, range: {banned: [short, long]}, flak: &barred {banned: [true]}}
    arcs: {adjacent: true}
    mass: {by_range: {standard: {by_class: {3-6: null, 3+: {by_arcs: {1: {each: 3, per: class, plus: -4}}}}}}}
    point_defence: {by_class: {1: {die: k-gun-defence}}}
  scattergun: {fire: {roll: single-beam, armour: plain}}
  pulse-torpedo:
    rule: null
    options: {range: {banned: [short, long, variable]}, overload: *barred}
    arcs: {adjacent: true}
  submunition:
    rule: ruling F9
    arcs: {default: F}
    mass: {by_arcs: {1: 1}}
    limits: *one-arc
  pulser: &phalon {adds: {phalon-gear: 1}}
  vapour-shroud: *phalon
  plasma-bolt-launcher: {<<: *phalon, mass: {by_arcs: {1-3: null, 3: {each: 5, per: class}}}}
  salvo-magazine: &one-stage {options: {range: {banned: [two-stage]}}}
  salvo-rack: *one-stage
  heavy-missile: {also: [], instead: or use mt-missile}
  mt-missile: {also: [missile]}
  minelayer: {limits: null}
  hangar-bay: {instead: or use hangar}
  fighters:
    rule: null
    options:
      kind: {banned: [graser, plasma, mkp, missile, multi-role, light, light-interceptor, light-attack, light-missile, assault-shuttle]}
      ftl: *barred
      robot: *barred
    points:
      - by_kind: {standard: 18, interceptor: 18, attack: 24, torpedo: 36}
      - {each: 12, per: heavy}
      - {each: 6, per: fast}
      - {each: 6, per: long-range}
    figures: {changes: [{per: heavy}, {per: fast}, {per: long-range}]}
    limits:
      whole-types:
        of: changes
        most: {by_kind: {standard: 1, other: 0}}
        code: fighter-mods
        says: heavy, fast and long-range fighters are each a type of their own here; give a standard group just one of them
  cargo-hold: {drawn_as: 4}

limits:
  layered-shell:
    of: outer-armour
    most: 0
    without: phalon-gear
    code: armour-layers
    says: only a Phalon ship, with pulsers, plasma bolts or a vapour shroud, has more than one layer of armour (ruling F8); put all the boxes in one

switches:
  hangar-criticals: null
  massless-adfc: null
  rerolls:
    ruling: F1
    default: "on"
    options:
      "on": {}
      "off": {says: no beam rerolls, changes: {figures: {dice: {beam: {reroll: false}}}}}
