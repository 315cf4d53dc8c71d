extends: leviathan
figures:
  armour: {rounding: up}
  types:
    corvette: {mass: 40, screens: 0, pdaf: 1, detonation: D6}
  missiles:
    types:
      H: {salvoes: 4, hit_die: D8, damage_die: D4, range: 12}
