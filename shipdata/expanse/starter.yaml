# A legal ship to change. `shipsheet show` gives its bill, and `shipsheet check` its mistakes.
ruleset: expanse
name: Heron
class: Frigate
faction: mcrn # mcrn, unn, earthcorp or belter; this sets the hull rows

mass: 40 # everything below must weigh this much in all
hull: 11 # boxes, 1 mass each
thrust: 5 # the drive's mass grows with this and with the ship's
stealth: 1
ecm: 1
pdcs: 6 # as on screen; each pair is one PDS

# Arcs, clockwise from the bow: F FS AS A AP FP. `shipsheet explain railgun` gives prices.
systems:
  - fire-control
  - {type: railgun, class: 3, arcs: F}
  - {type: salvo-launcher, arcs: FP F FS, missiles: 12}
  - {type: breaching-pod, count: 2}
  # - {type: turret, arcs: all, weapons: [{type: railgun, class: 2}]}
  # - {type: salvo-rack, arcs: AP FP F}
  # - {type: heavy-missile, count: 2}
  # - {type: cargo-hold, mass: 10}

# Your own figures, to have them checked:
# stated: {points: 150, pds: 3}
