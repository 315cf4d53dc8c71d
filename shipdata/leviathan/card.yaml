# Figures are named in braces, and come from rules.yaml. A ruling's number is printed as a mark.
card:
  sequence:
    title: The turn (L16)
    hint: All finish a step before any start the next
    order: 10
    phases: {Orders: 10, Move: 30, Aim: 60, Defend: 70, Hit: 80, Check: 100}
    steps:
      write-orders: {order: 10, text: "**Orders.** Write moves and allot power, in secret.", brief: Write moves and power in secret.}
      initiative: {order: 20, text: "**Initiative.** Each side rolls a die. The higher wins. Roll again on a tie (L21).", brief: Roll a die; the higher wins the initiative.}
      fighters-move: {order: 30, text: "{if fighters or small-craft}**Fighters move.** Take turns by squadron, loser first. New launches go first.", brief: Fighters move.}
      ships-move: {order: 40, text: "**Ships move**, all together.", brief: "Ships drift, then follow their orders."}
      fighters-move-again: {order: 50, text: "{if fighters or small-craft}**Fighters move again**, then name targets (L26).", brief: Fighters move again and name targets.}
      aim-missiles: {order: 60, text: "{if missiles}**Missiles.** Choose the point that each salvo is aimed at.", brief: Choose the point that each salvo of missiles is aimed at.}
      point-defence: {order: 70, text: "**Point defence**{if fighters or small-craft} and dogfights{end}. Declare every shot, then roll.", brief: "Declare all point defence{if fighters or small-craft} and dogfights{end}, and then roll."}
      missiles-hit: {order: 80, text: "{if missiles or fighters or small-craft}**Missiles and fighters attack.**", brief: Roll hits by what got through.}
      ships-fire: {order: 90, text: "**Ships fire.** Take turns by ship, winner first.", brief: "Ships take turns to fire, winner first."}
      damage: {order: 100, text: "**Damage takes effect**, all at once. Then threshold checks and repairs.", brief: "Damage takes effect. Roll for hull rows lost, and then repair."}
    points:
      - A ship hit this turn still fires with all that it had.
  basics:
    title: Dice and distance
    order: 15
    points:
      - "{unit_means}"
      - A die has six sides, unless a rule names another, such as a D10. 2D6 is two dice added, and 4+ is 4 or more.
      - A **clock point** is 30°. Port is left, and starboard is right.
  power:
    title: Power
    order: 20
    teaches_moving: true
    text:
      - "Each turn, share out your **{power.blocks} power blocks**, and tick them in the orders chart."
    table:
      - [To use, Blocks]
      - [Thrust, 1 or more]
      - [Screens, "1"]
      - ["A **broadside**: all the side bays on one side", "1"]
      - ["{if spinal}The spinal mount", "1"]
    points:
      - Each block on **thrust** gives as much thrust as the number on the drive. With none, the ship only drifts.
      - Extra blocks add thruster points too (L13). Screens with no power are level 0 (L13). Fore and aft bays, missiles and point defence need no power (L13).
  movement:
    title: Vector movement
    order: 30
    teaches_moving: true
    diagram:
      name: vector-move
      labels: {drift: 1 Drift at the old speed, turn: 2 Turn, burn: Then burn, course: 3 New course and speed}
    steps:
      - "**Drift** along the old course, as far as the old speed. The course is kept on the table, by a **course marker**: an arrow beside the ship, from the pack's cut-outs."
      - "**Carry out the orders**, in the order written."
      - "**Measure** from start to finish. That line is the new course: point the marker along it. Its length, to the nearest {movement.shift}, is the new speed."
  orders:
    title: Movement orders
    order: 35
    teaches_moving: true
    text:
      - Each turn a ship may burn up to its **thrust**. It also has as many **thruster points**. **TP2 MD3** means turn two clock points to port, then burn 3.
    table:
      - [Order, Effect and price]
      - ["**MD**", "Main drive: move straight ahead, {movement.shift} for each point of thrust."]
      - ["**TP**, **TS**", "Turn to port or starboard. Each clock point costs {movement.rotation_cost} thruster point."]
      - ["**PP**, **PS**, **PR**", "Push to port, starboard or rear, {movement.shift} for each thruster point. PR brakes a ship that faces along its course."]
      - ["**Roll**", "Swap port and starboard, both bays and armour, for {movement.roll_cost} thruster point. Tick P or S for the bays as printed on the sheet (L24)."]
    points:
      - A ship may turn once a turn, and push once. With no orders, it drifts.
      - "To leave by **faster-than-light drive** (FTL), a ship needs {ftl.turns} or more turns of straight flight, and a speed of {ftl.speed} or more. Anything less is a misjump: forbid it, unless you have Leviathan's rulebook (L15)."
  arcs:
    title: Arcs and targets
    order: 40
    diagram:
      name: broadside-arcs
      labels: {inner: "Inside: weapon arcs", outer: "Rim: armour facings", port: P is FP and AP, starboard: S is FS and AS}
    points:
      - Measure between centres. A range exactly on a limit counts as the nearer band (L2).
      - Each weapon fires once a turn, at any one target in the black arcs on its icon. A ship may fire aft (L18).
      - Each of the six arcs has **its own armour**. Each point of damage crosses off a circle of the target's armour that faces the firer. When those are gone, it crosses off a hull box.
  bays:
    title: Laser bays
    order: 50
    needs: [bays, fighters, small-craft] # craft score as bays do
    text:
      - "The figures under a bay's icon are its dice at {bay_bands} {unit}. Roll them. Each die does this damage, by the target's screen level:"
    table:
      - [Die shows, "1", "2", "3", "4", "5", "6"]
      - ["{score_rows}"]
    points:
      - Roll each {reroll_on:+} again, and **screens apply to the reroll**. There is no limit to rerolls, and their damage goes straight to the hull (L8).
      - "If your **combat information centre** (CIC) fails, add {bays.lost_cic_screens} to the screen level of every target of your bays. The last line covers the highest level (L7)."
  spinal:
    title: Spinal mounts
    order: 60
    needs: [spinal]
    text:
      - "This railgun fires only into the fore arc. Roll a die to hit. The rolls are for ranges of {spinal_bands} {unit}."
    table:
      - [Type, Damage, Range, Hits by band]
      - ["{spinal_rows}"]
    points:
      - Half of the damage goes on armour and half on the hull. The odd point goes on armour, and screens do nothing (L12).
  missiles:
    title: Missiles
    order: 70
    needs: [missiles]
    diagram:
      name: blast
      labels: {aim: Aim after ships move, struck: All in it are attacked, across: "{missiles.blast_diameter} across"}
    text:
      - "**After** ships move, choose a point in range, in any direction. The salvo attacks **everything** in a circle {missiles.blast_diameter} across, friends and fighters too. A ship fires one a turn (L11)."
    table:
      - [Type, Salvoes, Hits, Damage, Range]
      - ["{missile_rows}"]
    points:
      - For each ship or squadron in the circle, roll for the number that hit. Take off every kill on that salvo, whoever scored it (L23).
      - Roll damage for each one left, less the screen level. Half of each die, rounded up, goes on the armour facing the point, and the rest on the hull. If the point is on the ship's centre, use the armour facing the firer (L11).
      - "{if fighters or small-craft}A squadron loses one box for each {missiles.damage_per_fighter} damage in all, rounded up (L11)."
  point-defence:
    title: Point defence
    order: 80
    table:
      - [Roll a die for each, Kills]
      - [PDAF, "{pdaf_kills}"]
      - [Laser bay, "{bay_kills}"]
    points:
      - Roll each {reroll_on:+} again, for bays too. Spare kills are wasted.
      - A point-defence mount (PDAF) fires once a turn, at any missiles or fighters within {pdaf.range}, whoever they are attacking. Measure to the squadron, or to the salvo's point (L25).
      - A bay has one die, whatever its size, at fighters or missiles that attack its own ship. That is its shot for the turn (L14). The squadron, or the ship that fired the salvo, must be in its arc, and a side bay needs power (L25).
  fighters:
    title: Fighters and small craft
    order: 90
    needs: [fighters, small-craft]
    table:
      - ["", Before ships, After ships]
      - ["{if fighters}Fighters", "{craft.fighters.move}", "{craft.fighters.second_move}"]
      - ["{if fighters}Fast fighters", "{craft.fighters.fast_move}", "{craft.fighters.second_move}"]
      - ["{if small-craft}Small craft", "{craft.small_craft.move}", "{craft.small_craft.second_move}"]
    points:
      - Each box on the sheet is one die, and one kill takes it (L5). Endurance never runs out.
      - A squadron moves in any direction, and then faces any way (L26). It attacks a target in the half circle ahead of it, within {craft.attack_range}. Against **ships**, score its dice as a bay's, but rerolls ignore screens (L17).
      - An attack on a squadron is a **dogfight**, and cannot be refused (L26). Both sides fire at once, and a die kills {fighter_kills}. Roll each {reroll_on:+} again (L17). Neither attacks a ship that turn (L20).
      - "{if small-craft}**Small craft** lose a die only to {craft.small_craft.hits} kills. Mark each kill, since it carries over (L26). Against ships they add {craft.small_craft.bonus} to each first roll, and only a natural {reroll_on:+} rerolls (L17). They hit fighters only on {craft.small_craft.hits_fighters_on:+}, with no reroll."
      - You do not need the Earthforce Sourcebook, or its fighter screens (L27).
  launching:
    title: Launching and landing
    order: 95
    needs: [fighters, small-craft]
    points:
      - A ship may launch {launch_share} of all its dice in a turn and land {land_share}, rounded up (L6), unless special rules say otherwise. Write the dice in its orders, as **Launch 4**. It uses no thrust that turn, nor thrusters (L22).
      - "**Launch** in {step.fighters-move}: the squadron starts at the ship, and moves as usual. To **land**, it ends {step.fighters-move-again} touching the ship (L27)."
      - A squadron too large to launch or land in one turn takes several in a row, until the dice written add up to it. It counts as aboard meanwhile (L6).
  thresholds:
    title: Threshold checks
    order: 100
    diagram:
      name: threshold-check
      labels: {row: Row 1 is finished, kept: Still working, lost: "Lost on {hull.thresholds.0:+}"}
    text:
      - When a hull row is gone, roll a die for each icon, and cross it off if it fails. Power, bridges and life support are core systems (L13). For several rows at once, roll for the last and add 1 for each of the others.
    table:
      - [Row lost, System fails, Core fails]
      - ["{threshold_rows}"]
    points:
      - A magazine rolls once, and its salvoes are lost with it. Life support rolls once. Craft do not roll (L28).
      - "**Drive:** the first failure halves its rating, rounded down; the second stops it. A repair undoes one failure (L28)."
      - "**Repairs:** each star left in the hull (L4) is a party. Put up to {hull.repair_parties} parties on a failed system, and roll a die. It is mended on {repair_rolls}."
  core:
    title: Core systems
    order: 110
    points:
      - "**Power:** each icon lost is a block lost. Each time one fails, roll {power.reactor_roll}: on {power.reactor_blows_on} the ship explodes, with a hulk's blast (L10)."
      - "**Bridges:** a ship has {core.bridges}. Once the last is out, roll {bridge_roll}. The ship drifts and cannot fire for that many turns; on {core.bridge_lost_on}, for good. Mending a bridge ends that, unless it is for good (L28)."
      - "**Life support:** each failure takes one of its {core.life_support_boxes} boxes. With none left, the crew have {life_support_turns} turns to mend it, or the ship is a hulk."
  hulks:
    title: Hulks and explosions
    order: 120
    text:
      - A ship with no hull left is a hulk. It only drifts, has no power, and cannot fire, launch or repair (L29). It may still be shot, and further damage is **overdamage**.
    points:
      - In {step.damage}, roll {hulk_die} and add all overdamage. Roll once as the last box goes, and in later turns once for each ship, salvo or squadron that attacked it (L9). **If the total is over {hulk.detonates_over}, it explodes.**
      - On a natural {hulk_safe}, the hulk can never explode, whatever the total (L9). Tick safe.
      - "**Blast:** roll the wreck's blast dice against every ship within {hulk.blast_range}. Take 1 off each die for every whole {hulk.blast_step} of range. The nearest armour facing and both its neighbours each take that whole total. Screens do not count (L10)."
    table:
      - [Type, Mass, Screens, PDAFs, Blast]
      - ["{type_rows}"]
  conversion:
    title: Converting a ship
    order: 130
    needs: [conversion] # no ship has this: a printed sheet is already converted
    points:
      - Its type gives mass, screens and PDAFs. Thrust is unchanged.
      - "**Armour:** each facing ÷ {armour.per_box}, {armour_rounded} (L1)."
      - "**Bay dice:** damage at Leviathan ranges {bay_hexes}, each ÷ {bays.damage_per_die}, {dice_rounded}."
      - "**Craft:** {craft.fighters.per_die} fighters or {craft.small_craft.per_die} small craft make a die, {craft_rounded} (L5). A squadron of {craft.squadron_dice} dice is {squadron_fighters} fighters; other sizes are allowed."
