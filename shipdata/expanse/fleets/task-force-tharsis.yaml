# A model-made fleet.
name: Task Force Tharsis
ruleset: expanse
ships:
  - {design: expanse/scirocco, name: Arsia Mons}
  - {design: expanse/corvette, names: [Phobos, Deimos, Gale], squadron: Dust Squadron}
