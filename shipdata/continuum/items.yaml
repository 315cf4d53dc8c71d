# All that a ship can be fitted with. docs/rules-keys.md and house-rules.md explain the keys.
items:
  # Hull and drives

  basic-hull:
    name: basic hull
    about: The frame that every ship pays for.
    group: hull
    fitted: ship-mass
    mass: 0
    points: {per: ship-mass}
    cpv: {each: 1/100, per: [ship-mass, ship-mass], least: 1}
    cpv_full: {each: 1/100, per: [combat-mass, combat-mass], least: 1}
    adds: {combat-mass: {per: ship-mass}}
  hull:
    name: hull boxes
    label:
      by_hull:
        1: 1 hull box
        other: {by_drawn_rows: {1: "{hull} hull boxes in 1 row", other: "{hull} hull boxes in {drawn-rows} rows"}}
    about: The damage track. Fewer rows mean fewer threshold checks, and cost more.
    group: hull
    fitted: hull
    mass: {per: hull}
    points: {by_hull_rows: {3: {each: 3, per: hull}, 4: {each: 2, per: hull}, 5: {each: 1.5, per: hull}, 6: {per: hull}}}
  stealth-hull:
    name: stealth hull
    label: stealth {stealth}
    also: [stealth]
    about: Shortens the enemy's range bands and lock-on, until hull damage strips it.
    group: hull
    fitted: stealth
    mass: 0
    points:
      by_stealth:
        1: [{each: 2, per: hull}, {each: 2, per: armour}]
        2: [{each: 4, per: hull}, {each: 4, per: armour}]
  armour: &armour
    name: armour
    label: {by_layer: {1: "armour {boxes}", other: "armour {boxes} in layer {layer}"}}
    about: Boxes that take damage before the hull does. Layer 1 is the innermost.
    group: hull
    options: {boxes: {default: 1}, layer: {default: 1}}
    mass: {per: boxes}
    points: {by_layer: {1-5: &layered {each: 2, per: [boxes, layer]}}}
    adds: {armour: {per: boxes}, outer-armour: {by_layer: {1: 0, other: {per: boxes}}}}
    store: {number: {per: boxes}, of: armour, legend: Armour}
  regenerative-armour:
    <<: *armour
    name: regenerative armour
    label: regenerative armour {boxes} in layer {layer}
    about: Armour that may grow back. It can share a layer with plain armour.
    points: {by_layer: {1-5: [*layered, {each: 2, per: boxes}]}}
    effect: At the end of each turn, roll a die for each lost circle. On 5–6 it grows back. On a 1 it is lost for good
    store: {number: {per: boxes}, of: regenerative-armour, legend: Regenerative armour, shape: double-circle}
  streamlining:
    name: streamlining
    label: "{extent} streamlining"
    about: Shapes the hull to enter an atmosphere.
    rule: ruling D2
    group: hull
    once: true
    options: {extent: {values: [partial, full]}}
    mass: {by_extent: {partial: {percent: 5}, full: {percent: 10}}}
    points: &double {each: 2, per: mass}
    symbol: streamlining
    caption: "{extent}"
  flawed-design:
    name: flawed design
    about: A cheaper ship, with one weak point that can destroy it.
    rule: ruling D3
    group: hull
    once: true
    mass: 0
    points: 0
    discount: 20
    effect:
      - If it fails a threshold check, the ship is destroyed
      - by_ship_mass:
          91+:
            by_core_systems:
              1: on a capital ship it checks as a core system (F4)
              0: on a capital ship it fails only on a roll {hull.core_bonus} higher (F4)
    symbol: flawed-design
  beta-orientation:
    name: beta orientation
    about: Turns every arc half an arc clockwise.
    group: hull
    once: true
    mass: 0
    points: 0
  drive:
    name: main drive
    label: drive, thrust {thrust}
    about: Its first failure halves the thrust, and its second stops it.
    group: drive
    fitted: thrust
    mass: &drive-mass {percent: 5, per: thrust}
    points: *double
    symbol: drive
    hits: 2
    legend: Thrust; ½ and 0 after hits
    mark: "{thrust}"
  advanced-drive:
    name: advanced drive
    label: advanced drive, thrust {thrust}
    about: A drive that may spend all its thrust on turning.
    group: drive
    replaces: drive
    once: true
    mass: *drive-mass
    points: &triple {each: 3, per: mass}
    symbol: advanced-drive
    hits: 2
    mark: "{thrust}"
  ftl:
    name: FTL drive
    also: [ftl-drive]
    about: Takes the ship between stars, or out of a battle.
    group: drive
    mass: &tenth {percent: 10}
    points: *double
    adds: &ftl {ftl-drives: 1}
    symbol: ftl
  advanced-ftl:
    name: advanced FTL drive
    about: A better FTL drive, in place of the usual one.
    group: drive
    replaces: ftl
    mass: *tenth
    points: *triple
    adds: *ftl
    symbol: advanced-ftl
  tug-drive:
    name: tug drive
    label: tug drive for mass {transfer}
    about: Lets the ship's own FTL drive take other ships with it.
    rule: ruling F7
    group: drive
    options: {transfer: {about: The mass that it can take along}}
    mass: {each: 1/5, per: transfer, round: up}
    points: *double
    symbol: tug-drive
    caption: "{transfer}"

  # Fire control and point defence

  fire-control:
    name: fire control
    also: [firecon, fire-control-system, fcs, fc]
    about: Directs fire at one target in each step.
    group: electronics
    mass: 1
    points: 4
    adds: {fire-controls: 1}
    symbol: fire-control
  advanced-fire-control:
    name: advanced fire control
    about: Does the work of two fire controls.
    group: electronics
    mass: 1
    points: 5
    adds: {fire-controls: 2}
    symbol: advanced-fire-control
  adfc:
    name: ADFC
    also: [area-defence-fire-control, area-defense-fire-control]
    about: Area-defence fire control. Lets point defence cover a friend nearby.
    group: electronics
    mass: 2
    points: 8
    effect: Point defence may cover one friend within {adfc_range}
    covers_friends: true
    symbol: adfc
    legend: Area-defence fire control
  advanced-adfc:
    name: advanced ADFC
    group: electronics
    mass: 2
    points: 10
    effect: Point defence may cover any friends within {adfc_range}
    covers_friends: true
    symbol: advanced-adfc
  pds:
    name: PDS
    also: [point-defence-system, point-defense-system, point-defence, point-defense]
    plural: PDS
    about: Point defence, all round, with no need of fire control.
    group: point-defence
    mass: 1
    points: 3
    fire: {bands: [6], roll: 6, damage: 1, only_unprotected: true}
    point_defence: &as-pds {die: point-defence, heavy: 5, bolts: 6}
    symbol: pds
  ads:
    name: ADS
    plural: ADS
    about: Area defence, with more dice or more reach than a PDS.
    group: point-defence
    arcs: {default: all}
    mass: {by_arcs: {3: 2, 6: 3}}
    points: *triple
    fire: {bands: [12], roll: 6, only_unprotected: true}
    point_defence: {<<: *as-pds, dice: 2, note: "within {distances.ads_near} (one die within {distances.ads_far})"}
    symbol: ads
  scattergun:
    name: scattergun
    about: A one-shot burst of shot, all round.
    group: point-defence
    one_shot: true
    mass: 1
    points: 5
    fire: {bands: [6], roll: beam, armour: P}
    point_defence: {die: salvo, heavy: 1, bolts: single-beam, halved_by_heavy: true, note: "may cover a friend, who takes 1 damage on a 1"}
    covers_friends: true
    symbol: scattergun
  grapeshot:
    name: grapeshot
    plural: grapeshot
    about: One-shot point defence, all round.
    group: point-defence
    one_shot: true
    mass: 1
    points: 4
    point_defence: {<<: *as-pds, dice: 4}
    symbol: grapeshot

  # Screens, fields and electronics

  screen: &screen
    name: screen
    label: screen {level}
    also: [screens, shield]
    about: Weakens beam weapons.
    rule: rulings D6 and D7
    group: defence
    options: &level {level: {default: 1}}
    mass: {percent: 5, per: level}
    points: *triple
    adds: {screen: &levels {per: level}, standard-screens: 1, fields: 1}
    symbol: screen
    icons: level
  advanced-screen:
    <<: *screen
    name: advanced screen
    label: advanced screen {level}
    also: []
    about: A screen that weakens torpedoes, missiles and K-guns too.
    mass: {percent: 7.5, per: level}
    points: &quadruple {each: 4, per: mass}
    adds: {advanced-screen: *levels, advanced-screens: 1, fields: 1}
    effect: It works as a screen, and also against submunitions and fusion dice. Each level takes 1 off each torpedo or missile damage die, and off the roll that doubles a K-gun's damage
    symbol: advanced-screen
  area-screen: &area-screen
    name: area screen
    label: area screen {level}
    rule: ruling D8
    group: defence
    options: *level
    mass: {by_level: {1-2: {percent: 20, least: 15, times: level}}}
    points: {each: 3.5, per: mass}
    adds: {standard-screens: 1, fields: 1}
    effect: Ships within {distances.area_screen} gain a screen level against fire from further off. At level 3, a 6 does not roll again
    covers_friends: true
    symbol: area-screen
    icons: level
  advanced-area-screen:
    <<: *area-screen
    name: advanced area screen
    label: advanced area screen {level}
    mass: {by_level: {1-2: {percent: 30, least: 20, times: level}}}
    adds: {advanced-screens: 1, fields: 1}
    symbol: advanced-area-screen
  stealth-field:
    name: stealth field
    label: stealth field {level}
    rule: ruling D7
    group: defence
    options: *level
    mass: {percent: 5, per: level}
    points: &sextuple {each: 6, per: mass}
    adds: {stealth-field: *levels, fields: 1}
    effect: Each working generator is a level of stealth
    symbol: stealth-field
    icons: level
  holofield:
    name: holofield
    group: defence
    mass: *tenth
    points: &quintuple {each: 5, per: mass}
    adds: &field {fields: 1}
    effect: >-
      Beyond {distances.holofield}, a beam die scores only one hit, on {dice.beam.holofield:-}, and other weapons add {distances.holofield_adds} to the range.
      Missiles and fighters must come {distances.jammed} closer, and needle beams pick no system. It is no help against gravitic or area weapons
    symbol: holofield
  ecm:
    name: ECM
    label: ECM {level}
    about: Levels of electronic countermeasures, which hinder missiles and sensors.
    group: electronics
    options: *level
    mass: *levels
    points: *triple
    adds: {ecm: *levels}
    effect: Missiles and craft must come {distances.jammed} closer to this ship for each working icon. Rockets ignore it
    symbol: ecm
    icons: level
  area-ecm:
    name: area ECM
    label: area ECM {level}
    group: electronics
    options: *level
    mass: {each: 2, per: level}
    points: *triple
    adds: {ecm: *levels}
    effect: Friends within {distances.area_ecm} share its ECM. The ship has no fire control while it is on
    covers_friends: true
    symbol: area-ecm
    icons: level
  cloaking-device:
    name: cloaking device
    group: defence
    mass: 1
    points: {each: 1/2, per: ship-mass, least: 1}
    adds: *field
    effect: While it is on, the ship cannot fire, and its velocity is {distances.cloaked_speed:n} at most. Attackers double the range and roll at −2. Missiles cannot lock on
    symbol: cloaking-device
  cloaking-field:
    name: cloaking field
    group: defence
    mass: 1
    points: {per: ship-mass}
    adds: *field
    effect: Leave the table for a number of turns written beforehand. With one box lost, it works as a cloaking device
    symbol: cloaking-field
    store: {number: 2, of: cloak-damage, shape: box}
  tuffley-cloak:
    name: Tuffley cloak
    group: defence
    mass: *tenth
    points: {each: 10, per: mass}
    adds: *field
    effect: Leave the table for a number of turns written beforehand
    symbol: tuffley-cloak
  reflex-field:
    name: reflex field
    group: defence
    mass: *tenth
    points: *sextuple
    adds: *field
    effect: "While it is on, the ship cannot fire. Roll a die for each energy attack. On a 1 take full damage, on a 2 half, and on 3–4 none. The firer takes half on a 5, and all on a 6. Round up"
    symbol: reflex-field
  vapour-shroud:
    name: vapour shroud
    also: [shroud]
    instead: &fleet-book or use the rule set fleet-book
    group: defence
    mass: {percent: 5}
    points: *triple
    effect: Tick it in the orders. For that turn the ship has screen 2 (F20), and cannot fire, even point defence
    in_orders: {title: Shroud, short: S, means: Shroud on}
    symbol: vapour-shroud
  enhanced-sensors:
    name: enhanced sensors
    plural: enhanced sensors
    group: electronics
    mass: 2
    points: 8
    effect: "Roll a die to scan. A 3 shows mass, 4 drives and screens, 5 all systems, and 6 damage. Add 1 to its threshold checks. A natural 6 there is beyond repair"
    symbol: enhanced-sensors
  superior-sensors:
    name: superior sensors
    plural: superior sensors
    group: electronics
    mass: 4
    points: 16
    effect: "Roll a die and add 2 to scan. A 3 shows mass, 4 drives and screens, 5 all systems, and 6 damage. Add 1 to its threshold checks. A natural 6 there is beyond repair"
    symbol: superior-sensors
  weasel-cruiser:
    name: cruiser weasel
    group: electronics
    mass: 2
    points: 8
    effect: Until identified, the ship reads as a cruiser
    symbol: weasel-cruiser
  weasel-capital:
    name: capital weasel
    group: electronics
    mass: 4
    points: 16
    effect: Until identified, the ship reads as a capital ship
    symbol: weasel-capital
  suicide-charge:
    name: suicide charge
    group: equipment
    one_shot: true
    mass: 1
    points: 5
    fire: {bands: [1, 2, 3], roll: 1, damage: [3D6, 2D6, 1D6], stealth: false}
    effect:
      - by_core_systems:
          1: It checks as a core system
          0: It fails a threshold check only on a roll {hull.core_bonus} higher
      - Once it fails, roll a die each turn, and it goes off on 5–6
    symbol: suicide-charge
  minesweeper:
    name: minesweeper
    group: equipment
    mass: 5
    points: 15
    effect: "Roll a die for each mine within {distances.sweep}. On 3–6 it is cleared. On a 1 it attacks"
    symbol: minesweeper
  ortillery:
    name: ortillery
    plural: ortillery
    group: equipment
    mass: 3
    points: 9
    effect: Fires at the ground only
    symbol: ortillery

  # Direct-fire weapons with classes

  beam: &beam
    name: beam
    also: [battery, beam-battery]
    label: beam-{class}
    about: The usual energy weapon. It rolls as many dice as its class, and one fewer in each further band.
    options: {class: {about: Its size, most: 9, tabled: 5}}
    arcs: {default: {by_class: {1: all, 2: FP F FS, 3+: F}}, advice: {by_class: {2: "change its arcs, or give it one broadside (FS AS, or AP FP)"}}}
    mass:
      by_class:
        1: &light-1 {by_arcs: {6: 1}}
        2: {by_broadside: {true: 1, false: &light-2 {by_arcs: {3: 2, 6: 3}}}}
        3: &light-3 {by_arcs: {1-6: {per: arcs, plus: 3}}}
        4: &light-4 {by_arcs: {1-6: {each: 2, per: arcs, plus: 6}}}
        5: &light-5 {by_arcs: {1-6: {each: 4, per: arcs, plus: 12}}}
        6: {by_arcs: {1-6: {each: 8, per: arcs, plus: 24}}}
        7: {by_arcs: {1-6: {each: 16, per: arcs, plus: 48}}}
        8: {by_arcs: {1-6: {each: 32, per: arcs, plus: 96}}}
        9: {by_arcs: {1-6: {each: 64, per: arcs, plus: 192}}}
    points: *triple
    fire: &beam-fire {bands: [12], falls_from: class, roll: beam, screens: all, armour: P}
    point_defence: &class-1-defence {by_class: {1: {die: light-defence, heavy: 6}}}
    symbol: beam
    legend: Beam, with its class
    mark: &class "{class}"
  emp: &light
    name: EMP projector
    label: EMP-{class}
    options: &four {class: {about: Its size, most: 4}}
    arcs: {default: {by_class: {1: all, 2: FP F FS, 3+: F}}}
    mass: {by_class: {1: *light-1, 2: *light-2, 3: *light-3, 4: *light-4}}
    points: *triple
    fire: {bands: [12], falls_from: class, roll: beam, screens: advanced, counts: hits}
    effect: >-
      It does no hull damage. For each hit, roll for a chosen drive, FTL, fire control, screen, turret, ECM or field. It fails on 6 after one hit
      that turn, 5–6 after two, or 4–6 after more. Add 1 for each hull row lost since ships began to fire. Class 1 may be point defence, at −1
    other_defence: {by_class: {1: true}}
    symbol: emp
    mark: *class
  transporter:
    <<: *light
    name: transporter
    other_defence: false
    label: transporter-{class}
    fire: {bands: [12], falls_from: class, roll: single-beam, screens: all, counts: hits}
    effect: "Each hit lands a party. Marines may raid one system instead. Roll a die: 5–6 destroys it. They die on 2, 3 or 5. After a 4, they return on a second roll of 4–6"
    symbol: transporter
  gravitic-gun:
    <<: *light
    name: gravitic gun
    other_defence: false
    label: gravitic-{class}
    also: [gravitic]
    rule: {by_class: {4: ruling D9}}
    fire: {bands: [12], falls_from: class, roll: 1, screens: all, counts: unknown}
    effect: Damage depends on the target's velocity
    symbol: gravitic-gun
  plasma-cannon: &medium
    name: plasma cannon
    label: plasma-{class}
    options: *four
    arcs: {default: {by_class: {1-2: FP F FS, 3+: F}}}
    mass: {by_class: {1: {by_arcs: {3: 1, 6: 2}}, 2: {by_arcs: {3: 4, 6: 6}}, 3: *light-4, 4: *light-5}}
    points: *triple
    fire: {<<: *beam-fire, roll: plasma}
    symbol: plasma-cannon
    mark: *class
  graser:
    <<: *medium
    name: graser
    label: graser-{class}
    fire: &graser-fire {<<: *beam-fire, damage: 1D3, armour: SAP}
    symbol: graser
  phaser:
    <<: *medium
    name: phaser
    label: phaser-{class}
    rule: {by_advanced_fire_control: {1+: ruling D10}}
    points: {by_advanced_fire_control: {0: {each: 3, per: mass, plus: 2}, 1+: *sextuple}}
    fire: *graser-fire
    point_defence: *as-pds
    effect: {by_advanced_fire_control: {1+: "With advanced fire control it may fire as a needle beam, or as an ADS"}}
    symbol: phaser
  heavy-graser:
    name: heavy graser
    label: heavy graser-{class}
    options: {class: {about: Its size, most: 3}, high-intensity: {flag: true, about: Its sixes roll again}}
    arcs: &ahead {default: F}
    mass:
      by_class:
        1: &array {by_arcs: {1: 2, 3: 3, 6: 4}}
        2: {by_arcs: {1-6: {each: 3, per: arcs, plus: 6}}}
        3: {by_arcs: {1-6: {each: 6, per: arcs, plus: 18}}}
    points: {by_high_intensity: {false: *triple, true: *quadruple}}
    fire:
      by_high_intensity:
        false: &heavy-graser {<<: *graser-fire, bands: [18], roll: single-beam, damage: 1D6}
        true: {<<: *heavy-graser, roll: beam}
    symbol: heavy-graser
    mark: *class
    caption: {by_high_intensity: {true: HI}}
  needle-beam:
    name: needle beam
    label: needle-{class}
    also: [needle]
    options: *four
    arcs: {default: {by_class: {1: FP F FS, 2+: F}}}
    mass:
      by_class:
        1: {by_arcs: {2: 2, 3: 3}}
        2: {by_arcs: {1-3: {each: 2, per: arcs, plus: 2}}}
        3: {by_arcs: {1-3: {each: 4, per: arcs, plus: 4}}}
        4: {by_arcs: {1-3: {each: 8, per: arcs, plus: 8}}}
    points: *triple
    fire: {bands: [12], falls_from: class, roll: 4}
    effect:
      - by_core_systems:
          1: Name a system before you roll, but no core system
          0: Name a system before you roll
      - Armour takes the damage (F21), but a 6 also destroys the system for good
      - by_class: {2+: "To fire past the first band, the ship needs enhanced sensors, and past the second, superior ones (or two enhanced)"}
    symbol: needle-beam
    mark: *class
  k-gun:
    name: K-gun
    label: K-{class}
    also: [kgun]
    about: A kinetic gun. A hit does damage equal to its class, and a second roll may double that.
    rule: {by_range: {short: {by_class: {1: ruling D11}}}}
    options:
      class: {about: Its size}
      range: {values: [standard, short, long], default: standard}
      flak: {flag: true, about: It can fire at fighters and missiles}
    arcs: {default: {by_class: {1: all, 2+: F}}}
    mass:
      by_range:
        standard:
          by_class: {1: {by_arcs: {6: 2}}, 2: {by_arcs: {1: 3, 2: 4}}, 3-6: {by_arcs: {1: {each: 3, per: class, plus: -4}}}}
        short:
          by_class: {1: {by_arcs: {6: 1.5}}, 2: {by_arcs: {1-2: 2}}, 3-6: {by_arcs: {1: {each: 1.5, per: class, plus: -2}}}}
        long:
          by_class: {1: {by_arcs: {6: 4}}, 2: {by_arcs: {1: 6, 2: 8}}, 3-6: {by_arcs: {1: {each: 6, per: class, plus: -8}}}}
    points: [*quadruple, {each: 2, per: flak}]
    adds:
      flak-guns: {by_class: {1: 0, 2+: {per: flak}}}
      guns-without-flak: {by_flak: {true: 0, false: {by_class: {1: 0, 2+: 1}}}}
      short-k-1s: {by_range: {short: {by_class: {1: 1, 2+: 0}}, other: 0}}
    limits: {flak: {of: class, least: 2, with: flak, code: bad-class, says: "flak needs class {limit} or more; leave it off this gun"}}
    fire:
      by_range:
        standard: &k-gun {bands: &standard [6, 12, 18, 24, 30], roll: &projectile [2, 3, 4, 5, 6], damage: class, doubles: true, screens: advanced, armour: AP}
        short: {<<: *k-gun, bands: &short [4, 8, 12, 16, 20]}
        long: {<<: *k-gun, bands: &long [9, 18, 27, 36, 45]}
    point_defence: *class-1-defence
    distances: {flak-reach: {by_range: {short: 12, standard: 18, long: 24}}, burst: 2}
    effect:
      by_flak:
        true: "Flak: when missiles launch, place a marker within {flak-reach}. For each class of the gun, roll a PDS die at −1 against fighters and missiles that pass within {burst}. A ship there takes 1 damage on a 1"
    symbol: {by_range: {standard: k-gun, short: k-gun-short, long: k-gun-long}}
    legend: {by_range: {standard: K-gun, short: Short K-gun, long: Long K-gun}}
    mark: *class
    caption: {by_flak: {true: flak}}

  # Other direct-fire weapons

  pulse-torpedo:
    name: pulse torpedo
    also: [pulse-torpedo-launcher, pulse-torpedo-tube]
    plural: pulse torpedoes
    rule: {by_range: {short: {by_arcs: {3: ruling D12}}}}
    options:
      range: {values: [standard, short, long, variable], default: standard}
      overload: {flag: true, about: It can fire a heavier shot at shorter range}
    arcs: *ahead
    mass:
      by_range:
        standard: {by_arcs: {1-3: {per: arcs, plus: 3}}}
        short: {by_arcs: {1: 2, 2-3: 3}}
        other: {by_arcs: {1-3: {each: 2, per: arcs, plus: 6}}}
    points: [{by_range: {variable: *quintuple, other: *triple}}, {per: [mass, overload]}]
    adds:
      overloaded-tubes: {by_range: {standard: &overload {per: overload}, long: *overload, other: 0}}
      plain-tubes: {by_overload: {true: 0, false: {by_range: {standard: 1, long: 1, other: 0}}}}
    limits:
      overload: {of: overload, most: {by_range: {standard: 1, long: 1, other: 0}}, code: bad-value, says: "a {range} tube cannot be overloaded; leave overload out"}
    fire:
      by_range:
        standard:
          by_overload:
            false: &torpedo {bands: *standard, roll: *projectile, damage: 1D6, screens: advanced, armour: SAP}
            true: {by_mode: {normal: *torpedo, overloaded: &overloaded {<<: *torpedo, bands: *short, damage: 1D6+2, armour: AP}}}
        short: &short-torpedo {<<: *torpedo, bands: *short}
        long:
          by_overload:
            false: &long-torpedo {<<: *torpedo, bands: *long}
            true: {by_mode: {normal: *long-torpedo, overloaded: {<<: *overloaded, bands: *standard}}}
        variable: {by_mode: {long: {<<: *long-torpedo, damage: 1D3}, standard: *torpedo, short: {<<: *overloaded, screens: none}}}
    effect:
      by_range:
        variable: Write a variable tube's range in the orders
        other: {by_overload: {true: "For the overloaded shot, hold fire for a turn first. If it rolls a 1 and then another 1, the tube is wrecked"}}
    symbol: pulse-torpedo
    mark: {by_range: {short: S, long: L, variable: V}}
    caption: {by_overload: {true: overload}}
  submunition:
    name: submunition pack
    also: [submunition-pack, submunitions-pack, submunitions]
    label: submunition
    one_shot: true
    arcs: &forward {default: FP F FS}
    mass: &one-for-three {by_arcs: {3: 1}}
    points: 3
    fire: &submunition {bands: [6, 12, 18], dice: [3, 2, 1], roll: beam, screens: advanced, armour: P}
    symbol: submunition
  mkp:
    name: MKP pack
    about: A one-shot cluster of kinetic penetrators.
    one_shot: true
    arcs: *ahead
    mass: {by_arcs: {1: 1}}
    points: 4
    fire: &mkp {bands: [12], roll: mkp, damage: 4, armour: AP}
    symbol: mkp
  gatling: &gatling
    name: gatling
    rule: {by_broadside: {true: ruling D11}}
    arcs: {default: F, advice: "change its arcs, or give it one broadside (FS AS, or AP FP)"}
    mass: {by_broadside: {true: 2.5, false: *array}}
    points: *quadruple
    adds: {broadside-gatlings: {per: broadside}}
    fire: &near {bands: [12], dice: 6, roll: beam, screens: all, armour: P}
    point_defence: &in-arc {<<: *as-pds, note: in arc}
    symbol: gatling
  twin-particle-array:
    <<: *gatling
    name: twin particle array
    label: particle array
    also: [particle]
    adds: {broadside-particle-arrays: {per: broadside}}
    fire: &middle {<<: *near, bands: [24], dice: 2}
    symbol: twin-particle-array
  meson-projector:
    name: meson projector
    also: [meson]
    arcs: *ahead
    mass: *array
    points: *quadruple
    fire: &far {<<: *near, bands: [48], dice: 1}
    point_defence: *in-arc
    symbol: meson-projector
  pulser:
    name: pulser
    about: An energy weapon whose range is set before the battle.
    options: {range: {values: [short, medium, long], optional: true, about: Leave it out to choose at the table}}
    arcs: *ahead
    mass: *array
    points: *quintuple
    fire: {by_range: {short: *near, medium: *middle, long: *far}}
    point_defence: *in-arc
    symbol: pulser
    legend: Pulser; if blank, write S, M or L before play
    mark: {by_range: {short: S, medium: M, long: L}}
  fusion-array:
    name: fusion array
    also: [fusion]
    options: {mode: {values: [flare, torpedo], optional: true, about: Leave it out to choose at the table}}
    arcs: *ahead
    mass: {by_arcs: {1-3: {per: arcs, plus: 2}}}
    points: *triple
    fire:
      by_mode:
        flare: &flare {bands: [6, 12, 18, 24, 30, 36], roll: &rising [1, 2, 3, 4, 5, 6], damage: *rising, damage_die: beam, screens: advanced, armour: P}
        torpedo: {<<: *flare, roll: &falling [6, 5, 4, 3, 2, 1], damage: *falling}
    symbol: fusion-array
    caption: {by_mode: {flare: flare, torpedo: torpedo}}
  plasma-bolt-launcher:
    name: plasma bolt launcher
    label: plasma bolt-{class}
    also: [pbl]
    options: {class: {about: Its size, most: 6}}
    arcs: *forward
    mass: {by_arcs: {1-3: {per: arcs, plus: 2, times: class}}}
    points: *triple
    fire: &bolt {launch: 30, bands: [6], dice: class, roll: 1, damage: 1D6, screens: all, stealth: false, stopped_as: bolt}
    effect: Place it when missiles launch, every other turn. It hits every ship in range of its marker, friend or foe. Fighters hit it on {rolls.fighter_hits_bolt:-}
    in_orders: {title: Plasma bolt, short: PB, means: Bolt fired}
    symbol: plasma-bolt-launcher
    mark: *class
  boarding-torpedo-launcher:
    name: boarding torpedo launcher
    label: boarding torpedo
    arcs: *forward
    mass: {by_arcs: {3: 2}}
    points: 6
    magazine: boarding-torpedo-magazine
    fire: {bands: *standard, roll: *projectile, armour: ignores}
    effect: It fires with the guns, and cannot be shot down. A hit also lands its own 2 marine units, as boarders
    symbol: boarding-torpedo-launcher
  boarding-torpedo-magazine:
    name: boarding torpedo magazine
    label: magazine of {torpedoes} boarding torpedoes
    about: Feeds boarding torpedo launchers. The price includes the marines.
    needs_fire_control: false
    options: {torpedoes: {about: Torpedoes carried}}
    mass: &torpedoes {per: torpedoes}
    points: *triple
    store: {number: *torpedoes, of: boarding-torpedoes, legend: One boarding torpedo, shape: diamond}
  spinal-beam: &spinal
    name: spinal beam
    rule: {by_size: {large: ruling D13}}
    fits_turret: false
    options: {size: {values: [small, medium, large]}}
    arcs: &fixed {default: F, include: F, advice: it is built along the keel}
    mass: {by_arcs: {1: {by_size: {small: 8, medium: 16, large: 32}}}}
    points: *quadruple
    adds: {spinal-mass: {per: mass}}
    fire:
      by_size:
        small: &spinal-beam {bands: &small [24], dice: 12, roll: beam, screens: all, armour: P, stealth: false}
        medium: {<<: *spinal-beam, bands: &medium-line [36]}
        large: {<<: *spinal-beam, bands: &large [48]}
    effect: It hits all on a line {width} wide, within 15° of the bow. It fires every other turn, and the ship cannot manoeuvre in the turn after
    distances: {width: {by_size: {small: 1, medium: 1.5, large: 2}}}
    symbol: spinal-beam
    mark: {by_size: {small: S, medium: M, large: L}}
  spinal-plasma:
    <<: *spinal
    name: spinal plasma
    plural: spinal plasma guns
    fire:
      by_size:
        small: &spinal-plasma {<<: *spinal-beam, dice: 6, roll: plasma}
        medium: {<<: *spinal-plasma, bands: *medium-line}
        large: {<<: *spinal-plasma, bands: *large}
    symbol: spinal-plasma
  spinal-singularity:
    <<: *spinal
    name: spinal singularity
    plural: spinal singularities
    points: *quintuple
    fire:
      by_size:
        small: &singularity {bands: *small, dice: 2, roll: single-beam, damage: 1D6, armour: AP, stealth: false, note: for each 50 mass of the target}
        medium: {<<: *singularity, bands: *medium-line}
        large: {<<: *singularity, bands: *large}
    symbol: spinal-singularity
  nova-cannon:
    name: nova cannon
    plural: nova cannon
    rule: ruling D23
    fits_turret: false
    arcs: *fixed
    mass: {by_arcs: {1: 20}}
    points: 60
    fire: {bands: [24, 48, 72], roll: 1, damage: [6D6, 4D6, 2D6], armour: ignores, stealth: false, note: "one band a turn, from {armed}"}
    effect: >-
      It fires dead ahead, and is {first:n}, then {second:n}, then {third} wide. The ship uses no thrust, screens or other weapons that turn
    distances: {armed: 6, first: 2, second: 4, third: 6}
    templates: [first, second, third]
    fires_alone: true
    symbol: nova-cannon
  wave-gun:
    name: wave gun
    rule: ruling D23
    fits_turret: false
    arcs: *fixed
    mass: {by_arcs: {1: 12}}
    points: 36
    fire: {bands: [12, 24, 36], roll: 1, damage: [4D6, 3D6, 2D6], armour: ignores, stealth: false}
    effect: Roll a die each turn, and it is charged at a total of 6. It fires dead ahead, and is {first:n}, then {second:n}, then {third} wide. Nothing else fires that turn
    distances: {first: 2, second: 3, third: 4}
    templates: [first, second, third]
    fires_alone: true
    symbol: wave-gun
  turret:
    name: turret
    about: Its weapons share one target, in the one arc named in the orders. A damaged turret is stuck.
    rule: {by_arcs: {1: ruling D14}}
    turret: true
    needs_fire_control: false
    arcs: {}
    mass:
      by_arcs:
        2: {each: 1/6, per: load, round: up, least: 1}
        3: {each: 1/5, per: load, round: up, least: 1}
        4: {each: 1/4, per: load, round: up, least: 1}
        5: {each: 1/3, per: load, round: up, least: 1}
        6: {each: 1/2, per: load, round: up, least: 1}
    points: *triple
    symbol: turret

  # Ordnance

  salvo-launcher:
    name: salvo launcher
    also: [sml, salvo-missile-launcher]
    about: Fires one salvo a turn from its magazine.
    group: ordnance
    arcs: *forward
    mass: {by_arcs: {3: 3}}
    points: 9
    magazine: salvo-magazine
    fire: &salvo {launch: 24, bands: [6], roll: salvo, damage: standard, screens: advanced, armour: SAP}
    warhead: standard
    symbol: salvo-launcher
  salvo-magazine:
    name: salvo magazine
    label: {by_er_salvos: {0: "magazine of {salvos}", other: "magazine of {salvos} and {er-salvos} ER"}}
    also: [magazine, salvo-missile-magazine]
    about: Feeds one or more launchers. Its missiles are lost with it.
    group: ordnance
    needs_fire_control: false
    options:
      salvos: {about: Salvos carried}
      range: &missile-range {values: [standard, er, two-stage], default: standard}
      er-salvos: &none {about: Extended-range salvos beside the others, least: 0, default: 0}
      mass: {<<: *none, about: "Its size, if it has room to spare"}
    mass:
      by_mass:
        0: &salvos
          - {by_range: {standard: {each: 2, per: salvos}, er: {each: 3, per: salvos}, two-stage: {each: 4, per: salvos}}}
          - {each: 3, per: er-salvos}
        other: {per: mass}
    points: *triple
    limits:
      load: {of: mass, least: *salvos, code: magazine-load, says: "these salvos weigh {limit}, but the magazine holds {have}; raise its mass, or leave mass out"}
      mix:
        of: er-salvos
        most: {by_range: {two-stage: 0}}
        code: magazine-load
        says: two-stage salvos share a magazine with no others; give the ER salvos their own
    distances: &er {er: &extended 36, least: 16, most: 24}
    effect:
      - by_range:
          er: &far-salvos "Extended-range (ER) salvos are placed up to {er} away"
          two-stage: &two-stage "a two-stage missile flies {least:n}–{most} on each of two turns, the second within its front arc"
          standard: {by_er_salvos: {1+: *far-salvos}}
    store:
      - {number: {per: salvos}, of: salvos, legend: One salvo, caption: &stage {by_range: {er: ER, two-stage: 2-stage}}}
      - {number: {per: er-salvos}, of: er-salvos, legend: One ER salvo, shape: double-circle}
  salvo-rack:
    name: salvo rack
    also: [smr, salvo-missile-rack]
    about: One salvo, carried outside the hull.
    rule: {by_range: {two-stage: ruling D15}}
    group: ordnance
    one_shot: true
    options: {range: *missile-range}
    arcs: *forward
    mass: {by_arcs: {3: {by_range: {standard: 4, er: 5, two-stage: 6}}}}
    points: {by_range: {two-stage: *quadruple, other: *triple}}
    fire: {by_range: {er: {<<: *salvo, launch: *extended}, other: *salvo}}
    distances: *er
    effect: &second-stage {by_range: {two-stage: *two-stage}}
    warhead: standard
    symbol: salvo-rack
    caption: *stage
  heavy-missile:
    name: heavy missile
    also: [missile]
    about: One large missile on its own one-shot rack.
    group: ordnance
    one_shot: true
    options: {range: *missile-range}
    arcs: *forward
    mass: {by_arcs: {3: {by_range: {standard: 2, er: 3, two-stage: 4}}}}
    points: *triple
    adds: {heavy-missiles: 1}
    fire: {by_range: {other: &heavy {<<: *salvo, roll: 1, damage: heavy}, er: {<<: *heavy, launch: *extended}}}
    distances: *er
    effect: *second-stage
    warhead: heavy
    symbol: heavy-missile
    caption: *stage
  mt-missile:
    name: More Thrust missile
    instead: *fleet-book
    group: ordnance
    one_shot: true
    mass: 2
    points: 6
    fire: {bands: [6], roll: 1, damage: 2D6, stealth: false, note: measured from the missile}
    effect: Point defence kills it on a 6. For its flight, see the rulebook
    symbol: mt-missile
  antimatter-missile:
    name: antimatter missile
    also: [amt]
    group: ordnance
    one_shot: true
    arcs: *forward
    mass: {by_arcs: {3: 2}}
    points: 10
    fire: {launch: 18, bands: [1, 2, 3], roll: 1, damage: [3D6, 2D6, 1D6], screens: all, stealth: false, stopped_as: blast}
    effect: It hits all in range of its marker. Each point-defence hit takes off a band too. If it fails a threshold check, it does 1D6 to its ship and to all in the first band
    symbol: antimatter-missile
  rocket-pod:
    name: rocket pod
    rule: ruling D16
    group: ordnance
    one_shot: true
    arcs: *forward
    mass: *one-for-three
    points: 3
    fire: &rockets {bands: [6, 12, 18], dice: 2, roll: [2, 3, 4], damage: 1D3, screens: advanced, armour: SAP, stopped_as: missiles}
    effect: Roll when missiles launch, with no marker. Each die is one rocket, which lands when missiles hit
    symbol: rocket-pod
  minelayer:
    name: minelayer
    group: ordnance
    needs_fire_control: false
    options: {mines: {about: Mines carried, least: 0, default: 2}}
    mass: {per: mines, plus: 2}
    points: {each: 2, per: mines, plus: 6}
    limits: {mines: {of: mines, least: 2, code: too-few-mines, says: "a minelayer carries {limit} or more mines, not {have}; add mines"}}
    fire: {bands: [3], dice: 4, roll: beam, screens: all, armour: P, stealth: false, note: measured from the mine}
    effect: It lays one mine a turn, which is live from the next turn
    symbol: minelayer
    store: {number: {per: mines}, of: mines, legend: One mine}

  # Hangars and craft

  hangar:
    name: hangar
    also: [fighter-bay]
    about: Holds one fighter group, and has its own launch gear.
    group: hangar
    mass: 9
    points: *triple
    cpv_full: &by-mass {per: mass}
    adds: &idle {combat-mass: &less {each: -1, per: mass}}
    effect: &rearm "Roll a die when a group lands. On a 6 it may launch next turn, and on 2–5 the turn after. On a 1 the group is out of the game"
    symbol: hangar
  hangar-bay:
    name: hangar bay
    about: Holds one fighter group. The ship needs a launch tube.
    group: hangar
    mass: 6
    points: *triple
    cpv_full: *by-mass
    adds: *idle
    effect: *rearm
    symbol: hangar-bay
  launch-tube:
    name: launch tube
    group: hangar
    options: {catapult: {flag: true, about: Lets the ship use thrust while it launches}}
    mass: 3
    points: [*triple, {per: catapult}]
    cpv_full: [*by-mass, {per: catapult}]
    adds: {combat-mass: *less, catapults: {per: catapult}, tubes-without-catapult: {by_catapult: {true: 0, false: 1}}}
    effect: ["Launches or recovers one group a turn, with no thrust", by_catapult: {true: a catapult allows thrust while launching}]
    symbol: launch-tube
    caption: {by_catapult: {true: catapult}}
  fighter-rack:
    name: fighter rack
    about: Holds one group of robot fighters.
    rule: ruling D17
    group: hangar
    mass: 6
    points: 6
    cpv_full: *by-mass
    adds: *idle
    symbol: fighter-rack
  gunboat-rack:
    name: gunboat rack
    about: Holds one squadron of gunboats that have no FTL.
    group: hangar
    mass: 18
    points: 0
    symbol: gunboat-rack
  fighters:
    name: fighter group
    label: "{kind} fighters"
    also: [fighter-group]
    not_counted: {fighters: "single fighters or groups of them; count groups, as in `2 fighter groups`"}
    about: One group. It needs a hangar, and adds no mass of its own.
    rule: {by_kind: {light-interceptor: ruling D18, multi-role: ruling D20}}
    group: craft
    options:
      kind:
        values: [standard, interceptor, attack, torpedo, graser, plasma, mkp, missile, multi-role, light, light-interceptor, light-attack, light-missile, assault-shuttle]
        default: standard
      heavy: &flag {flag: true}
      fast: *flag
      long-range: *flag
      ftl: *flag
      robot: *flag
      skill: {values: [standard, ace, turkey], default: standard}
      number: {about: "Craft left, in a group that has had losses", least: 0, optional: true}
    carried: {key: hangar, in: {by_robot: {false: [hangar, hangar-bay], true: [fighter-rack, hangar, hangar-bay]}}, code: fighter-space}
    mass: 0
    points:
      - by_kind:
          {standard: 18, interceptor: 18, attack: 24, torpedo: 36, graser: 42, plasma: 42, mkp: 36, missile: 24, multi-role: 30,
           light: 18, light-interceptor: 18, light-attack: 24, light-missile: 24, assault-shuttle: 6}
      - {each: 18, per: heavy}
      - {each: 6, per: fast}
      - {each: 6, per: long-range}
      - {each: 6, per: ftl}
      - {each: -6, per: robot}
    cpv_full: [{per: points}, 30, {each: 12, per: long-range}]
    figures:
      light: {by_kind: {light: 1, light-interceptor: 1, light-attack: 1, light-missile: 1, other: 0}}
      craft: {by_light: {0: 6, 1: 8}}
      shot-endurance: {by_kind: {graser: 2, plasma: 2, other: 1}}
      endurance: {by_long_range: {true: 9, false: {by_light: {0: 6, 1: 4}}}}
    limits:
      heavy: {of: heavy, most: 0, with: light, code: fighter-mods, says: light fighters cannot be heavy; leave heavy out}
      long-range: {of: long-range, most: 0, with: light, code: fighter-mods, says: light fighters cannot be long-range; leave long_range out}
      number: {of: number, most: {per: craft}, code: bad-number, says: "this group has at most {limit} craft, not {have}; lower number"}
    fire:
      by_kind:
        standard: &guns {bands: [6], dice: craft, roll: beam, screens: all, armour: P, stealth: false}
        interceptor: &weak {<<: *guns, modifier: -2}
        attack: &strong {<<: *guns, modifier: 1}
        torpedo: {by_mode: {once: {<<: *guns, roll: fighter-torpedo, screens: none, armour: SAP}, guns: *weak}}
        graser: {<<: *guns, damage: 1D3, armour: SAP}
        plasma: {<<: *guns, roll: plasma}
        mkp: {by_mode: {once: {<<: *mkp, bands: [6], dice: craft, stealth: false}, guns: *weak}}
        missile: &missile-fighter {by_mode: {once: &small-salvo {bands: [12], roll: salvo, damage: standard, screens: advanced, armour: SAP, stealth: false, stopped_as: missiles}, guns: *weak}}
        multi-role: {by_mode: {standard: *guns, interceptor: *weak, attack: *strong}}
        light: *guns
        light-interceptor: *weak
        light-attack: *strong
        light-missile: *missile-fighter
        assault-shuttle: {bands: [6], dice: craft, roll: 3, stealth: false, counts: hits}
    distances: {move: 24, fast_move: 36}
    effect:
      - Roll a die for each craft left
      - by_fast: {false: "it moves {move}", true: "it moves {fast_move}"}
      - by_long_range: {true: it has more endurance}
      - by_kind:
          standard: &even it dogfights with PDS dice
          light: *even
          interceptor: &keen it dogfights at +1
          light-interceptor: *keen
          attack: &blunt it dogfights at −2, and cannot fight missiles
          light-attack: *blunt
          torpedo: torpedoes ignore screens (F12). It dogfights at −2, and cannot fight missiles
          graser: &drained a shot at a ship costs {shot-endurance} endurance. It dogfights at −2
          plasma: *drained
          missile: &short-salvo "it fires when missiles launch, with one missile fewer for each craft lost. It dogfights at −2"
          light-missile: *short-salvo
          multi-role: choose its role when it arms
          assault-shuttle: a hit lands a party (marines roll at +1), and a miss loses the shuttle. Advanced screens stop it. It dogfights at −2
          other: it dogfights at −2
      - by_light: {1: "rolls against it are at +{at_fighters.light_more}"}
      - by_heavy: {true: "rolls against it are at −{at_fighters.heavy_less}"}
      - by_robot: {true: it makes its second move before ships move}
      - by_ftl: {true: "it may start within {distances.ftl_fighters} of its carrier for 1 endurance"}
      - by_skill: {ace: &skill "for its skill, see the rulebook", turkey: *skill}
    in_orders:
      by_kind:
        torpedo: &spent {title: Groups spent, short: G, means: One shot fired; write the group's number}
        mkp: *spent
        missile: *spent
        light-missile: *spent
    symbol: fighters
    store:
      - {number: {per: craft}, left: number, of: craft, shape: box, legend: Craft by a hangar}
      - &endurance {number: {per: endurance}, of: endurance, legend: Endurance under them}
  gunboats:
    name: gunboat squadron
    label: gunboats
    also: [gunboat-squadron]
    not_counted: {gunboats: "single boats or squadrons of them; write `1 gunboat squadron (6 beam)`"}
    about: One squadron, whose boats may differ.
    rule: {by_ecm: {0: ruling D20, 1+: rulings D19 and D20}}
    group: craft
    options:
      boats:
        about: The kind of each boat
        many: true
        values: [beam, plasma, graser, needle, point-defence, pulse-torpedo, submunition, k-gun, missile, rocket, ads, gatling, mkp, scatterpack, plasma-bomber]
      ftl: *flag
      protection: {values: [none, heavy, screened], default: none}
      ecm: {least: 0, most: 3, default: 0}
      endurance-left: {about: In a squadron that has spent some, least: 0, most: 6, optional: true}
    carried:
      key: rack
      in: {by_ftl: {false: [gunboat-rack, boat-bay, tender-bay], true: [boat-bay, tender-bay]}}
      room: {each: 6, per: boats}
      unless: ftl
      code: gunboat-space
    mass: 0
    points:
      - by_boats:
          {beam: 9, plasma: 9, graser: 9, needle: 9, point-defence: 9, pulse-torpedo: 12, submunition: 12, k-gun: 12, missile: 12,
           rocket: 12, ads: 12, gatling: 15, mkp: 15, scatterpack: 15, plasma-bomber: 15}
      - {each: 6, per: ftl}
      - by_protection: {none: 0, other: 12}
      - {each: 3, per: [boats, ecm]}
    figures: {endurance: 6}
    limits: {boats: {of: boats, most: 6, code: gunboat-space, says: "a squadron has at most {limit} boats, not {have}; make two squadrons"}}
    fire:
      by_boats:
        beam: &boat {bands: [12], dice: 2, roll: beam, screens: all, armour: P}
        plasma: {<<: *boat, dice: 1, roll: plasma}
        graser: {<<: *boat, dice: 1, damage: 1D3, armour: SAP}
        needle: {bands: [12], roll: 4, note: a 6 destroys a chosen system}
        point-defence: {bands: [6], dice: 2, roll: 6, note: "2 PDS, with ADFC"}
        ads: {bands: [12], roll: 6, note: "an ADS, with ADFC"}
        pulse-torpedo: {<<: *torpedo, bands: &boat-bands [4, 8, 12], roll: [2, 3, 4]}
        k-gun: {<<: *k-gun, bands: *boat-bands, roll: [2, 3, 4], damage: 2}
        submunition: {<<: *submunition, bands: [6, 12], dice: [3, 2], note: &two two shots}
        mkp: {<<: *mkp, note: *two}
        scatterpack: {bands: [6], roll: beam, armour: P, note: "two shots, as a scattergun"}
        missile: {<<: *small-salvo, roll: 1, counts: unknown, note: one salvo of 4}
        rocket: {<<: *rockets, bands: [6, 12], dice: 4, roll: [2, 3], note: one shot}
        gatling: {<<: *boat, bands: [6, 12], dice: [6, 2]}
        plasma-bomber: {<<: *bolt, launch: null, dice: 1, stopped_as: null, note: "two bolts, dropped where it is"}
    distances: {move: 18, second: 9}
    effect:
      - Each boat fires alone. Moves {move}, then {second}
      - by_protection: {heavy: &tough attacked at −1, screened: *tough}
      - by_ecm: {1+: "missiles and fighters must come {distances.jammed} closer for each ECM level"}
    symbol: gunboats
    store:
      - {number: {per: boats}, of: craft, shape: box, legend: Craft by a hangar}
      - {<<: *endurance, left: endurance-left}

  # Holds and crew

  cargo-hold: &hold
    name: cargo hold
    about: Room for cargo, which is lost if the hold fails.
    group: hold
    options: {mass: {about: Its size}}
    mass: *by-mass
    points: 0
    adds: *idle
    symbol: cargo-hold
    mark: "{mass}"
  passenger-berth:
    <<: *hold
    name: passenger berth
    about: Quarters for passengers or extra damage control parties.
    adds: {combat-mass: *less, passenger-places: *quadruple}
    symbol: passenger-berth
  troop-berth:
    <<: *hold
    name: troop berth
    about: Quarters for extra marines.
    adds: {combat-mass: *less, troop-places: *triple}
    symbol: troop-berth
    legend: Troop berth (quarters only)
  boat-bay:
    <<: *hold
    name: boat bay
    about: Holds small craft. It weighs half as much again as they do.
    symbol: boat-bay
  tender-bay:
    <<: *hold
    name: tender bay
    about: Holds other ships, which are bought separately. It weighs half as much again as they do.
    points: *triple
    symbol: tender-bay
  marines:
    name: marines
    plural: marines
    also: [marine]
    about: One party, to board an enemy or to repel boarders.
    group: crew
    mass: 0
    points: 5
    symbol: marines
  damage-control-party:
    name: damage control party
    plural: damage control parties
    also: [dcp]
    about: One party beyond those that come with the hull.
    group: crew
    mass: 0
    points: 5
    symbol: damage-control-party
