# ftLibShip's prices, where a ruling of ours departs from them. No ship is costed by these: they
# only tell which ruling lies behind a stated total that differs from ours.
figures:
  rulings_on: {flaw: D3, cpv_full: D20}

items:
  streamlining: {rule: ruling D2, points: 0}
  flawed-design: {discount: 0} # it is taken off afterwards, and rounded up
  tug-drive:
    rule: ruling F7
    points: {by_advanced_ftl: {0: {each: 2, per: mass}, 1+: {each: 3, per: mass}}}
  screen:
    rule: {by_ship_mass: {0-49: ruling D6, other: ruling D7}}
    mass: {percent: 5, least: 3, times: level}
  advanced-screen:
    rule: {by_ship_mass: {0-33: ruling D6, other: ruling D7}}
    mass: {percent: 7.5, least: 3, times: level}
  stealth-field: {rule: ruling D7, mass: {percent: 5, times: level}}
  area-screen: {rule: ruling D8, mass: {percent: 20, least: 3, times: level}}
  advanced-area-screen: {rule: ruling D8, mass: {percent: 30, least: 3, times: level}}
  superior-sensors: {mass: 4, points: 16}
  salvo-rack: {rule: ruling D15, points: {by_range: {two-stage: {each: 3, per: mass}}}}
  fighter-rack: {rule: ruling D17, points: 18}
  launch-tube: {cpv_full: {per: mass}}
  fighters:
    rule: ruling F13
    figures: {ftl: {by_light: {0: {per: ftl}, 1: 0}}} # it drops FTL from a light group
    cpv_full: [{per: points}, {by_kind: {multi-role: 96, other: 30}}, {each: 12, per: long-range}]
  gunboats:
    rule: ruling D19
    figures: # ECM is bought once, so each boat pays its share
      strength: {per: boats}
      share: {by_strength: {1: 1, 2: 1/2, 3: 1/3, 4: 1/4, 5: 1/5, 6: 1/6}}
      ecm: {per: [ecm, share], round: exact}
    cpv_full: 0
