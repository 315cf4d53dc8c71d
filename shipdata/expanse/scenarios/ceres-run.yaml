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
table: {width: 72, depth: 48, rolling: true}
turns: 10
setup:
  - The convoy sets up first. Every ship starts on course 3, facing as its owner likes.
  - >-
    Ceres is off the table. Lay the table template at the top left of the strategic map, and mark
    Ceres 130 mu across and 24 mu down. Without the map, note that it is 58 mu past the right edge.
special_rules:
  - >-
    Rolling the table: before writing orders, if any ship could pass the right edge, slide all
    ships and markers 24 mu to the left, and the template as far to the right. Ceres comes on to
    the table in its turn; a coin will do for it. It is a dock, and blocks nothing.
  - >-
    Missiles do not share their ship's velocity. Fired up the chase they may never arrive; fired
    back down it, they meet their target half way.
  - >-
    Docking: the freighter docks if it ends a turn within 6 mu of Ceres, at a velocity of 6 mu or less.
  - >-
    Seizure: the witness is taken if, at the end of a turn, two or more UN marine units are alive
    aboard the freighter. This comes before docking.
victory:
  - If the freighter is destroyed, or has neither docked nor been seized when time is up, the side that has lost fewer points of ships wins narrowly. A wrecked freighter counts as a UN loss.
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
    setup: In the zone shown, at a velocity of 14 mu.
    victory: Seize the witness.
    secret: >-
      You have bribed the freighter's engineer. Once, after orders are written and before ships
      move, say so: the freighter's main drive gives 1 point less than was ordered for that turn.
