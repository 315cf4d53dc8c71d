extends: continuum
rulings: {core-systems: none}
figures: {core_systems: false}
items:
  minesweeper:
    effect: [by_core_systems: {1: It fails with the bridge, 0: It never fails}]
card:
  last-stand: {title: Last stand, if_allowed: [core-systems], text: [A dumped core may be rammed.]}
