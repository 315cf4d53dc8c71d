# Model-made: our own design, not one from the books.
# Four fighter groups through two catapults, and a squadron of gunboats.
ruleset: continuum
name: Aviary class
class: Fleet carrier
mass: 180
hull: 45
thrust: 3
armour: 8
ftl: true
screen: 2
ecm: 1
systems:
  - {type: fire-control, count: 2}
  - {type: pds, count: 4}
  - ads
  - {type: beam, class: 2, arcs: all, count: 2}
  - {type: hangar-bay, count: 4}
  - {type: launch-tube, catapult: true, count: 2}
  - gunboat-rack
  - {type: fighters, kind: multi-role, count: 2}
  - {type: fighters, kind: light-interceptor, fast: true}
  - {type: fighters, kind: torpedo, heavy: true}
  - {type: gunboats, boats: {beam: 4, pulse-torpedo: 2}}
description: >-
  An Aviary fights from beyond the horizon. She puts up fighters and gunboats for every kind of
  work, then turns away behind her screens and waits to count them home.
