# Figures are named in braces, and come from rules.yaml and items.yaml. A topic with `needs` is
# left out where the ships, or the rule set, have none of those, and so are words after {if …}.
# A ruling's number in brackets is printed as a small mark, and goes only after what is ours. A step
# of the turn is numbered when it is printed, and any text names it as {step.point-defence}.
card:
  sequence:
    title: The turn
    hint: All finish a step before any start the next
    order: 100
    phases: {Orders: 10, Launch: 30, Move: 50, Defend: 70, Hit: 100, Check: 120}
    steps:
      write-orders: {order: 10, text: "**Write orders** in secret: each ship's move{if turret}, and an arc for each turret{end}.", brief: Write them in secret.}
      initiative: {order: 20, text: "**Initiative.** Each player rolls a die. The higher wins.", brief: Roll a die; the higher wins the initiative.}
      launch-missiles: {order: 30, text: "{if ordnance or fighters or gunboats}**Launch** missiles and craft. Take turns by ship, loser first.", brief: "{if ordnance}Place missile markers.{end} {if fighters or gunboats}Launch craft."}
      fighters-move: {order: 40, text: "{if fighters or gunboats}**Fighters and gunboats move.** Take turns by group, loser first.", brief: "Move craft, loser first."}
      ships-move: {order: 50, text: "**Ships move**, all together.", brief: "All ships move at once, as their orders say."}
      fighters-move-again: {order: 60, text: "{if fighters or gunboats}**Fighters** may move again.", brief: Craft may move again.}
      declare: {order: 70, text: "{if ordnance or fighters or gunboats}**Declare** missile and fighter attacks.", brief: Declare attacks.}
      dogfights: {order: 80, text: "{if fighters}**Fighters** attack fighters and missiles.", brief: Fight dogfights.}
      point-defence: {order: 90, text: "{if point-defence or ordnance or fighters or gunboats}**Point defence.** Declare every shot, then roll.", brief: "Share out your point defence, and roll."}
      missiles-hit: {order: 100, text: "{if ordnance or fighters or gunboats}**Missiles and fighters hit.** Make threshold checks at once.", brief: Roll hits by what got through.}
      ships-fire: {order: 110, text: "**Ships fire.** Take turns by ship, winner first. A ship hit in this step still fires.", brief: "Ships take turns to fire, winner first."}
      boarding: {order: 120, text: "{if card.boarding}**Boarding.**", brief: Fight boarders.}
      threshold-checks: {order: 130, text: "**Threshold checks** for fire{if card.boarding} and boarding{end}.", brief: Roll for hull rows lost.}
      damage-control: {order: 140, text: "**Damage control** makes repairs.", brief: Repair.}
      power-cores: {order: 150, text: "{if core-systems}**Power cores** that have failed may explode.", brief: Failed power cores may explode.}
  basics:
    title: Dice and distance
    order: 110
    points:
      - "{unit_means}"
      - Measure from centre to centre. A range exactly on a limit counts as the nearer band.
      - Dice have six sides. 2D6 is two dice added, and 4+ is 4 or more. A modified roll stays between 1 and 6.
      - Where a 6 rolls again, it must be a 6 before any modifier.
      - A **clock point** is 30°. Port is left, and starboard is right.
  cinematic-movement:
    title: Cinematic movement
    order: 200
    if_allowed: [cinematic-movement]
    teaches_moving: true
    diagram:
      name: cinematic-turn
      labels:
        order: A turn to starboard
        first_turn: Half the turn, rounded down
        first_move: Half the move
        second_turn: The rest of the turn
        second_move: The rest
    text:
      - A ship faces along its **course**, which is a clock point. Each turn it moves as far as its **velocity**. Each point of thrust changes the velocity by {orders.shift}, or turns the ship one clock point.
      - Write **P2 +1** to turn two points to port and go one faster. S is starboard.
    points:
      - "Spend **at most {turning_share} the thrust** on turning, rounded down. An advanced drive may spend it all. The weakest drive may turn one point, but not two turns running."
      - Change the velocity first, then move that far. It cannot fall below 0.
      - "To **roll** over, spend {orders.roll_costs} of the turning thrust and tick Rolled. Port and starboard arcs swap until the ship rolls back."
      - With no order, or an impossible one, a ship goes straight on.
  vector-movement:
    title: Vector movement
    order: 210
    if_allowed: [vector-movement]
    teaches_moving: true
    diagram:
      name: vector-move
      labels: {drift: Drift, turn: Rotate, burn: Burn, course: New course and velocity}
    text:
      - A ship **faces** a clock point. A marker shows its **course**, which may lie in any direction. Its **velocity** is how far it drifts in a turn.
    steps:
      - "**Drift** along the old course, as far as the old velocity."
      - "**Carry out the orders**, in the order written."
      - "**Measure** from start to finish. That line is the new course; its length, to the nearest {orders.shift}, is the new velocity."
  vector-orders:
    title: Vector orders
    order: 220
    if_allowed: [vector-movement]
    teaches_moving: true
    text:
      - "Each turn a ship may burn up to its **thrust**. It also has **thruster points**: {thruster_share} its thrust, rounded down, but at least one (F3)."
    table:
      - [Order, Effect and price]
      - ["**MD**", "Main drive: move straight ahead, {orders.shift} for each point of thrust."]
      - ["**TP**, **TS**", "Turn to port or starboard, as far as you like, for {orders.rotation_costs} thruster point."]
      - ["**PP**, **PS**, **PR**", "Push to port, starboard or rear, {orders.shift} for each thruster point. Do not turn the ship."]
      - ["**Roll**", "Swap port and starboard arcs, until the ship rolls back. It costs {orders.roll_costs} thruster point (F3)."]
    points:
      - "**TP3 MD4** means: turn three clock points to port, then burn 4. A ship may turn once a turn, and push once."
      - A rolled ship's orders still follow the model's left and right.
  arcs:
    title: Arcs and fire control
    order: 300
    diagram:
      name: arcs
      labels: {fore: "F: fore", port: "FP, AP: to port", starboard: "FS, AS: to starboard", aft: "A: aft"}
    points:
      - A weapon fires once a turn, at one target in an arc that is black on its icon. A shot at missiles or fighters counts as that shot.
      - "Each **fire control** aims any weapons at {items.fire-control.adds.fire-controls} target in each step (advanced: {items.advanced-fire-control.adds.fire-controls}). You need one to launch missiles, but not for point defence."
      - "Only point defence may fire **aft** (arc A). Option: any weapon may, in a turn without main-drive thrust."
  dice:
    title: Hits by die
    hint: How many each face scores
    order: 305
    table: [[Die shows, 1, 2, 3, 4, 5, 6], ["{dice_rows}"]]
  armour:
    title: Armour and screens
    order: 306
    needs: [armour, screen, weapon, ordnance, craft]
    text:
      - "Each row of circles is a **layer** of armour. Each point of damage crosses off one circle, top layer first. Then it crosses off hull boxes. Three kinds of weapon go deeper:"
    table: [[Kind, What it does], ["{armour_rows}"]]
    points:
      - Lost armour causes no threshold check.
      - Each working **screen** icon is one level, up to {useful_levels.screen}. Read that line of the table of hits.
      - The extra roll after a 6 ignores screens and modifiers.
  tracks:
    title: Tracks
    order: 307
    weapons: tracks
  k-guns:
    title: K-guns
    order: 310
    needs: [k-gun]
    text:
      - Roll a die for each gun. The table gives the greatest range for each roll, in {unit}.
    table:
      - [Hits on, "{items.k-gun.rolls:*}"]
      - ["{items.k-gun.stealth_rows}"]
  k-gun-damage:
    title: K-gun damage
    order: 311
    needs: [k-gun]
    text:
      - For each hit, roll a second die to see if the damage doubles.
    table:
      - [Gun, Damage, Doubles on, To]
      - ["{items.k-gun.damage_rows}"]
    points: ["Hits are armour-piercing. Only advanced screens count. {items.k-gun.effects}."]
  turrets:
    title: Turrets
    order: 320
    needs: [turret]
    points:
      - Each turn, write one of the turret's arcs in the orders chart. All its weapons fire at one target in that arc.
      - A turret that fails a threshold check is stuck where it points.
  pds-at-ships:
    title: PDS against ships
    order: 330
    needs: [pds]
    text:
      - A point-defence system (PDS) may fire at a ship with no armour, screen or field left. Roll a die for each.
    table: [[Up to, Effect], ["{items.pds.band_rows}"]]
  other-weapons: # a topic for each weapon that no other topic needs
    title: Weapons
    order: 900
    weapons: weapon
  markers:
    title: Salvos and missiles
    order: 400
    needs: [ordnance]
    steps:
      - "Before ships move, **place** a marker in the launcher's arc. A launcher fires one salvo a turn. Cross it off."
      - After ships move, it attacks the **nearest enemy** within its range. If there is none, remove it.
      - The defender fires point defence at it.
      - For a salvo, roll a die. That many missiles are **on target**. Take off the kills from those, or from any other missiles or rockets, and roll damage for each one left.
    points:
      - With vector movement, the authors advise that it attacks only within {distances.vector_lock_on}.
  ordnance:
    title: Ordnance
    order: 910
    weapons: ordnance
  fighters:
    title: Fighters
    order: 450
    needs: [fighters]
    text:
      - A group moves {items.fighters.distances.move}, or half that as it launches. It may move {distances.fighter_second_move} more after the ships. It attacks a target anywhere in the half circle ahead of it, with a die for each fighter left.
      - Cross off one **endurance** for each attack or second move. A group may also spend one to **evade**, so that ships' weapons cannot fire at it.
      - When a group attacks another, it is a **dogfight**. The two fire at each other at the same time. They score kills as a PDS does.
    table: [[Kinds of fighter], ["{items.fighters.craft_rows}"]]
    points:
      - A group with no endurance left cannot attack. In a dogfight it kills only on {rolls.spent_fighter_kills:-}.
      - Fighters fire at missiles as a class 1 beam does. Roll for each that kills one; it dies too on {rolls.fighter_dies_with_missile:-}.
      - A ship's weapon may fire one die at a group that is not fighting or evading. It kills one fighter on {rolls.gun_kills_fighter:-}.
      - A carrier uses no thrust while it launches or recovers. All its hangars may launch at once, but only half may recover.
  gunboats:
    title: Gunboats
    order: 460
    needs: [gunboats]
    text:
      - A squadron moves {items.gunboats.distances.move}, and {items.gunboats.distances.second} after the ships. Each hit from a ship's weapon kills a boat; PDS hit on {rolls.gunboat_hit:-}.
    table: [[Each boat], ["{items.gunboats.craft_rows}"]]
  equipment:
    title: Other systems
    order: 550
    table: [[What each does], ["{equipment_rows}"]]
  point-defence:
    title: Point defence
    order: 500
    needs: [point-defence, adfc]
    table: [[Roll a die for each, At salvos and fighters, Heavy missile], ["{point_defence_rows}"]]
    points:
      - Declare every shot before you roll any. Spare kills are lost. The last column gives the roll that kills one heavy missile.
      - A ship fires only at what attacks it. Each **area-defence fire control** (ADFC) lets it cover one friend within {adfc_range} too, but not with beams.
  stealth:
    title: Stealth
    order: 520
    if_allowed: [stealth-hull, stealth-field]
    table:
      - [Target's stealth, "{stealth_levels:*}"]
      - [Multiply ranges at it by, "{stealth_shares:*}"]
    points:
      - A ship loses a level with each hull row that has a diamond on its sheet.
      - A ship with stealth 2 may fire only within {distances.silent_reach}. To fire further, write "go active" in its orders. It then counts as one level less.
  thresholds:
    title: Damage and thresholds
    order: 600
    text:
      - Each point of damage crosses off a hull box, row by row from the top left. **The last box destroys the ship.**
      - "When a row is finished, make a **threshold check**: roll a die for each icon, and cross it off if it fails."
    table:
      - [Row finished, "{hull_row_numbers:*}"]
      - [System fails on, "{system_fails_on:*}"]
      - [Core fails on, "{core_fails_on:*}"]
      - ["{own_threshold_rows}"]
    points:
      - "**Several rows in one step:** check once, for the last, and add {extra_row_adds} to the die for each other row."
      - Roll for each magazine too. A failed magazine or rack loses its missiles.
      - The **drive's** first failure halves thrust and thrusters, rounded down. Tick ½. Its second stops both. Tick 0.
      - Do not roll for hull boxes, armour, missile circles or the stars in the hull.
      - The table goes on past the third row in the same way (F2).
  core-systems:
    title: Core systems (optional)
    hint: the icons B, L and P
    order: 610
    if_allowed: [core-systems]
    table:
      - [Failed, Effect]
      - ["**B**ridge", "Roll a die. The ship is out of control for that many turns, or for good on {core.bridge_lost_on:-}. It keeps its course and velocity, and nothing fires."]
      - ["**L**ife support", "Roll {core.life_support_lasts}. Repair it within that many turns, or the ship is out of the game."]
      - ["**P**ower core", "Roll a die at the end of each turn. On {core.explodes_on:-} the ship explodes. To stop this, repair the core, or dump it, with no roll. The ship then only drifts."]
    points:
      - "Option: the blast does {core.blast.damage} for each full {core.blast.per_mass} mass to every ship within {core.blast.range}."
  damage-control:
    title: Damage control
    order: 620
    points:
      - Each **star** not crossed off is a damage control party, in the hull boxes or on an icon.
      - Each turn, share the parties among failed systems, up to {parties_on_a_repair} on each. Roll one die for each system. It is repaired on a roll **no higher than the number of parties**.
      - Lost parties cannot be repaired, nor can missiles lost with their magazine or rack.
  boarding:
    title: Boarding
    order: 630
    if_aboard: [marines, breaching-pod, transporter, boarding-torpedo-launcher, fighters-assault-shuttle]
    steps:
      - Each boarding unit chooses to **fight** the defending marines or to **wreck** the ship. Each damage control party (star) picks one boarder, and so does each marine icon, if the ship has any.
      - Roll one die for each boarder that parties picked, as below. Those parties repair nothing this turn.
      - Defending marines and fighting boarders roll a die each, at the same time. Each kills on **{boarding.marines_kill_on:+}**.
      - Each wrecker still alive destroys {boarding.boxes_wrecked} hull box.
    table:
      - [Parties on one boarder, "{party_numbers:*}"]
      - [Kill it on, "{parties_kill_on:*}"]
    points:
      - If boarders take the last box, the ship is **captured**.
      - Boarders cannot attack damage control parties, and the threshold checks that they cause kill no parties. On the turn they land, boarders need make no threshold check themselves.
  sensors:
    title: Sensors (optional)
    order: 700
    points:
      - Passive sensors identify a contact within {scans.passive}.
      - A warship's active scan reaches {scans.active}, or {scans.advanced} with advanced fire control. It covers one contact for each fire control, and gives the scanner away.
      - Each level of ECM takes {scans.ecm_hides} off these ranges.
