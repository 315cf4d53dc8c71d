# Model-made, and not official. A first game for six players, with one ship each.
name: The picket line
rulings: {core-systems: none}
briefing:
  - >-
    Relay Nine passes on every message between Mars and the outer Belt. Yesterday Earth declared it
    a hazard to shipping, and sent three gunboats to switch it off. Three Martian pickets have come
    to see that it stays on. Neither side means to turn back.
  - This is a first game for six players, with one ship each. With fewer, share out the ships.
table:
  width: 72
  depth: 48
  features: [{name: Relay Nine, at: [36, 24]}]
turns: 8
setup:
  - Put a marker for the relay in the middle of the table. Earth sets up first.
  - Write each ship's facing and velocity under Start in the orders chart. Point its course marker the way it faces.
  - Ignore the optional sensor rules, and "Identified within" on a sheet. No ship here has missile racks, heavy missiles or pods.
special_rules:
  - The relay blocks nothing, and cannot be attacked.
  - If a ship's whole move ends off the table, put it on the nearest edge. Its velocity is then 0.
victory:
  - If the last ships of both sides are destroyed in the same step, it is a draw.
sides:
  - name: Mars
    colour: "#a8321f"
    zone: {from: [0, 14], to: [6, 34], course: 3}
    briefing: >-
      You are quick, and hard to hit at long range, but thin-skinned. Each ship has six missiles and
      no more. Launch them together at one gunboat, best of all when it has strayed from its friends.
    setup: Start within 6 mu of the left edge and 10 mu of its middle. Face the right edge (facing and course 3), at a velocity of 4 mu.
    victory: >-
      Destroy all three gunboats, or have more ships than Earth within 12 mu of the relay when
      turn 8 ends. If the numbers are equal, the side that has lost fewer ships wins; if those are
      equal too, it is a draw.
    fleet:
      name: Martian pickets
      points_limit: 500
      ships:
        - name: Dust Devil
          player: Mars 1
          design: &picket
            ruleset: expanse
            class: Picket
            faction: mcrn
            mass: 35
            hull: 13
            thrust: 5
            stealth: 1
            ecm: 1
            pdcs: 6
            systems: [fire-control, {type: railgun, class: 2}, {type: salvo-launcher, missiles: 6}]
        - {name: Red Kite, player: Mars 2, design: *picket}
        - {name: Night Frost, player: Mars 3, design: *picket}
  - name: Earth
    colour: "#1f5596"
    zone: {from: [66, 14], to: [72, 34], course: 9}
    briefing: >-
      You have no missiles, but twice their hull. Stay close together, so that each ship's point
      defence can cover one friend. Then close in, where it can fire at ships too.
    setup: Start within 6 mu of the right edge and 10 mu of its middle. Face the left edge (facing and course 9), at a velocity of 4 mu.
    victory: >-
      Destroy all three pickets, or have more ships than Mars within 12 mu of the relay when
      turn 8 ends. If the numbers are equal, the side that has lost fewer ships wins; if those are
      equal too, it is a draw.
    fleet:
      name: UN gunboats
      points_limit: 500
      ships:
        - name: Gibraltar
          player: Earth 1
          design: &gunboat
            ruleset: expanse
            class: Gunboat
            faction: unn
            mass: 49
            hull: 28
            thrust: 4
            pdcs: 10
            systems: [fire-control, adfc, {type: railgun, class: 2}]
        - {name: Mombasa, player: Earth 2, design: *gunboat}
        - {name: Valparaiso, player: Earth 3, design: *gunboat}
