# Model-made, and not official. A chase: the quarry must slow down to be safe.
name: The Ceres run
briefing:
  - >-
    The freighter Late Harvest has a witness aboard, and what she knows would end several careers
    on Earth. Once the ship is in dock at Ceres, nobody can touch her.
  - >-
    Two Martian corvettes have offered an escort. Three UN cutters have been burning for nine days to
    offer an inspection, and a cruiser is cutting the corner. The UN has left its missiles at home,
    for it wants her alive. The freighter has yet to flip and brake.
table:
  width: 72
  depth: 48
  rolling: true
  features: [{name: Ceres dock, at: [130, 24]}]
turns: 9
setup:
  - The convoy sets up first. Each ship faces as its owner likes; write its facing and velocity under Start in the orders chart.
  - >-
    Lay the table template at the top left of the strategic map. Without the map, note that the dock
    is 58 mu past the right edge.
  - Keep your sealed orders to yourself. Do not use the optional sensor rules.
special_rules:
  - >-
    Rolling the table: before orders, if a ship could pass the right edge, slide all ships and
    markers left until the hindmost ship is at the left edge, and the template as far to the right.
    A ship that still does not fit goes on the map. Put the dock on the table when the template
    reaches it; it blocks nothing.
  - If the freighter docks and is seized in the same turn, the seizure comes first.
victory:
  - If the freighter is destroyed, the convoy wins narrowly, for the news will get out.
  - If time runs out, the patrol wins narrowly if it has a ship left. Otherwise the convoy does.
sides:
  - name: Martian convoy
    colour: "#a8321f"
    zone: {from: [42, 16], to: [48, 32], course: 3}
    briefing: >-
      Each ship has six missiles, and launches them forward. The cutters cover one another, so wait
      until all three of your ships can launch together.
    setup: Start 42 mu to 48 mu from the left edge, and within 8 mu of the table's centre line, on course 3 at a velocity of 9 mu.
    victory: Dock the freighter, by ending a turn with it within 6 mu of the dock at a velocity of 6 mu or less.
    secret: >-
      Once, when writing orders, the freighter may dump its cargo. Say so as ships move: from then
      on its thrust is 1 higher, but docking is only a narrow win.
    fleet:
      points_limit: 520
      ships:
        - based_on: expanse/corvette
          class: Escort corvette
          names: [Phobos, Deimos]
          hull: 16
          remove: [heavy-missile]
          change: [{from: salvo-launcher, to: {missiles: 6}}]
        - based_on: expanse/armed-freighter
          name: Late Harvest
          hull: 17
          remove: [{type: salvo-rack, arcs: AP FP F}]
          change: [{from: salvo-rack, to: {arcs: FP F FS}}]
  - name: UN patrol
    colour: "#1f5596"
    zone: {from: [0, 10], to: [6, 38], course: 3}
    briefing: Keep close together, weather the missiles, and take her alive.
    setup: >-
      The cutters start within 6 mu of the left edge and 14 mu of its middle, on course 3 at a
      velocity of 12 mu. Before orders in turn 4, place the cruiser on the top or bottom edge, 30 mu
      or more from the freighter, on any course at a velocity of up to 18 mu.
    victory: Seize the witness, by ending a turn with two or more marine units alive aboard the freighter. Breaching pods carry them.
    secret: >-
      You have bribed the freighter's engineer. Once, after orders are written and before ships
      move, say so: the freighter's main drive gives 1 point less than was ordered for that turn.
    fleet:
      points_limit: 520
      ships:
        - based_on: expanse/unn-escort
          class: Boarding cutter
          names: [Bailiff, Summons, Warrant]
          mass: 28
          hull: 11
          remove: [salvo-rack]
          add: [{type: railgun, class: 1}, {type: breaching-pod, count: 2}]
        - based_on: expanse/unn-cruiser
          class: Patrol cruiser
          name: Due Process
          arrives: 4
          mass: 59
          hull: 20
          remove: [salvo-launcher, {type: heavy-missile, count: 2}]
          add: [breaching-pod]
