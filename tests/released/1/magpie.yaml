ruleset: drift.yaml
name: Magpie
faction: scavengers
mass: 40
hull: 14
thrust: 6
systems:
  - fire-control
  - {type: pds, count: 2}
  - {type: ion-lance, arcs: FP F FS}
  - {type: beam, class: 2, arcs: all, count: 2}
