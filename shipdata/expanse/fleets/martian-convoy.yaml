# Model-made. Two corvettes, and the freighter that they are sworn to bring home.
name: Martian convoy
points_limit: 500
ships:
  - {design: expanse/corvette, names: [Phobos, Deimos]}
  - {design: expanse/armed-freighter, name: Late Harvest}
