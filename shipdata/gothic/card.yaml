# Figures are named in braces, and come from rules.yaml. G numbers are our rulings.
card:
  sequence:
    title: The turn (G35)
    order: 10
    steps:
      - "**Orders.** Write each ship's move in secret."
      - "**Initiative.** A D6 each; the higher wins."
      - "**Fighters** launch and move, a group at a time, loser first."
      - "**Nova cannon** are aimed, and **torpedoes** launched."
      - "**Ships move**, all together. Then torpedoes."
      - "**Fighters** may move again, and pick targets."
      - "**Turrets and dogfights.** Declare all, then roll."
      - "**Nova shots, torpedoes and fighters** strike."
      - "**Ships fire**, one at a time by turns, winner first. Then Eldar move to their counters."
      - "**Boarding**, then **repairs**."
    points:
      - G numbers mark our rulings, where the conversion is silent.
  thrust:
    title: Moving by thrust
    order: 20
    needs: [thrust]
    diagram:
      name: cinematic-turn
      labels:
        {order: "S3: three points to starboard", first_turn: Turn 1, first_move: Half the move,
         second_turn: Turn 2, second_move: The rest}
    text:
      - Course and velocity carry over. A point of **thrust** turns the ship one clock point, up to its **turn limit**, or changes its velocity by {says.step}. Write **8 P2 +1** for velocity 8, two points to port, one faster.
    steps:
      - Turn half the points, rounded down, and move half the new velocity.
      - Turn the rest, and move the rest.
    table:
      - [Type, Turn limit]
      - ["{rows.turn_limits}"]
    points:
      - The limit for defences is our ruling (G12).
  legs:
    title: Eldar movement
    order: 30
    needs: [legs]
    diagram:
      name: two-legs
      labels: {sun: "Sun: 12", first: First leg, second: Second leg, model: Fires from here, counter: Is shot at here}
    text:
      - Before play, agree which table edge is sunward. Each turn write **two legs**, each a clock direction and a distance.
      - Face the ship along the first and move it. Put its counter at the end of the second. It **fires from the model** and is **fired on at the counter**; when all fire is done, it moves there.
      - "{says.legs}"
    table:
      - [12 o'clock, 6 o'clock, Any other]
      - ["{sailing.sunward}", "{sailing.away}", "{sailing.across}"]
  arcs:
    title: Arcs and armour
    order: 40
    diagram:
      name: arcs
      labels: {fore: "Front: F", port: "Left: FP and AP", starboard: "Right: FS and AS", aft: "Rear: A (G7)"}
    points:
      - Measure between centres. A range on a band's limit is in the nearer band (G3).
      - Use the target's armour for the arc that the attacker is in (G17).
      - A weapon fires once a turn, within its own range and arcs. Agree beforehand whether ships may fire aft.
  batteries:
    title: Batteries and gunz
    order: 50
    needs: [dice]
    text:
      - Pool the dice of all that bear on the target.
    table:
      - ["{rows.dice}"]
  damage:
    title: What a die does
    order: 55
    table:
      - ["{rows.damage}"]
    points:
      - A reroll always reads the line for armour {reroll.armour}+, and its damage **passes the shields**.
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
    steps:
      - Before ships move, place the template, in arc and range, where you expect the enemy to end up. It is {nova.template} across (G24).
      - When they have moved, the ships under it roll a die for each turret. Each **{nova.turret:+}** takes one damage die away (G24), for all of them.
      - Each takes what is left of **{nova.damage}**, past its shields.
  shields:
    title: Shields and holofields
    order: 80
    points:
      - Each working **shield** gives **{shields.diamonds} diamonds**, afresh in every turn. A diamond stops a point from a battery or lance, and so from gunz or a pulsar (G19).
      - Use the sheet's column for this turn. After the last, rub them out and start again.
      - Diamonds do not stop rerolls, nova cannon, fighters, torpedoes or boarding.
      - "**Holofields** count as **armour {holofields.armour}+** against batteries and gunz, unless the ship's own is better (G20)."
      - Against all else, holofields **save on {holofields.save:+}**. Roll for each lance or pulsar hit, torpedo, nova shot or scoring fighter die, but not in boarding (G20).
  hull:
    title: Damage and repairs
    order: 90
    text:
      - Cross off diamonds, then any armour boxes, then hull. When an attack fills a hull row, roll for **each symbol** on the sheet.
    table:
      - ["{rows.thresholds}"]
    points:
      - For several rows at once, roll once for the last, adding 1 for each extra row. Armour boxes cause no roll.
      - A **drive hit** halves thrust, rounded down; a second stops it.
      - "**Repairs** (G35). Each crew star left (G16) is a party. Put up to {hull.repair_parties} on a system or a critical: it is mended on {repair_rolls}."
  fighters:
    title: Fighters
    order: 100
    needs: [craft]
    text:
      - A group is **{fighters.group} craft**, with **{fighters.endurance} endurance**. A bay holds one, of a type that you choose (G22). In a turn with no thrust used, a ship may launch all its groups or recover half.
      - A group moves {fighters.move}, may move {fighters.second_move} more after ships, and attacks within {fighters.reach}. A second move or an attack costs 1 endurance (G36).
    table:
      - [Craft, At ships, At fighters]
      - ["{rows.craft}"]
    points:
      - At ships, read the damage table; shields do not count. At fighters, read the turrets' table; both sides roll together. The modifiers are Full Thrust's (G36).
      - An escorting group may take the losses of the group that it escorts.
  turrets:
    title: Turrets
    order: 110
    text:
      - Each turret (PDS) rolls one die a turn at fighters that attack its ship. Eldar craft are heavy, and have their own line, for rerolls too (G30).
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
      - Launch any number through **F**, and cross them off for good. They run straight. A launcher with another arc uses that one (G23).
      - Whenever a ship is within {torpedoes.reach} to either side, even in mid-move, each has **{torpedoes.standard.tries} tries** (Eldar torpedoes {torpedoes.eldar.tries}) to roll its armour or more. One that fails runs on.
      - Each turret has one try (G23), and stops one on **{says.turret.standard}** (an Eldar one on {says.turret.eldar}). Each interceptor that attacks stops one on {torpedoes.interceptor:+}.
      - Each that is left does **{torpedoes.damage}**, past shields, and is removed.
  criticals:
    title: Hit-and-run and criticals
    order: 130
    text:
      - Roll once for each assault boat group with a boat left, and for each boarding torpedo that gets through, in place of its damage (G33).
      - Half rounds up. That, and the detail of each result, is our reading (G34).
    table:
      - [D6, Most ships, Eldar]
      - ["{rows.criticals}"]
  boarding:
    title: Boarding
    order: 140
    text:
      - A ship may board another within {boarding.reach}. The attacker's **boarding value** is its crew stars left; the defender's is its stars and turrets. Each rolls a D6, and adds the best that applies for checks, for value and for its fleet (G32).
    table:
      - [When, Add]
      - ["{rows.modifiers}"]
  boarded:
    title: After boarding
    order: 145
    text:
      - The loser takes **{boarding.damage} for each point** that it lost by, past shields and armour. On a tie both take {boarding.damage}, with no criticals, and fight on next turn (G31).
      - Otherwise **each side rolls a D6** for a critical, as below. If it takes one, it suffers as from a hit-and-run attack.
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
