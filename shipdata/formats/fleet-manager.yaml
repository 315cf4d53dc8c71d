# The words of Full Thrust Fleet Manager's files, beside ours.

newest_version: 2
rulesets: {fb: fleet-book, ftpc: continuum}
lacking: {ft2: Full Thrust's second edition, ftcd: Cross Dimensions, savasku: the Sa'Vasku}

# `built_by`: its ships keep that rule set's systems and prices under any other.
races:
  human: {}
  kravak: {built_by: fb, items: [advanced-drive]}
  phalon: {built_by: fb, layered: true}

# Only these rule sets heed the four flags of a design, and let any race layer its armour.
advanced_in: [ftpc]
advanced_flags: {drive_advanced: advanced-drive, ftl_advanced: advanced-ftl}
advanced_hull: {rows: 3, least_boxes: 4}

# A type's `item` is its own name, unless one is given or a parameter's `items` choose it.
# A parameter sets our `key`, which is its own name unless one is given. A word that stands for
# "" sets nothing.
systems:
  fire_control: {}
  adfc: {}
  pds: {}
  ortillery: {}
  minesweeper: {}
  reflex_field: {}
  scattergun: {}
  nova_cannon: &may-aim {arcs: optional}
  wave_gun: *may-aim
  submunition: *may-aim
  mkp: &aimed {arcs: needed}
  pulser: *aimed
  beam: &classed {arcs: needed, takes: {class: &one {default: 1}}}
  needle_beam: *classed
  minelayer: {takes: {mines: {default: 0}}}
  screen: {ship_key: true, levelled: true, takes: &level {level: *one}}
  pulse_torpedo: {arcs: needed, takes: {range: {words: {standard: "", short: short, long: long, variable: variable}}}}
  kgun:
    item: k-gun
    arcs: needed
    takes:
      class: *one
      range: {words: {standard: "", short: short, long: long}}
      flak: {words: &yes-or-no {"yes": "true", "no": "", "true": "true", "false": ""}, from_class: 2}
  sm_launcher: {item: salvo-launcher, arcs: needed}
  sm_magazine: {item: salvo-magazine, feeds: sm_launcher, names_them: true, takes: {capacity: {key: mass}}}
  sm_rack:
    item: salvo-rack
    arcs: needed
    takes: &missile
      load: {key: range, words: {std: "", er: er}}
      stages: {key: range, words: {1: "", 2: two-stage}}
  hangar: {takes: {bays: {key: count, default: 1}}}
  tender_bay: {takes: {capacity: &craft-room {key: mass, times: 1.5}}}
  tug_drive: {takes: {tow_mass: {key: transfer}}}
  cloak: {item: tuffley-cloak}
  hold:
    takes:
      mass: {}
      kind: {default: cargo, items: {cargo: cargo-hold, passenger: passenger-berth, troop: troop-berth, lab: cargo-hold}}
  plasma_bolt_launcher: *classed
  plasma_bolt: {<<: *classed, item: plasma-bolt-launcher}

  mt_missile: &fb {only_in: fb}
  vapour_shroud: *fb
  compact_superior_sensors: {<<: *fb, item: superior-sensors}

  emp: &pc-classed {<<: *classed, only_in: ftpc}
  plasma_cannon: *pc-classed
  graser: *pc-classed
  phaser: *pc-classed
  transporter: *pc-classed
  grav_gun: {<<: *pc-classed, item: gravitic-gun}
  heavy_graser: {<<: *pc-classed, takes: {class: *one, intensity: {key: high_intensity, words: {standard: "", high: "true"}}}}
  gatling: &pc-aimed {arcs: needed, only_in: ftpc}
  twin_particle_array: *pc-aimed
  fusion_array: *pc-aimed
  ads: *pc-aimed
  rocket_pod: {<<: *pc-aimed, widened: true}
  boarding_torpedo_launcher: *pc-aimed
  meson: {<<: *pc-aimed, item: meson-projector}
  am_missile: {<<: *pc-aimed, item: antimatter-missile}
  heavy_missile: {<<: *pc-aimed, takes: *missile}
  turret: {<<: *pc-aimed, mounts: true}
  advanced_fire_control: &pc {only_in: ftpc}
  boarding_torpedoes: {<<: *pc, item: boarding-torpedo-magazine, feeds: boarding_torpedo_launcher, takes: {count: {key: torpedoes, default: 1}}}
  spinal_mount:
    <<: *pc
    takes:
      kind: {items: {beam: spinal-beam, plasma: spinal-plasma, psp: spinal-singularity}}
      size: {words: {small: small, medium: medium, large: large}}
  advanced_screen: &pc-levelled {<<: *pc, levelled: true, takes: *level}
  area_screen: *pc-levelled
  advanced_area_screen: *pc-levelled
  stealth_field: *pc-levelled
  area_ecm: *pc-levelled
  ecm: {<<: *pc-levelled, ship_key: true}
  grapeshot: *pc
  holofield: *pc
  cloaking_device: *pc
  cloaking_field: *pc
  hangar_bay: *pc
  fighter_rack: *pc
  gunboat_rack: *pc
  enhanced_sensors: *pc
  superior_sensors: *pc
  weasel_cruiser: *pc
  weasel_capital: *pc
  aadfc: {<<: *pc, item: advanced-adfc}
  amsc: {<<: *pc, item: suicide-charge}
  launch_tube: {<<: *pc, takes: {catapult: {words: *yes-or-no}}}
  boat_bay: {<<: *pc, takes: {mass: *craft-room}}
  marines: {<<: *pc, takes: &count {count: *one}}
  dcp: {<<: *pc, item: damage-control-party, takes: *count}
  troop_berthing: {<<: *pc, item: troop-berth, takes: {mass: {}}}
  passenger_berthing: {<<: *pc, item: passenger-berth, takes: {mass: {}}}
  flawed_design: {<<: *pc, item: flawed, ship_key: true}

