# Model-made: our own design, not one from the books.
# Covers its neighbours against missiles and fighters.
ruleset: fleet-book
name: Bulwark class
class: Escort cruiser
mass: 62
hull: 20
thrust: 4
armour: 3
ftl: true
screen: 1
systems:
  - {type: fire-control, count: 2}
  - adfc
  - {type: pds, count: 5}
  - {type: beam, class: 2, arcs: all}
  - {type: beam, class: 2, arcs: AP FP F}
  - {type: beam, class: 2, arcs: F FS AS}
  - {type: beam, class: 1, count: 2}
description: >-
  The Bulwark sails beside carriers and convoys, and shoots down what is meant for them. Her beams
  are for anything that comes to object.
