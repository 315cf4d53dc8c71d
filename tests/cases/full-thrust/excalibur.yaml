# What the NAC Excalibur of Fleet Book 1 carries. The arcs are ours.
ruleset: fleet-book
class: Excalibur
mass: 140
hull: 42
thrust: 4
armour: 7
ftl: true
screen: 1
systems:
  - {type: fire-control, count: 3}
  - {type: pds, count: 3}
  - {type: beam, class: 3, arcs: FP F FS, count: 3}
  - {type: beam, class: 2, arcs: all}
  - {type: beam, class: 1, count: 2}
  - pulse-torpedo
  - hangar
