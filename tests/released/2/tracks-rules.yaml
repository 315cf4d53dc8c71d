extends: continuum
title: Beacon Wars
only: [basic-hull, hull, drive, ftl, fire-control, pds, beam, armour]

symbols:
  flare: M 0 -10 L 3 -3 10 0 3 3 0 10 -3 3 -10 0 -3 -3 Z

tracks:
  shields:
    name: Shields
    by: facing
    armour: true
    recovers: At the end of each turn, each facing gets one box back.

items:
  deflector:
    name: deflector
    group: defence
    options: {boxes: {most: 12}}
    arcs: {default: F}
    mass: {each: 0.5, per: boxes, round: up}
    points: {each: 3, per: boxes}
    tracks: {shields: {per: boxes}}
    symbol: screen
  flare-torpedo:
    name: flare torpedo
    plural: flare torpedoes
    arcs: {default: F}
    mass: 4
    points: 14
    fire: {bands: [8, 16, 24], roll: [3, 4, 5], damage: 2D6, every: 2}
    symbol: flare

factions:
  wardens:
    name: Lamp Wardens
    colour: "#1b4f9c"
    style: saucer
    emblem: star
    thresholds: [none, 6, 5]
    description: They keep the beacons lit. Their ships are **hard to shake**, and slow to anger.
