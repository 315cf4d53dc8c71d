extends: continuum
style: slab
emblem: globe
factions:
  league: {name: Free League, style: sail, emblem: crescent}
card:
  guns: {title: Guns, hint: All of them, weapons: weapon}
