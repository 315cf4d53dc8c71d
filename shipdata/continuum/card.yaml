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
      initiative: {order: 20, text: "**Initiative.** Each player rolls a die. The higher wins. Roll again on a tie (F15).", brief: Roll a die; the higher wins the initiative. Reroll ties.}
      launch-missiles: {order: 30, text: "{if ordnance or plasma-bolt-launcher or fighters or gunboats}**Launch** missiles and craft. Take turns by ship, loser first.", brief: "{if ordnance or plasma-bolt-launcher}Place missile markers.{end} {if fighters or gunboats}Launch craft."}
      fighters-move: {order: 40, text: "{if fighters or gunboats}**Fighters and gunboats move.** Take turns by group, loser first.", brief: "Move craft, loser first."}
      ships-move: {order: 50, text: "**Ships move**, all together.", brief: "All ships move at once, as their orders say."}
      fighters-move-again: {order: 60, text: "{if fighters or gunboats}**Fighters** may move again.", brief: Craft may move again.}
      declare: {order: 70, text: "{if ordnance or plasma-bolt-launcher or fighters or gunboats}**Declare** missile and fighter attacks.", brief: Declare attacks.}
      dogfights: {order: 80, text: "{if fighters}**Fighters** attack fighters and missiles.", brief: Fight dogfights.}
      point-defence: {order: 90, text: "{if point-defence or ordnance or fighters or gunboats}**Point defence.** Declare every shot, then roll.", brief: "Share out your point defence, and roll."}
      missiles-hit: {order: 100, text: "{if ordnance or plasma-bolt-launcher or fighters or gunboats}**Missiles and fighters hit.** Make threshold checks at once.", brief: "Roll hits by what got through, and check at once."}
      ships-fire: {order: 110, text: "**Ships fire.** Take turns by ship, winner first. A ship hit or destroyed in this step still fires.", brief: "Ships fire in turn, winner first; never aft."}
      boarding: {order: 120, text: "{if card.boarding}**Boarding.**", brief: Fight boarders.}
      threshold-checks: {order: 130, text: "**Threshold checks** for fire{if card.boarding} and boarding{end}.", brief: Roll for hull rows lost.}
      damage-control: {order: 140, text: "**Damage control** makes repairs.", brief: Repair.}
      power-cores: {order: 150, text: "{if core-systems}**Power cores** that have failed may explode.", brief: Failed power cores may explode.}
  basics:
    title: Dice and distance
    order: 110
    points:
      - "{unit_means}"
      - "**Measure** from centre to centre. A range exactly on a limit counts as the nearer band."
      - "**Dice** have six sides. 2D6 is two dice added, {if graser or phaser or rocket-pod or fighters-graser or gunboats}1D3 is half a die rounded up, {end}and 4+ is 4 or more. A modified roll stays between 1 and 6."
      - "Where a **6 rolls again**, it must be a 6 before any modifier."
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
      - "A ship faces along its **course**, a clock point, and moves as far as its **velocity** each turn. Each point of **thrust** changes the velocity by {orders.shift}, or turns it one clock point."
    table:
      - [Write, To]
      - ["**P2**, **S1**", "Turn 2 points to port, 1 to starboard"]
      - ["**+1**, **−2**", "Change the velocity by so much"]
      - ["**P2 +1**", "Do both, for 3 points of thrust"]
    points:
      - "Spend **at most {turning_share} the thrust** on turning, rounded down.{if advanced-drive} An advanced drive may spend it all.{end} The weakest drive may turn one point, but not two turns running."
      - "**Change the velocity first**, then move that far. It cannot fall below 0."
      - "To **roll** over, spend {orders.roll_costs} of the turning thrust and tick Rolled. Port and starboard arcs swap until the ship rolls back."
      - "With **no order**, or an impossible one, a ship goes straight on."
  vector-movement:
    title: Vector movement
    order: 210
    if_allowed: [vector-movement]
    teaches_moving: true
    diagram:
      name: vector-move
      labels: {drift: 1 Drift, turn: 2 Turn, burn: Then burn, course: 3 New course and velocity}
    text:
      - "**Facing** is a clock point. **Course** is the way the ship drifts, shown by a marker, and may lie in any direction. **Velocity** is how far it drifts in a turn."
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
      - "Each **fire control** aims any weapons at {items.fire-control.adds.fire-controls} target in each step{if advanced-fire-control} (advanced: {items.advanced-fire-control.adds.fire-controls}){end}. Launching missiles needs one, but leaves it free for guns. Point defence needs none."
      - "Only point defence may fire **aft** (arc A), even if it is black.{if whole-rule-set} Option: any weapon may, in a turn without main-drive thrust."
  dice:
    title: Hits by die
    hint: How many each face scores
    order: 305
    table: [[Die shows, 1, 2, 3, 4, 5, 6], ["{dice_rows}"]]
  armour:
    title: "Armour{if defence} and screens"
    order: 306
    needs: [armour, screen, weapon, ordnance, craft]
    text:
      - "{if armour}Each row of circles is a **layer** of armour. Each point of damage crosses off one circle, top layer first. Then it crosses off hull boxes. Three kinds of weapon go deeper:{else}No ship here has armour, so it makes no difference that a weapon is penetrating or piercing."
    table: [[Kind, What it does], ["{if armour}{armour_rows}"]]
    points:
      - "{if armour}Lost armour causes no threshold check. A row emptied by an earlier attack no longer counts (F27)."
      - "{if defence}Each working **screen** icon is one level, up to {useful_levels.screen}. Read that line of the table of hits."
      - "The extra roll after a 6 ignores {if defence}screens and {end}modifiers."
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
    points:
      - "Hits are armour-piercing.{if defence} Only advanced screens count."
      - "{if flak-guns}{items.k-gun.effects}.{end}{if whole-rule-set} The distances are for short, standard and long guns."
      - "{if flak-guns}Flak is the gun's shot, and must be in arc. Roll first in {step.point-defence}. Missiles and rockets fly straight from their ship; the −1 counts against heavy ones too (F23)."
  turrets:
    title: Turrets
    order: 320
    needs: [turret]
    points:
      - Each turn, write one of the turret's arcs in the orders chart. All its weapons fire at one target in that arc.
      - Each weapon rolls its own dice, to hit and in a threshold check. A turret that fails its check is stuck where it points.
  pds-at-ships:
    title: PDS against ships
    order: 330
    needs: [pds]
    text:
      - "A point-defence system (PDS) may fire at a ship with no armour{if defence}, screen or field{end} left. Roll a die for each."
    table: [[Up to, Effect], ["{items.pds.band_rows}"]]
  in-play:
    title: Special weapons
    order: 560
    if_aboard: &special [pulser, plasma-bolt-launcher, needle-beam, emp, scattergun]
    if_allowed: *special
    points:
      - "{if pulser}Set each **pulser** before the game. They may differ, but cannot change (F18)."
      - "{if plasma-bolt-launcher}Ships and fighters within a **plasma bolt's** range may fire at it in {step.point-defence} (F19)."
      - "{if needle-beam}On a drive, a **needle beam's** 6 counts as one failure (F21)."
      - "{if scattergun}A **scattergun** covers a friend within {adfc_range} (F24)."
      - "{if emp}In {step.threshold-checks}, count all the **EMP** hits on a ship, and roll once for each. Several may pick one system. It can be repaired (F22)."
  other-weapons: # a topic for each weapon that no other topic needs
    title: Weapons
    order: 900
    weapons: weapon
  markers:
    title: Salvos and missiles
    order: 400
    needs: [ordnance]
    diagram:
      name: placed-marker
      labels: {place: Place the marker, move: Ships move, reach: It attacks in its range}
    steps:
      - "Before ships move, **place** a marker in the launcher's arc. A launcher fires one salvo a turn. Cross off the salvo.{if salvo-magazine} An extended-range (ER) one may go {items.salvo-magazine.distances.er}."
      - After ships move, it attacks the **nearest enemy** within its range. If there is none, remove it.
      - The defender fires point defence at it.
      - For a salvo, roll a die. That many missiles are **on target**. Take off the kills from those, or from any other missiles or rockets, and roll damage for each one left.{if defence} Ordinary screens do not weaken a salvo.{end}
    points:
      - "{if vector-movement}With vector movement, the authors advise that it attacks only within {distances.vector_lock_on}."
  ordnance:
    title: Ordnance
    order: 910
    weapons: ordnance
  fighters:
    title: Fighters
    order: 450
    needs: [fighters]
    text:
      - A group moves up to {items.fighters.distances.move}, or half that as it launches, and ends facing any way (F17). It may move {distances.fighter_second_move} more after the ships. It attacks a target anywhere in the half circle ahead of it, with a die for each fighter left.
      - Cross off one **endurance** for each attack or second move. A group may also spend one in {step.declare} to **evade** ships' weapons for that turn, but not point defence (F17).
      - When a group attacks another, it is a **dogfight**. The two fire at each other at the same time. They score kills as a PDS does.
    table: [[Kinds of fighter], ["{items.fighters.craft_rows}"]]
    points:
      - "A group with **no endurance** left cannot attack. In a dogfight it kills only on {rolls.spent_fighter_kills:-}."
      - "{if ordnance}As its attack, a group may fire **at missiles** in range, before any point defence (F17). It rolls as class 1 beams do. Roll for each that kills one; it dies too on {rolls.fighter_dies_with_missile:-}."
      - "In {step.ships-fire}, a **ship's weapon** may fire one die at a group that is not fighting or evading. It kills one fighter on {rolls.gun_kills_fighter:-}."
      - "A **carrier** uses no thrust while it launches or recovers. All its working hangars may launch at once, but only half, rounded up, may recover. A group lands by moving to touch it, and regains its endurance and shots (F17)."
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
    table: [[Roll a die for each, At salvos and fighters, "{if ordnance}Heavy missile"], ["{point_defence_rows}"]]
    points:
      - "**Declare every shot** before you roll any. Spare kills are lost.{if ordnance} The last column gives the roll that kills one heavy missile."
      - "A ship fires only at what attacks it.{if adfc or advanced-adfc} Each **area-defence fire control** (ADFC) lets it cover one friend within {adfc_range} too, but not with beams."
  stealth:
    title: Stealth
    order: 520
    if_aboard: [stealth, stealth-field]
    if_allowed: [stealth-hull, stealth-field]
    table:
      - [Target's stealth, "{stealth_levels:*}"]
      - [Multiply ranges at it by, "{stealth_shares:*}"]
    points:
      - A ship loses a level with each hull row that has a diamond on its sheet.
      - "{if stealth-2}A ship with stealth 2 may fire only within {distances.silent_reach}. To fire further, write \"go active\" in its orders. It then counts as one level less."
  thresholds:
    title: Damage and thresholds
    order: 600
    diagram:
      name: threshold-check
      labels: {row: Row 1 is finished, kept: Still working, lost: "Lost on {system_fails_on.0}"}
    text:
      - Each point of damage crosses off a hull box, row by row from the top left. **The last box destroys the ship.**
      - "When a row is finished, make a **threshold check**: roll a die for each icon, and cross it off if it fails."
    table:
      - [Row finished, "{hull_row_numbers:*}"]
      - [System fails on, "{system_fails_on:*}"]
      - ["{if core-systems}Core fails on", "{core_fails_on:*}"]
      - ["{own_threshold_rows}"]
    points:
      - "**Several rows in one step:** check once, for the last, and add {extra_row_adds} to the die for each other row."
      - "{if ordnance}Roll for each **magazine** too. A failed magazine or rack loses its missiles."
      - "The **drive's** first failure halves thrust{if vector-movement} and thrusters{end}, rounded down. Tick ½. Its second stops it. Tick 0."
      - "**Do not roll** for hull boxes, {if armour}armour, {end}{if ordnance}missile circles, {end}{if fighters}fighter groups, {end}or the stars in the hull."
      - "{if deep-hull}The table goes on past the third row in the same way (F2)."
  core-systems:
    title: Core systems
    hint: When B, L or P fails
    order: 610
    if_aboard: [core-systems]
    points:
      - "**Bridge:** roll a die. The ship is out of control for that many turns, or for good on {core.bridge_lost_on:-}. It keeps its course and velocity, and nothing fires."
      - "**Life support:** roll {core.life_support_lasts}. Repair it within that many turns, or the ship is out of the game."
      - "**Power core:** roll a die at the end of each turn. On {core.explodes_on:-} the ship explodes. To stop this, repair the core, or dump it, with no roll. The ship then only drifts."
      - "{if whole-rule-set}Option: the blast does {core.blast.damage} for each full {core.blast.per_mass} mass to every ship within {core.blast.range}."
  damage-control:
    title: Damage control
    order: 620
    points:
      - Each **star** not crossed off is a damage control party, in the hull boxes or on an icon.
      - Each turn, share the parties among failed systems, up to {parties_on_a_repair} on each. Roll one die for each system. It is repaired on a roll **no higher than the number of parties**.
      - "A repair gives a **drive** back one step, from 0 to ½ or from ½ to full (F16)."
      - "Lost parties cannot be repaired{if ordnance}, nor can missiles lost with their magazine or rack{end}."
  boarding:
    title: Boarding
    order: 630
    if_aboard: [marines, breaching-pod, transporter, boarding-torpedo-launcher, fighters-assault-shuttle]
    steps:
      - "**Choose.** Each boarding unit will **fight** the defending marines or **wreck** the ship. Each damage control party (star) picks one boarder, and so does each marine icon, if the ship has any."
      - "**Parties.** Roll one die for each boarder that parties picked, as below. Those parties repair nothing this turn."
      - "**Marines.** Defending marines and fighting boarders roll a die each, at the same time. Each kills on **{boarding.marines_kill_on:+}**."
      - "**Wreckers.** Each one still alive destroys {boarding.boxes_wrecked} hull box."
    table:
      - [Parties on one boarder, "{party_numbers:*}"]
      - [Kill it on, "{parties_kill_on:*}"]
    points:
      - "{if boarding-torpedo-launcher}A torpedo brings its own marines; marine icons stay to defend. If its own damage takes the last box, the ship is destroyed."
      - "**Write** how many boarders are aboard in that ship's orders, such as B2. If they take the last box, it is **captured**."
      - Boarders cannot attack damage control parties, and the threshold checks that they cause kill no parties. After the turn they land, each boarder rolls in the ship's checks, and dies if it fails (F25).
  sensors:
    title: Sensors (optional)
    order: 700
    if_aboard: [whole-rule-set, enhanced-sensors, superior-sensors]
    points:
      - Passive sensors identify a contact within {scans.passive}.
      - A warship's active scan reaches {scans.active}, or {scans.advanced} with advanced fire control. It covers one contact for each fire control, and gives the scanner away.
      - "{if ecm}Each level of ECM takes {scans.ecm_hides} off these ranges."
