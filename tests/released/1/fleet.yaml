name: Patrol
points_limit: 1000
rulings: {pdc-fire: mkp}
ships:
  - {design: expanse.yaml, names: [Phobos, Deimos]}
  - {design: expanse.yaml, name: Scarred, damage: {hull: 4, pds: 1, missiles: 6}}
  - {based_on: expanse.yaml, class: Gutted corvette, remove: [breaching-pod], count: 2,
     waive: {unused-mass: Its pod was never replaced}}
