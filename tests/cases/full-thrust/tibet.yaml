# What the ESU Tibet of Fleet Book 1 carries. Its screen weighs less in Continuum.
ruleset: fleet-book
class: Tibet
mass: 48
hull: 14
thrust: 4
armour: 3
ftl: true
screen: 1
systems:
  - {type: fire-control, count: 2}
  - {type: pds, count: 2}
  - {type: beam, class: 2, arcs: all}
  - {type: beam, class: 2, count: 2}
  - {type: beam, class: 1, count: 2}
