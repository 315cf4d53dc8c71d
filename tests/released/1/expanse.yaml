ruleset: expanse
name: Ares Vallis
class: Corvette
faction: mcrn
mass: 36
hull: 9
thrust: 6
stealth: 1
ecm: 1
pdcs: 6
systems:
  - fire-control
  - {type: railgun, class: 2, arcs: F}
  - {type: salvo-launcher, arcs: FP F FS, missiles: 12}
  - breaching-pod
stated: {points: 155, pds: 3}
