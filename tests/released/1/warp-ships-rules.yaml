extends: warp-ships
figures:
  weapons:
    GV: {damage: 6D}
    IL: {name: Ion lance, tech_level: 5, scale: 25, damage: 7D+2, depletion: 3D6}
  sizes:
    VI: {scale: 40, examples: Orbital city}