# The program has these, and no rule set here does.
systems_without_rules: [jump_gate, portal, shipyard, rocket_cannon, hdc, amt, lrpt, age_penalty]

# Our keys for each type of fighter, and for each extra. `light` also makes `light-KIND`.
fighters:
  standard: {}
  interceptor: {kind: interceptor}
  attack: {kind: attack}
  torpedo: {kind: torpedo}
  graser: {kind: graser}
  plasma: {kind: plasma}
  mkp: {kind: mkp}
  missile: {kind: missile}
  multi_role: {kind: multi-role}
  assault_shuttle: {kind: assault-shuttle}
  fast: &fast {fast: true}
  heavy: &heavy {heavy: true}
  long_range: &long-range {long_range: true}
fighter_extras: {fast: *fast, heavy: *heavy, long_range: *long-range, ftl: &ftl {ftl: true}, robot: {robot: true}, light: {kind: light}}

boats_in_a_squadron: 6
boats: {kgun: k-gun, pds: point-defence} # the other kinds have our names
boat_extras: {ftl: *ftl, heavy: {protection: heavy}}
pulser_modes: {L: long, M: medium, C: short}
room_for_a_salvo: 2 # by which its catalogues fill a magazine
dummy_bogey_points: 20

# A fleet's options, as our switches. `reprices`: a book's figure no longer holds when it is on.
switches:
  vector_movement: {switch: movement, if_on: vector}
  rerolls: {switch: rerolls, if_off: "off", only_in: fb}
  pc_hangar_criticals: {switch: hangar-criticals, if_on: "on", only_in: ftpc, reprices: true}
  pc_adfc_no_mass: {switch: massless-adfc, if_on: "on", only_in: ftpc, reprices: true}
overload: {option: pc_overload_torpedoes, only_in: ftpc, item: pulse-torpedo, ranges: ["", long]}
# These say what may be chosen there, or how to play, and change no design.
other_options:
  [core_systems, fighter_endurance, mt_systems, mt_superships, mt_fighters, cd_optional_systems, cd_multistage, cd_super_weapons,
   cd_cpv, cd_advanced_ftl, cd_system_defence, cd_patrol_battle, cd_capital_limit, pc_optional_systems, pc_tech_base]
