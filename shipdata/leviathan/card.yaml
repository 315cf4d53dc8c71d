# Figures are named in braces, and come from rules.yaml. L numbers are our rulings.
card:
  sequence:
    title: The turn
    order: 10
    steps:
      - "**Orders.** Write moves and allot power, in secret."
      - "**Initiative.** A D6 each; the higher wins."
      - "**Fighters move**, a squadron at a time, loser first. New launches go first."
      - "**Ships move**, all together."
      - "**Fighters move again.**"
      - "**Missiles.** Choose the point for each salvo."
      - "**Point defence** and dogfights. Declare it all, then roll."
      - "**Missiles and fighters attack.**"
      - "**Ships fire**, in turn, winner first."
      - "**Damage takes effect**, all at once. Then threshold checks and repairs."
    points:
      - A ship hit this turn still fires with all that it had.
      - L numbers mark shipsheet's rulings, which are not the conversion's. One is the order of the steps after fighters first move (L16).
  power:
    title: Power
    order: 20
    text:
      - "Each turn, allot your **{power.blocks} blocks**. Screens, thrust, the port broadside, the starboard broadside and the spinal mount need one each."
    points:
      - Only thrust may take more. Each block adds the drive's rating again.
      - Extra blocks add thruster points too; unpowered screens are level 0; fore and aft bays, missiles and PDAFs need no power (L13).
  movement:
    title: Vector movement
    order: 30
    diagram:
      name: vector-move
      labels: {drift: Drift at the old speed, turn: Rotate, burn: Burn, course: New course}
    steps:
      - Drift along the old course at the old speed.
      - Carry out the orders as written, in order.
      - Start to finish is the new course. Its length, to the nearest {movement.shift}, is the new speed.
  orders:
    title: Movement orders
    order: 35
    text:
      - A ship has its thrust for the main drive, and **as much again** in thruster points. Write an order with its number, n.
    table:
      - [Order, Effect, Points]
      - [MD, "Main drive: ahead, n × {movement.shift}", "–"]
      - [TP / TS, "Rotate n of {movement.clock_points} points to port or starboard", "n × {movement.rotation_cost}"]
      - [PP / PS / PR, "Push n × {movement.shift} to port, starboard or rear", n]
      - [Roll, Port and starboard swap, "{movement.roll_cost}"]
    points:
      - One rotation and one push a turn. With no orders, a ship drifts.
      - "**FTL** needs {ftl.turns} or more turns of straight flight, and a speed of {ftl.speed} or more. Anything less is a misjump: see Leviathan's own rules."
  arcs:
    title: Arcs and targets
    order: 40
    diagram:
      name: broadside-arcs
      labels: {inner: "Inside: weapon arcs", outer: "Rim: armour facings", port: P is FP and AP, starboard: S is FS and AS}
    points:
      - Measure between centres. A range on a band's limit is in the nearer band (L2).
      - Every weapon has its own fire control, and the CIC shares out targets. Each fires once a turn, at any one target in its arc. The aft arc is not barred (L18).
      - Each of the six arcs has **its own armour**. Damage strikes the facing towards the firer; what that cannot take goes on the hull.
  bays:
    title: Laser bays
    order: 50
    needs: [bays, fighters, small-craft] # craft score as bays do
    text:
      - "A bay's rating is dice/bands. The figures in brackets are its dice at {bay_bands} {unit}. Damage for each roll of a D6:"
    table:
      - [Screen, "1", "2", "3", "4", "5", "6"]
      - ["{score_rows}"]
    points:
      - Roll each {reroll_on:+} again, and **screens apply to the reroll**. There is no limit to rerolls, and their damage goes straight to the hull (L8).
      - "**CIC lost:** your bays still fire at any target, but add {bays.lost_cic_screens} to its screen level. The damage on the last line is our ruling (L7)."
  spinal:
    title: Spinal mounts
    order: 60
    needs: [spinal]
    text:
      - "A railgun along the keel, firing into F only. Roll a D6 to hit; its bands are {spinal_bands} {unit}."
    table:
      - [Type, Damage, Range, Hits by band]
      - ["{spinal_rows}"]
    points:
      - Half of the damage goes on armour and half on the hull. The odd point goes on armour, and screens do nothing (L12).
  missiles:
    title: Missiles
    order: 70
    needs: [missiles]
    text:
      - "**After** ships move, choose a point in range, in any direction. The salvo attacks **everything** in a circle {missiles.blast_diameter} across, friends and fighters too. One salvo a turn (L11)."
    table:
      - [Type, Salvoes, Hits, Damage, Range]
      - ["{missile_rows}"]
    points:
      - Roll for the number that hit, and take off point-defence kills.
      - Each one left rolls its damage, less the screen level. Half, rounded up, goes on the armour facing the point, and the rest on the hull (L11).
      - "Fighters lost: damage ÷ {missiles.damage_per_fighter}, rounded up (L11)."
  point-defence:
    title: Point defence
    order: 80
    table:
      - [One D6 each, Kills]
      - [PDAF, "{pdaf_kills}"]
      - [Laser bay, "{bay_kills}"]
    points:
      - Roll each {reroll_on:+} again. Spare kills are wasted.
      - A PDAF fires at any missiles or fighters within {pdaf.range}, whoever they are attacking.
      - A bay has one die, whatever its rating, at fighters or missiles that attack its own ship. That is its shot for the turn (L14).
  fighters:
    title: Fighters and small craft
    order: 90
    needs: [fighters, small-craft]
    table:
      - ["", Before ships, After ships]
      - [Fighters, "{craft.fighters.move}", "{craft.fighters.second_move}"]
      - [Fast fighters, "{craft.fighters.fast_move}", "{craft.fighters.second_move}"]
      - [Small craft, "{craft.small_craft.move}", "{craft.small_craft.second_move}"]
    points:
      - Each box on the sheet is one die, and one kill takes it. Endurance never runs out.
      - Attack within {craft.attack_range}, in the squadron's front half. At **ships**, score as bay dice do, but rerolls ignore screens. At **fighters**, kill {fighter_kills}, rolling each {reroll_on:+} again; both sides fire at once (L17).
      - "**Small craft** take {craft.small_craft.hits} hits a die. Against ships they add {craft.small_craft.bonus} to each first roll, and only a natural {reroll_on:+} rerolls. They hit fighters only on {craft.small_craft.hits_fighters_on:+}, with no reroll."
      - A ship may **launch** {launch_share} of all its dice in a turn and **land** {land_share}, rounded up (L6), unless special rules say otherwise. It uses no thrust that turn.
      - A squadron that dogfights, or that a fighter screen engages, attacks no ship that turn (L20).
      - For fighter screens, and the rest of launching and landing, see the Earthforce Sourcebook.
  thresholds:
    title: Threshold checks
    order: 100
    text:
      - When a hull row is gone, roll a D6 for each working system. For several rows at once, roll for the last and add 1 for each of the others.
    table:
      - [Row lost, System fails, Core fails]
      - ["{threshold_rows}"]
    points:
      - "**Drive:** the first failure halves its rating, rounded down; the second stops it."
      - "**Repairs:** each crew star left is a party. Put up to {hull.repair_parties} on a system, and mend it on {repair_rolls}."
  core:
    title: Core systems
    order: 110
    points:
      - "**Power:** each icon lost is a block lost. Each time one fails, roll {power.reactor_roll}: on {power.reactor_blows_on} the reactor detonates the ship."
      - "**Bridges:** a ship has {core.bridges}. Once the last is out, roll {bridge_roll}. The ship drifts and cannot fire for that many turns; on {core.bridge_lost_on}, for good."
      - "**Life support:** each failure takes one of its {core.life_support_boxes} boxes. With none left, the crew have {life_support_turns} turns to mend it, or the ship is a hulk."
  hulks:
    title: Hulks and detonation
    order: 120
    text:
      - A ship with no hull left is a hulk, and may still be shot. Further damage is **overdamage**.
    points:
      - As the last box goes (L9), and after each later attack, roll {hulk_die} and add all overdamage. **Over {hulk.detonates_over}, it detonates.**
      - A die of {hulk_safe} means that it never will. That beats any total (L9).
      - "**Blast:** every ship within {hulk.blast_range} takes the wreck's dice, each die 1 less for every whole {hulk.blast_step} away. One roll strikes the nearest facing and both of its neighbours, armour first, whatever the screens (L10)."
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
