# What the Kra'Vak Vo'Bok of Fleet Book 2 carries.
ruleset: fleet-book
class: Vo'Bok
mass: 60
hull: 18
thrust: 6
ftl: true
systems:
  - advanced-drive
  - {type: fire-control, count: 2}
  - {type: scattergun, count: 4}
  - {type: k-gun, class: 3, count: 2}
  - {type: k-gun, class: 1}
