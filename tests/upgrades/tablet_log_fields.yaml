# The names under which tablet sheets have stored each ship's log, in the order in which release 0.1.0
# counted the boxes. Later turns are like the first. A name that ends in a box's number is a tick.
continuum:
  anvil:
    start: ["T1, start", "T2, start", "Course, start", "Velocity, start", "Rolled, start 1"]
    turn: ["Orders, turn {turn}", "T1, turn {turn}", "T2, turn {turn}", "Course, turn {turn}", "Velocity, turn {turn}", "Rolled, turn {turn} 1"]
  aviary:
    start: ["Course, start", "Velocity, start", "Rolled, start 1"]
    turn: ["Orders, turn {turn}", "Course, turn {turn}", "Velocity, turn {turn}", "Rolled, turn {turn} 1"]
expanse:
  donnager:
    start: ["T1, start", "T2, start", "Facing, start", "Velocity, start", "Rolled, start 1"]
    turn: ["Orders, turn {turn}", "T1, turn {turn}", "T2, turn {turn}", "Facing, turn {turn}", "Velocity, turn {turn}", "Rolled, turn {turn} 1"]
  corvette:
    start: ["Facing, start", "Velocity, start", "Rolled, start 1"]
    turn: ["Orders, turn {turn}", "Facing, turn {turn}", "Velocity, turn {turn}", "Rolled, turn {turn} 1"]
  station:
    start: ["Turret, start", "Facing, start", "Velocity, start"]
    turn: ["Orders, turn {turn}", "Turret, turn {turn}", "Facing, turn {turn}", "Velocity, turn {turn}"]
fleet-book:
  longbow:
    start: ["Course, start", "Velocity, start", "Rolled, start 1"]
    turn: ["Orders, turn {turn}", "Course, turn {turn}", "Velocity, turn {turn}", "Rolled, turn {turn} 1"]
  kestrel:
    start: ["Course, start", "Velocity, start", "Rolled, start 1"]
    turn: ["Orders, turn {turn}", "Course, turn {turn}", "Velocity, turn {turn}", "Rolled, turn {turn} 1"]
gothic:
  gitchasa:
    start: ["Course, start", "Velocity, start"]
    turn: ["Orders, turn {turn}", "Course, turn {turn}", "Velocity, turn {turn}", "Shields, turn {turn} 1", "Shields, turn {turn} 2", "Shields, turn {turn} 3"]
  dusk-remembered:
    start: []
    turn: ["First leg: clock, distance, turn {turn}", "Second leg: clock, distance, turn {turn}"]
  big-rusty:
    start: ["Course, start", "Velocity, start"]
    turn: ["Orders, turn {turn}", "Course, turn {turn}", "Velocity, turn {turn}", "Shields, turn {turn} 1", "Shields, turn {turn} 2", "Shields, turn {turn} 3", "Shields, turn {turn} 4", "Shields, turn {turn} 5", "Shields, turn {turn} 6"]
leviathan:
  last-word:
    start: ["Facing, start", "Speed, start", "Rolled, start 1"]
    turn: ["Thrust, turn {turn} 1", "Thrust, turn {turn} 2", "Thrust, turn {turn} 3", "Port, turn {turn} 1", "Stbd, turn {turn} 1", "Orders, turn {turn}", "Facing, turn {turn}", "Speed, turn {turn}", "Rolled, turn {turn} 1"]
  cold-decree:
    start: ["Facing, start", "Speed, start", "Rolled, start 1"]
    turn: ["Thrust, turn {turn} 1", "Thrust, turn {turn} 2", "Thrust, turn {turn} 3", "Screen, turn {turn} 1", "Port, turn {turn} 1", "Stbd, turn {turn} 1", "Spinal, turn {turn} 1", "Orders, turn {turn}", "Facing, turn {turn}", "Speed, turn {turn}", "Rolled, turn {turn} 1"]
warp-ships:
  shrike:
    start: ["Warp, start", "Evading, start 1"]
    turn: ["Warp, round {turn}", "Evading, round {turn} 1", "Targets, round {turn}", "Temporary damage, round {turn}"]
  iron-verdict:
    start: ["Warp, start", "Evading, start 1"]
    turn: ["Warp, round {turn}", "Evading, round {turn} 1", "Targets, round {turn}", "Temporary damage, round {turn}"]
