# Model-made, and not official. A chase: the quarry must slow down to be safe.
name: The Ceres run
briefing:
  - >-
    The freighter Late Harvest has a witness aboard, and what she knows would end several careers
    on Earth. Once the ship is in dock at Ceres, nobody can touch her.
  - >-
    Two Martian corvettes have offered an escort. A UN patrol has been burning for nine days to
    offer an inspection. It is faster, it is just in sight, and the freighter has yet to flip and
    brake.
  - >-
    A warning to both sides: one massed missile salvo will probably destroy any ship here, from as
    far off as it can lock on. Expect the first exchange to be bloody.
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
  - Keep your sheets and sealed orders to yourself. Do not use the optional sensor rules.
special_rules:
  - >-
    Rolling the table: before orders, if a ship could pass the right edge, slide all ships and
    markers left until the hindmost ship is at the left edge, and the template as far to the right.
    A ship that still does not fit goes on the map. Put the dock on the table when the template
    reaches it; it blocks nothing.
  - >-
    Missiles do not share their ship's velocity. Fired up the chase they may never arrive; fired
    back down it, they meet their target half way. Remove any whose target has been destroyed.
  - "Docking: the freighter docks if it ends a turn within 6 mu of the dock, at a velocity of 6 mu or less."
  - >-
    Seizure: the witness is taken if two or more UN marine units are alive aboard the freighter at
    the end of a turn. This comes before docking.
victory:
  - If the freighter is destroyed, the convoy wins narrowly, for the news will get out.
  - If time runs out, the patrol wins narrowly if it has a ship left. Otherwise the convoy does.
sides:
  - name: Martian convoy
    fleet: expanse/martian-convoy
    colour: "#a8321f"
    zone: {from: [42, 16], to: [48, 32], course: 3}
    briefing: Your launchers point forward. To shoot back, you must stop running.
    setup: In the zone shown, at a velocity of 9 mu.
    victory: Dock the freighter.
    secret: >-
      Once, when writing orders, the freighter may dump its cargo. Say so as ships move: from then
      on its thrust is 1 higher, but docking is only a narrow win.
  - name: UN patrol
    fleet: expanse/un-patrol
    colour: "#1f5596"
    zone: {from: [0, 10], to: [6, 38], course: 3}
    briefing: Keep close together, weather the missiles, and take her alive.
    setup: In the zone shown, at a velocity of 12 mu.
    victory: Seize the witness.
    secret: >-
      You have bribed the freighter's engineer. Once, after orders are written and before ships
      move, say so: the freighter's main drive gives 1 point less than was ordered for that turn.
