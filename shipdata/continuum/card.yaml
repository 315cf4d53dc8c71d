# Figures are named in braces, and come from rules.yaml and items.yaml. A topic with `needs` is
# left out where the ships, or the rule set, have none of those.
card:
  sequence:
    title: The turn
    order: 100
    steps:
      - "**Orders**, in secret, with turret facings."
      - "**Initiative.** A D6 each; the higher wins."
      - "**Launch** ordnance and craft, a ship at a time, loser first."
      - "**Fighters and gunboats move**, a group at a time, loser first."
      - "**Ships move**, all together."
      - "**Fighters** make secondary moves."
      - "**Declare** missile and fighter attacks."
      - "**Fighters** attack fighters and missiles."
      - "**Point defence.** Declare it all, then roll."
      - "**Missiles and fighters hit.** Check thresholds at once."
      - "**Ships fire**, a ship at a time, winner first. All fire counts as simultaneous."
      - "**Boarding.**"
      - "**Threshold checks** for fire and boarding."
      - "**Damage control.**"
      - "**Power cores** may explode."
  basics:
    title: Dice and distance
    order: 110
    points:
      - Measure from centre to centre. A range on a band's limit is in the nearer band.
      - Dice are D6. Only a natural 6 rolls again, and only where a rule says so. Modifiers never take a die off its faces.
  cinematic-movement:
    title: Cinematic movement
    order: 200
    diagram:
      name: cinematic-turn
      labels:
        order: A turn to starboard
        first_turn: Half the turn, rounded down
        first_move: Half the move
        second_turn: The rest of the turn
        second_move: The rest
    text:
      - A ship faces along its course, which is one of the clock points. Each point of thrust changes its velocity by {orders.shift}, or turns it one point.
    points:
      - "**At most {turning_share} the thrust** goes on turning, rounded down; an advanced drive may use it all. The weakest drive may turn a point, but not two turns running."
      - Velocity changes first, and the ship moves all of it. It is never negative.
      - "**Roll** costs {orders.roll_costs} of the turning thrust. Port and starboard arcs swap until the ship rolls back."
      - With no order, or an impossible one, it goes straight on.
  vector-movement:
    title: Vector movement
    order: 210
    diagram:
      name: vector-move
      labels: {drift: Drift, turn: Rotate, burn: Burn, course: New course and velocity}
    text:
      - A ship faces one of the clock points. A marker shows its course, which may lie in any direction.
    steps:
      - "**Drift** along the old course, as far as the old velocity."
      - "**Carry out the orders**, in the order written."
      - "**Measure** from start to finish. That line is the new course; its length, to the nearest {orders.shift}, is the new velocity."
  vector-orders:
    title: Vector orders
    order: 220
    text:
      - "Each turn a ship has **drive** points equal to its thrust, and also **thruster** points equal to {thruster_share} its thrust (our ruling: rounded down, but at least one)."
    table:
      - [Order, Effect and price]
      - ["**MD**", "Burn: shift the way the ship faces, {orders.shift} for each drive point"]
      - ["**TP**, **TS**", "Rotate any number of clock points to port or starboard, for {orders.rotation_costs} thruster point"]
      - ["**PP**, **PS**, **PR**", "Push to port, starboard or rear, {orders.shift} for each thruster point. The facing stays"]
      - ["**Roll**", "Port and starboard arcs swap until it rolls back, for {orders.roll_costs} thruster point"]
    points:
      - Write a number after each order, as in TP3 MD4. A ship may rotate once a turn, and push once.
      - A rolled ship's orders still follow the model's left and right. The price of a roll is our reading.
  arcs:
    title: Arcs and fire control
    order: 300
    diagram:
      name: arcs
      labels: {fore: "F: fore", port: "FP, AP: to port", starboard: "FS, AS: to starboard", aft: "A: aft"}
    points:
      - A weapon fires once a turn, at one target in its arcs. Point defence uses up that shot.
      - Each **fire control** serves {items.fire-control.adds.fire-controls} target in each step, and an advanced one {items.advanced-fire-control.adds.fire-controls}. Launching missiles needs one; point defence does not.
      - "Only point defence fires through **A**. Option: any weapon may, in a turn without main-drive thrust."
  dice:
    title: Hits by die
    order: 305
    table: [[Die shows, 1, 2, 3, 4, 5, 6], ["{dice_rows}"]]
  armour:
    title: Armour and screens
    order: 306
    needs: [armour, screen, weapon, ordnance, craft]
    text:
      - "A die with a **star** rolls again on a natural 6, ignoring screens and modifiers. Damage takes the outer layer of armour first, then goes inwards. Three kinds go deeper at once, and the rest of each hit passes under:"
    table: [[Kind, On armour], ["{armour_rows}"]]
    points:
      - Lost armour causes no threshold check.
      - "**§** Screens work on it, up to level {useful_levels.screen}; a blast loses one from each die for each level. **†** Only advanced screens do."
      - "**c** is as many dice as the class in the first band, and one fewer in each further band."
  k-guns:
    title: K-guns
    order: 310
    needs: [k-gun]
    text:
      - Roll a die for each gun. Find the band by its outer limit, in {unit}.
    table:
      - [Hits on, "{items.k-gun.rolls:*}"]
      - ["{items.k-gun.stealth_rows}"]
  k-gun-damage:
    title: K-gun damage
    order: 311
    needs: [k-gun]
    text:
      - Roll again for each hit, to see if it doubles.
    table:
      - [Gun, Damage, Doubles on, To]
      - ["{items.k-gun.damage_rows}"]
    points: ["Hits are AP †. {items.k-gun.effects}."]
  turrets:
    title: Turrets
    order: 320
    needs: [turret]
    points:
      - Write one of the turret's arcs in your orders. All its weapons fire at one target in that arc.
      - A turret that fails a threshold check is stuck where it points.
  pds-at-ships:
    title: PDS against ships
    order: 330
    needs: [pds]
    text:
      - Only at a ship with no armour, screen or field left. Roll a die for each PDS.
    table: [[Up to, Effect], ["{items.pds.band_rows}"]]
  other-weapons: # any that no topic needs; without one, it is left out
    title: Weapons
    order: 390
    table: [[At ships], ["{other_weapon_rows}"]]
  markers:
    title: Salvos and missiles
    order: 400
    needs: [ordnance]
    steps:
      - "**Place** a marker in arc, before ships move. A launcher fires one salvo a turn."
      - After ships move, it goes for the **nearest enemy** in reach. With none there, remove it.
      - The defender shares out point defence.
      - Roll for the missiles of a salvo that are **on target**, take off the kills, and roll damage for each one left.
    points:
      - With vector movement, a reach of {distances.vector_lock_on} is advised.
  ordnance:
    title: Ordnance
    order: 410
    table: [[Launched or laid], ["{ordnance_rows}"]]
  fighters:
    title: Fighters
    order: 450
    needs: [fighters]
    text:
      - A group moves {items.fighters.distances.move}, or half that as it launches, and may move {distances.fighter_second_move} more after the ships. It attacks in its front half, with a die for each craft. An attack, a second move and evading each cost one of the **endurance** on its sheet.
    table: [["At ships, and at fighters"], ["{items.fighters.craft_rows}"]]
    points:
      - With no endurance a group cannot attack, and kills only on {rolls.spent_fighter_kills:-} in a dogfight. Dogfight fire is simultaneous.
      - Fighters fire at missiles as a beam-1 does. One that kills a missile dies too on {rolls.fighter_dies_with_missile:-}.
      - A ship's weapon kills a fighter of an unengaged group on {rolls.gun_kills_fighter:-}, with one die, unless the group evades.
      - A carrier uses no thrust while it launches or recovers. All its hangars may launch at once, but only half recover.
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
    table: [[Each gun, At salvos and fighters, Heavy], ["{point_defence_rows}"]]
    points:
      - Share it all out before any die is rolled. Spare kills are lost. The last column kills a heavy missile.
      - A ship fires only at what attacks it, but each **ADFC** lets it cover a friend within {adfc_range}, though not with beam-1s.
  stealth:
    title: Stealth
    order: 520
    if_allowed: [stealth-hull, stealth-field]
    table:
      - [Target's stealth, "{stealth_levels:*}"]
      - [Bands and lock-on are times, "{stealth_shares:*}"]
    points:
      - A ship loses a level with each hull row that has a diamond on its sheet.
      - A ship with the deepest stealth targets only within {distances.silent_reach}, unless its orders say "go active", which costs it a level meanwhile.
  thresholds:
    title: Damage and thresholds
    order: 600
    text:
      - Cross off hull boxes from the top left. When a row is finished, roll a die for each working system. **The last box destroys the ship.**
    table:
      - [Row finished, "{hull_row_numbers:*}"]
      - [System fails on, "{system_fails_on:*}"]
      - [Core system on, "{core_fails_on:*}"]
    points:
      - "**Several rows in one step:** check once, for the last, and add {extra_row_adds} to the die for each other row."
      - Every icon rolls, and so does each magazine. A failed magazine or rack loses its missiles.
      - The **drive's** first failure halves thrust and thrusters, rounded down. Its second stops both.
      - After the third row, the rolls are our ruling.
  core-systems:
    title: Core systems (optional)
    order: 610
    table:
      - [Hit, Effect]
      - ["**B**ridge", "Roll a die: out of control for that many turns, or for good on {core.bridge_lost_on:-}. It keeps its course and velocity, and nothing fires, not even PDS."]
      - ["**L**ife support", "Unless repaired, it fails after {core.life_support_lasts} turns, and the ship is a hulk."]
      - ["**P**ower core", "Explodes on {core.explodes_on:-} at the end of each turn, until repaired or dumped. Dumping leaves the ship adrift."]
    points:
      - "Option: the blast does {core.blast.damage} for each full {core.blast.per_mass} mass to all within {core.blast.range}."
  damage-control:
    title: Damage control
    order: 620
    points:
      - You have a party for each **crew star** not crossed off, and any that you bought.
      - Put up to {parties_on_a_repair} on a failed system, and roll one die. It is repaired on a roll **no higher than the number of parties**.
      - Lost parties cannot be repaired, nor can missiles lost with their magazine or rack.
  boarding:
    title: Boarding
    order: 630
    steps:
      - Each boarding unit chooses to **fight** the defending marines or to **wreck**. Each defender picks one boarder.
      - Damage control parties roll one die for each boarder that they picked, as below. They repair nothing this turn.
      - Defending marines and fighting boarders roll together. Each kills on **{boarding.marines_kill_on:+}**.
      - Each wrecker still alive destroys {boarding.boxes_wrecked} hull box.
    table:
      - [Parties on one boarder, "{party_numbers:*}"]
      - [Kill it on, "{parties_kill_on:*}"]
    points:
      - If boarders take the last box, the ship is **captured**.
      - Boarders cannot attack damage control parties, and the checks that they cause kill no parties. They make no checks on the turn they arrive.
  sensors:
    title: Sensors (optional)
    order: 700
    points:
      - Passive sensors identify a contact within {scans.passive}.
      - A warship's active scan reaches {scans.active}, or {scans.advanced} with advanced fire control. It covers one contact for each fire control, and gives the scanner away.
      - Each level of ECM takes {scans.ecm_hides} off these ranges.
