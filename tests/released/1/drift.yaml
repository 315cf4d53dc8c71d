extends: continuum
title: The Drift
colour: "#5b3a7a"

# Nobody here has fighters, cloaks or a way to leave.
bans: [ftl, advanced-ftl, tug-drive, fighters, cloaking-device, cloaking-field, tuffley-cloak]

items:
  pds: {points: 4} # a new price
  beam: {fire: {bands: [9]}} # dust shortens every band of a beam

  ion-lance: # a new weapon
    name: ion lance
    about: A charged bolt that is fierce at close range.
    arcs: {default: F}
    mass: {by_arcs: {1: 4, 2-3: 5}}
    points: {each: 4, per: mass}
    fire:
      bands: [8, 16, 24]
      dice: [3, 2, 1]
      roll: 4+
      damage: 2
    effect: Cannot fire from inside a dust bank
    symbol: lance

factions:
  wardens:
    name: The Wardens
    colour: "#1f5f8b"
    hull_rows: [3, 4]
    limits:
      slow: {of: thrust, most: 4, because: Warden hulls are built to hold a line}
  scavengers:
    name: Scavengers
    colour: "#a2541a"
    hull_rows: [5, 6]
    limits:
      lances:
        of: ion-lance
        most: {per: ship-mass, lot: 40}
        because: every lance is salvage

figures:
  needs_faction: true
  distances: {dust_sight: 6}
  rolls: {dust_strike: 5}

card:
  dust:
    title: Dust banks
    order: 250
    text:
      - A ship in dust can be fired at only from within **{distances.dust_sight}**.
      - Roll for each ship that moves through dust. On **{rolls.dust_strike:+}** it takes 1 damage.
