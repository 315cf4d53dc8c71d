ruleset: continuum
class: Heavy cruiser
mass: 86
hull: 26
thrust: 4
ftl: true
screen: 1
systems:
  - {type: fire-control, count: 2}
  - {type: pds, count: 2}
  - {type: beam, class: 3, arcs: FP F FS, count: 2}
  - {type: beam, class: 2, arcs: all}
  - {type: beam, class: 1, count: 2}
  - {type: salvo-launcher, arcs: FP F FS, salvos: 3}
stated: {points: 294}
