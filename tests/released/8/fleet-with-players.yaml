name: Shared command
ships:
  - {design: expanse/corvette, names: [Phobos, Deimos], player: Port wing}
  - {design: expanse/morrigan, player: Starboard wing}
