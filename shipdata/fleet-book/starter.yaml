# A legal ship to change. `shipsheet show` gives its bill, and `shipsheet check` its mistakes.
ruleset: fleet-book
name: Heron
class: Light cruiser

mass: 60 # everything below must weigh this much in all
hull: 18 # boxes, 1 mass each
thrust: 4 # the drive's mass grows with this and with the ship's
armour: 4 # or by layer, innermost first: [4, 2]
ftl: true
screen: 1

# Arcs, clockwise from the bow: F FS AS A AP FP. `shipsheet explain beam` gives prices.
systems:
  - {type: fire-control, count: 2}
  - {type: pds, count: 3}
  - {type: beam, class: 3, arcs: FP F FS}
  - {type: beam, class: 2, arcs: AP FP F}
  - {type: beam, class: 2, arcs: F FS AS}
  - {type: beam, class: 1, count: 2}
  # - {type: pulse-torpedo, arcs: F}
  # - {type: salvo-launcher, arcs: FP F FS, salvos: 3}
  # - hangar
  # - {type: fighters, kind: interceptor}

# Your own figures, to have them checked:
# stated: {points: 200}
