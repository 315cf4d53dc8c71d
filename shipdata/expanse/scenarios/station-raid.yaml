# Model-made, and not official. An attack on a station that is worth nothing as a wreck.
name: The raid on Hygiea Deep
briefing:
  - >-
    The company calls Hygiea Deep a water depot. The forty Belters who took jobs there last year,
    and never wrote home, are held somewhere on its lowest ring.
  - >-
    Their families have pawned everything for five ships and the help of one stolen Martian
    corvette. A friend on the inside has seen to some of the station's guns. Nobody has told them
    what else the company keeps nearby.
  - A water depot may carry no missiles. The raiders have enough to wreck it, and must leave it standing.
table:
  width: 72
  depth: 48
  features:
    - {name: The Anvil, at: [36, 14], radius: 2}
    - {name: Slag heap, at: [43, 33], radius: 1.5}
turns: 8
setup:
  - This game has a surprise in it. Print it with --per-side, and give each player only their own pack.
  - The company sets up first. Each ship faces as its owner likes; write its facing and velocity under Start in the orders chart.
  - Do not use the optional sensor rules. A sheet is secret until its ship is on the table.
special_rules:
  - The table is fixed. A ship that leaves it has disengaged, and does not come back.
  - >-
    The two rocks block lock-on and gunfire along a line between centres, and take the hit from a
    missile whose straight path crosses them. A ship whose move crosses one is destroyed.
  - Remove a missile whose target has left.
  - The station cannot move or rotate. Its crossed-off guns are sabotaged, and cannot be repaired.
  - >-
    The prisoners: they die if the station loses its third hull row. Boarders may choose to fight
    even when no defending marines are left, and then do no damage.
victory:
  - The game ends at once when the prisoners are freed or die. If they die, both sides have lost, but the company has lost less.
sides:
  - name: Belter families
    colour: "#8a5a00"
    zone: {from: [0, 6], to: [6, 42], course: 3}
    briefing: >-
      No ship has more than six missiles. Wear down the station's guns with the first wave, but do
      not wreck it. Then send in the pods, with missiles to keep its point defence busy.
    setup: >-
      Start within 6 mu of the left edge and 18 mu of its middle, on course 3 at a velocity of up to
      6 mu. The two ships with pods come later: place them in the same way before orders in turn 3.
    victory: >-
      Free the prisoners, by ending a turn with three or more marine units aboard the station, and
      more than it has left. They die if it loses its third hull row.
    secret: >-
      Your friend inside can help once more. In any one turn, say so as {step.point-defence} begins:
      the station rolls for only half of its PDS, rounded up, in that step.
    fleet:
      points_limit: 760
      ships:
        - based_on: expanse/belter-gunship
          names: [Short Change, Last Air]
          hull: 15
          remove: [salvo-rack]
        - based_on: expanse/corvette
          name: Salvage Rights
          hull: 16
          remove: [heavy-missile]
          change: [{from: salvo-launcher, to: {missiles: 6}}]
        - {design: expanse/rock-hopper, name: Pebble}
        - based_on: expanse/belter-raider
          names: [Back Wages, Mother's Word]
          arrives: 3
          hull: 17
          change: [{from: salvo-launcher, to: {missiles: 6}}]
  - name: The company
    colour: "#3d3558"
    zone: {from: [58, 21], to: [64, 27]}
    briefing: Kill the ships that carry pods. Without them, nobody gets aboard.
    setup: The station goes 61 mu from the left edge, half way down. Your sealed orders say what else you have.
    victory: Keep the prisoners until turn 8 ends. They die if the station loses its third hull row.
    secret: >-
      The frigate Plausible is lying cold. Before the raiders set up, write down a point on the top
      or bottom edge. At the start of turn 4, before orders, place it there with any facing and
      course, at a velocity of up to 6 mu.
    fleet:
      points_limit: 760
      ships:
        - based_on: expanse/station
          name: Hygiea Deep
          hull: 72
          remove: [{type: salvo-launcher, arcs: FP F FS}, {type: salvo-launcher, arcs: AS A AP}]
          add: [{type: turret, arcs: all, weapons: [{type: railgun, class: 3}]}]
          damage: {pds: 3}
        - based_on: expanse/anubis
          name: Plausible
          mass: 42
          hull: 15
          remove: [salvo-launcher, {type: breaching-pod, count: 2}]
