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
  hull:
    name: hull boxes
    label: "{hull} hull boxes in {hull-rows} rows"
    about: The damage track. Fewer rows mean fewer threshold checks, and cost more.
    group: hull
    fitted: hull
    mass: {per: hull}
    points:
      by_hull_rows:
        3: {each: 3, per: hull}
        4: {each: 2, per: hull}
        5: {each: 1.5, per: hull}
        6: {per: hull}
  stealth-hull:
    name: stealth hull
    label: stealth {stealth}
    about: Shortens the enemy's range bands and lock-on, until hull damage strips it.
    group: hull
    fitted: stealth
    mass: 0
    points:
      by_stealth:
        1: {each: 2, per: hull, plus: {each: 2, per: armour}}
        2: {each: 4, per: hull, plus: {each: 4, per: armour}}
  armour:
    name: armour
    about: Boxes that take damage before the hull does.
    group: hull
    key: boxes
    options: {boxes: {default: 1}}
    mass: {per: boxes}
    points: {each: 2, per: boxes}
    adds: {armour: {per: boxes}}
  drive:
    name: main drive
    label: drive, thrust {thrust}
    about: Its first failure halves the thrust, and its second stops it.
    group: drive
    fitted: thrust
    mass: &drive-mass {percent: 5, per: thrust}
    points: {each: 2, per: mass}
    symbol: drive
    legend: Drive, with its thrust
    mark: thrust
  advanced-drive:
    name: advanced drive
    label: advanced drive, thrust {thrust}
    about: A drive that may spend all its thrust on turning.
    group: drive
    replaces: drive
    mass: *drive-mass
    points: &triple {each: 3, per: mass}
    symbol: advanced-drive
    mark: thrust
  ftl:
    name: FTL drive
    also: [ftl-drive]
    about: Takes the ship between stars, or out of a battle.
    group: drive
    key: count
    mass: {percent: 10}
    points: {each: 2, per: mass}
    symbol: ftl

  # Defences and electronics

  fire-control:
    name: fire control
    also: [firecon]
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
    about: Area-defence fire control. Lets point defence cover a friend nearby.
    group: electronics
    mass: 2
    points: 8
    effect: Point defence may cover one friend within {adfc_range}
    symbol: adfc
    legend: Area-defence fire control
  pds:
    name: PDS
    plural: PDS
    about: Point defence, all round, with no need of fire control.
    group: point-defence
    mass: 1
    points: 3
    fire: {bands: [6], roll: 6, damage: 1, stealth: false}
    point_defence: {die: point-defence, heavy: 5}
    symbol: pds
  screen:
    name: screen
    also: [screens, shield]
    about: Weakens beam weapons. One icon a level.
    group: defence
    key: level
    options: {level: {default: 1}}
    mass: {percent: 5, per: level}
    points: *triple
    adds: {screen: {per: level}}
    symbol: screen
    icons: level
  ecm:
    name: ECM
    label: ECM {level}
    about: Levels of electronic countermeasures, which hinder missiles and sensors.
    group: electronics
    key: level
    options: {level: {default: 1}}
    mass: {per: level}
    points: {each: 3, per: level}
    adds: {ecm: {per: level}}
    symbol: ecm
    icons: level

  # Direct-fire weapons

  k-gun:
    name: K-gun
    label: K-{class}
    also: [kgun]
    about: A kinetic gun. A hit does damage equal to its class, and a second roll may double that.
    options:
      class: {about: Its size}
      range: {values: [standard, short, long], default: standard}
    arcs: {default: {by_class: {1: all, 2+: F}}}
    mass:
      by_range:
        standard:
          by_class:
            1: {by_arcs: {6: 2}}
            2: {by_arcs: {1: 3, 2: 4}}
            3-6: {by_arcs: {1: {each: 3, per: class, plus: -4}}}
        short:
          by_class:
            1: {by_arcs: {6: 1.5}}
            2: {by_arcs: {1-2: 2}}
            3-6: {by_arcs: {1: {each: 1.5, per: class, plus: -2}}}
        long:
          by_class:
            1: {by_arcs: {6: 4}}
            2: {by_arcs: {1: 6, 2: 8}}
            3-6: {by_arcs: {1: {each: 6, per: class, plus: -8}}}
    points: {each: 4, per: mass}
    fire:
      by_range:
        standard: &k-gun {bands: [6, 12, 18, 24, 30], roll: [2, 3, 4, 5, 6], damage: class, doubles: true}
        short: {<<: *k-gun, bands: [4, 8, 12, 16, 20]}
        long: {<<: *k-gun, bands: [9, 18, 27, 36, 45]}
    point_defence: {by_class: {1: {die: light-defence, heavy: 6}}}
    symbol: {by_range: {standard: k-gun, short: k-gun-short, long: k-gun-long}}
    mark: class
  mkp:
    name: MKP pack
    about: A one-shot cluster of kinetic penetrators.
    arcs: {default: F}
    mass: {by_arcs: {1: 1}}
    points: 4
    fire: {bands: [12], roll: mkp, damage: 4}
    symbol: mkp
  turret:
    name: turret
    about: Its weapons share one target, in the one arc named in the orders. A damaged turret is stuck.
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
    about: Fires missiles from one magazine.
    group: ordnance
    arcs: &forward {default: FP F FS}
    mass: {by_arcs: {3: 3}}
    points: 9
    magazine: salvo-magazine
    warhead: standard
    symbol: salvo-launcher
  salvo-magazine:
    name: salvo magazine
    label: magazine of {salvos}
    also: [magazine]
    about: Feeds one or more launchers. Its missiles are lost with it.
    group: ordnance
    needs_fire_control: false
    options:
      salvos: {about: Salvos carried}
      range: &missile-range {values: [standard, er, two-stage], default: standard}
    mass: {by_range: {standard: {each: 2, per: salvos}, er: {each: 3, per: salvos}, two-stage: {each: 4, per: salvos}}}
    points: *triple
    store: {number: {per: salvos}, of: salvos, legend: One salvo}
  salvo-rack:
    name: salvo rack
    about: One salvo, carried outside the hull.
    group: ordnance
    options: {range: *missile-range}
    arcs: *forward
    mass: {by_arcs: {3: {by_range: {standard: 4, er: 5, two-stage: 6}}}}
    points: {by_range: {two-stage: {each: 4, per: mass}, other: *triple}}
    warhead: standard
    symbol: salvo-rack
  heavy-missile:
    name: heavy missile
    about: One large missile on its own one-shot rack.
    group: ordnance
    options: {range: *missile-range}
    arcs: *forward
    mass: {by_arcs: {3: {by_range: {standard: 2, er: 3, two-stage: 4}}}}
    points: *triple
    adds: {heavy-missiles: 1}
    warhead: heavy
    symbol: heavy-missile

  # Holds and crew

  cargo-hold: &hold
    name: cargo hold
    about: Room for cargo, which is lost if the hold fails.
    group: hold
    options: {mass: {about: Its size}}
    mass: {per: mass}
    points: 0
    symbol: cargo-hold
    mark: mass
  passenger-berth:
    <<: *hold
    name: passenger berth
    about: Quarters for passengers or extra damage control parties.
    adds: {passenger-places: {each: 4, per: mass}}
    symbol: passenger-berth
  troop-berth:
    <<: *hold
    name: troop berth
    about: Quarters for extra marines.
    adds: {troop-places: {each: 3, per: mass}}
    symbol: troop-berth
  boat-bay:
    <<: *hold
    name: boat bay
    about: Holds small craft that take no part in a battle.
    symbol: boat-bay
  tender-bay:
    <<: *hold
    name: tender bay
    about: Holds other ships, which are bought separately.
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
