# Figures are named in braces, and come from rules.yaml. A ruling's number is printed as a mark.
card:
  sequence:
    title: The turn (G35)
    hint: All finish a step before any start the next
    order: 10
    phases: {Orders: 10, Launch: 30, Move: 50, Defend: 70, Hit: 80, Finish: 100}
    steps:
      write-orders: {order: 10, text: "**Orders.** Write each ship's move in secret.", brief: Write them in secret.}
      initiative: {order: 20, text: "**Initiative.** Each side rolls a die. The higher wins. Roll again on a tie.", brief: Roll a die; the higher wins the initiative.}
      fighters-move: {order: 30, text: "{if craft}**Fighters** launch and move. Take turns by group, loser first.", brief: Launch and move fighters.}
      launch-torpedoes: {order: 40, text: "{if blast}**Nova cannon** are aimed.{end} {if torpedoes}**Torpedoes** are launched.", brief: "{if blast}Aim nova cannon.{end} {if torpedoes}Launch torpedoes."}
      ships-move: {order: 50, text: "**Ships move**, all together.{if torpedoes} Then torpedoes move.", brief: "All ships move at once{if torpedoes}, then torpedoes{end}."}
      fighters-move-again: {order: 60, text: "{if craft}**Fighters** may move again, and pick targets.", brief: Fighters may move again.}
      point-defence: {order: 70, text: "{if craft or torpedoes or blast}**Turrets and dogfights.** Declare every shot, then roll.", brief: "Declare every shot by turrets{if craft} and in dogfights{end}, and then roll."}
      ordnance-strikes: {order: 80, text: "{if blast}**Nova shots** strike.{end} {if torpedoes}**Torpedoes** strike.{end} {if craft}**Fighters** strike.", brief: Roll for what got through.}
      ships-fire: {order: 90, text: "**Ships fire.** Take turns by ship, winner first.{if legs} Then Eldar move to their counters.", brief: "Ships fire in turn; damage counts at once.{if legs} Then Eldar move."}
      boarding: {order: 100, text: "**Boarding**, then **repairs**.", brief: "Fight boarding actions, and then make repairs."}
    points:
      - "Damage takes effect after each **attack**: one ship's fire at a target{if craft or torpedoes or blast}, or all that strikes it in {step.ordnance-strikes}{end} (G44). A ship destroyed first does not fire (G35)."
  basics:
    title: Dice and distance
    order: 15
    points:
      - "{unit_means}"
      - Dice have six sides. 2D6 is two dice added, and 4+ is 4 or more. A modified roll stays between 1 and 6, and only a natural 6 rolls again.
      - A **clock point** is 30°. Port is left, and starboard is right.
  thrust:
    title: Moving by thrust
    order: 20
    needs: [thrust]
    teaches_moving: true
    diagram:
      name: cinematic-turn
      labels:
        {order: "S3: three points to starboard", first_turn: One point, first_move: Half the move,
         second_turn: Two more points, second_move: The rest}
    text:
      - A ship keeps its course, and moves as far as its **velocity** each turn. A point of **thrust** changes the velocity by {says.step}, or turns the ship one clock point, up to its **turn limit**.
      - Write **P2 +1** to turn two points to port and go one faster. S is starboard.
    steps:
      - Turn half the points, rounded down, and move half the new velocity.
      - Turn the rest, and move the rest.
    table:
      - [Type, Turn limit]
      - ["{rows.turn_limits}"]
    points:
      - Stations and other defences use the limit shown (G12).
  legs:
    title: Eldar movement
    order: 30
    needs: [legs]
    teaches_moving: true
    diagram:
      name: two-legs
      labels: {sun: "Sun: 12", first: First leg, second: Second leg, model: Fires from here, counter: Is shot at here}
    text:
      - Before play, agree which table edge is sunward. That is 12 o'clock. Each turn write **two legs**, each a clock direction and a distance, which may be 0. There is no turn limit (G10).
      - Face the ship along the first leg and move it. Put its dashed counter, from the pack's cut-outs, at the end of the second. It **fires from the model**, and **every attack on it measures to the counter**. When all fire is done, move it there, facing along the second leg (G37).
      - It may launch or recover craft in any turn. Craft and torpedoes leave before its first leg (G38).
      - "{says.legs}"
    table:
      - [Towards the sun, Directly away, Any other way]
      - ["{sailing.sunward}", "{sailing.away}", "{sailing.across}"]
  arcs:
    title: Arcs and armour
    order: 40
    diagram:
      name: arcs
      labels: {fore: "Front: F", port: "Left: FP and AP", starboard: "Right: FS and AS", aft: "Rear: A (G7)"}
    points:
      - Measure between centres. A range exactly on a limit counts as the nearer band (G3).
      - Use the target's armour for the arc that the attacker is in (G17).
      - Each weapon fires once a turn, at any one target (G44) in the range and black arcs on its icon. Agree beforehand whether ships may fire aft.
  batteries:
    title: Batteries
    order: 50
    needs: [dice]
    text:
      - "Add up the dice of every battery that has the target in arc and in range. Roll them together.{says.like_batteries}"
    table:
      - ["{rows.dice}"]
  damage:
    title: What a die does
    hint: Damage, by the target's armour
    order: 55
    table:
      - ["{rows.damage}"]
    points:
      - Roll each {reroll.face:+} again, and read the line for armour {reroll.armour}+. That damage **passes the shields**.
      - Each further {reroll.face:+} rolls again, without limit (G30).
  lances:
    title: Lances and pulsars
    order: 60
    needs: [hits]
    table:
      - [Weapon, "At any armour"]
      - ["{rows.hits}"]
  nova:
    title: Nova cannon
    order: 70
    needs: [blast]
    diagram:
      name: blast
      labels: {aim: Aim before ships move, struck: All under it are hit, across: "{nova.template} across"}
    steps:
      - Before ships move, place the template where you expect the enemy to end up, in arc and in range. It is in the pack's cut-outs, and is {nova.template} across (G24).
      - After ships move, those under it roll a die for each turret that fires at it. Each **{nova.turret:+}** takes away one damage die, for all of them (G24).
      - Each ship under it takes **{nova.damage}** damage, less those dice. Shields do not stop it.
  shields:
    title: "Shields{if holofields} and holofields"
    order: 80
    points:
      - "{if shields}Each working **shield** gives **{shields.diamonds} diamonds**, afresh in every turn. Cross off a diamond to stop one damage from a battery, lance or pulsar (G19)."
      - "{if shields}Use this turn's diamonds in the orders chart. They last the turn, even if their shield fails (G19)."
      - "{if shields}Diamonds **do not stop** rerolls, nova cannon, fighters, torpedoes or boarding."
      - "{if holofields}**Holofields** count as **armour {holofields.armour}+** against batteries, unless the ship's own is better. Fighters and torpedoes meet the ship's own armour (G20)."
      - "{if holofields}Roll a die for each other hit on a ship with holofields. **{holofields.save:+} cancels it.** That covers lances, pulsars, torpedoes, nova shots and each fighter's die with its rerolls, but not boarding (G20)."
  hull:
    title: Damage and repairs
    order: 90
    diagram:
      name: threshold-check
      labels: {row: Row 1 is finished, kept: Still working, lost: "Lost on {hull.thresholds.0:+}"}
    text:
      - Each point of damage crosses off a diamond, or else a hull box.{if armour-boxes} The few ships with circles over their hull lose those first.{end} **The last box destroys the ship.**
      - "When an attack finishes a hull row, make a **threshold check**: roll a die for each icon, and cross it off if it fails."
    table:
      - ["{rows.thresholds}"]
    points:
      - "Each weapon, turret, shield and bay rolls, and so does a drive{if legs} (Eldar have none){end}.{if holofields} Holofields roll too.{end} Torpedoes and craft do not (G35)."
      - "For **several rows** at once, roll once for the last, adding 1 for each extra row.{if armour-boxes} Circles cause no check.{end} A check causes no criticals."
      - A drive that fails takes a **drive hit**. One halves thrust, rounded down; a second stops it.
      - "**Repairs** (G35). Each star left in the hull (G16) is a party. Put up to {hull.repair_parties} parties on a failed system or a critical, and roll a die. It is mended on {repair_rolls}."
  fighters:
    title: Fighters
    order: 100
    needs: [craft]
    text:
      - A group is **{fighters.group} craft**, with **{fighters.endurance} endurance**. A bay holds one, of a type that you choose (G22). In a turn with no thrust used, a ship may launch all its groups or recover half.
      - A group moves {fighters.move}, may move {fighters.second_move} more after ships, and attacks within {fighters.reach}. A second move or an attack costs 1 endurance. With none left it can do neither, and in a dogfight it kills only on a 6 (G36).
    table:
      - [Craft, At ships, At fighters]
      - ["{rows.craft}"]
    points:
      - "**Against ships**, score each die as a battery's, on the line for the ship's own armour. A modifier is for the first roll, never a reroll (G36). Shields do not count.{if holofields} Holofields give their save, and no better line (G20)."
      - "An attack on a group is a **dogfight**. Both roll together, with the modifiers shown, and score each die as a turret's (G36). Neither attacks a ship that turn (G41)."
      - In {step.fighters-move-again}, a group may be declared the **escort** of another within {fighters.reach}. It may take losses in its place that turn (G41).
      - To **land**, a group ends either move touching its ship. That refills its endurance, but not its craft. A failed bay cannot launch or recover. Groups in flight fight on if their ship is lost (G42).
  turrets:
    title: Turrets
    order: 110
    if_aboard: [craft]
    text:
      - A turret fires **once a turn**, at fighters, a torpedo or a nova shot (G40). At fighters that attack its ship, it rolls one die. The table gives the kills. **Roll each {reroll.face:+} again.**{if eldar} Eldar craft have their own line, which holds for rerolls too (G30).
    table:
      - ["{rows.losses}"]
  torpedoes:
    title: Torpedoes
    order: 120
    needs: [torpedoes]
    diagram:
      name: straight-run
      labels: {run: "{torpedoes.speed} a turn", reach: "{torpedoes.reach}", target: Attacked}
    steps:
      - "**Launch** any number into the fore arc, and cross them off for good. They run straight, {torpedoes.speed} a turn. A launcher with another arc uses that one (G23)."
      - "**Lock on.** They try every ship within {torpedoes.reach} of their path, **friend or enemy**, except the one that launched them. Take ships in the order passed (G39). Roll **{torpedoes.standard.tries} dice** for each torpedo{if eldar} (Eldar {torpedoes.eldar.tries}){end}. It attacks if any die equals or beats the armour on the side that it comes from (G17). If none does, it runs on."
      - "**Defend.** Before damage, each of the target's turrets has one try a turn (G23). It stops a torpedo on **{says.turret.standard}**{if eldar}, or an Eldar one on {says.turret.eldar}{end}.{if craft} Each interceptor that attacks stops one on {torpedoes.interceptor:+}."
      - "**Damage.** Each torpedo left does **{torpedoes.damage}** damage, past shields. Remove it."
  criticals:
    title: Criticals
    order: 130
    text:
      - "Roll a die for each critical, and tick the result under Criticals.{says.raids}"
      - Round a half up. **Guns** are all weapons but torpedoes, which are **ordnance**. No result affects a bay (G34).
    table:
      - [D6, "{if eldar}Most ships{else}Result", "{if eldar}Eldar"]
      - ["{rows.criticals}"]
  boarding:
    title: Boarding
    order: 140
    text:
      - A ship may board another within {boarding.reach}. The attacker's **boarding value** is its stars left. The defender's is its stars and its turrets.
      - Take turns by ship, initiative winner first. A ship may board once a turn. Several may board one enemy, but each fights alone (G43).
      - Each side rolls a die, and the higher total wins. From each row below, add the best bonus that applies (G32).
    table:
      - [When, Add]
      - ["{rows.modifiers}"]
  boarded:
    title: After boarding
    order: 145
    text:
      - The loser takes **{boarding.damage} for each point** that it lost by, even if it is the attacker, past shields and armour. On a tie both take {boarding.damage}, with no criticals, and fight on next turn (G31) if still in reach. Both may move as usual (G43).
      - If there is a winner, **each side rolls a die**. On the roll below it takes a critical, from the table of criticals.
    table:
      - ["{rows.boarding}"]
  conversion:
    title: Converting a ship
    order: 150
    needs: [conversion]  # no ship has this: a printed sheet is already converted
    points:
      - "**Thrust** is speed ÷ {says.cm_per_thrust}. Each turret is one PDS, and armour is unchanged."
      - "**Hull:** {hull.boxes_per_hit} boxes a hit, in even rows; for escorts too (G14)."
      - "**Ranges:** {says.range} (G3)."
      - Take the mean of any dice (G4), and round halves up (G1). Add up all bays first (G21).
    table:
      - [Weapon, For each point of strength]
      - ["{rows.shares}"]
