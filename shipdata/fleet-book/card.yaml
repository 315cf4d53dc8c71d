# Where the Fleet Books differ from the card of continuum.
card:
  sequence:
    phases: {Orders: 10, Launch: 30, Move: 50, Defend: 60, Hit: 80, Check: null, Repair: 100}
    steps:
      write-orders: {order: 10, text: "**Write orders** in secret for each ship's move.", brief: Write them in secret.}
      initiative: {order: 20}
      fighters-move: {order: 30, text: "{if fighters}**Fighters move.** Take turns by group, loser first. Groups that have just launched go before the others.", brief: "Move fighters, loser first."}
      launch-missiles: {order: 40, text: "{if ordnance}**Launch missiles.**{end} {if plasma-bolt-launcher}**Place plasma bolts.**", brief: Place a marker for all that you launch.}
      ships-move: {order: 50, text: "**Ships move**, all together.{if fighters} Then fighters may move again.", brief: "All ships move at once, as their orders say.{if fighters} Fighters may move again."}
      declare: {order: 60, text: "{if ordnance or plasma-bolt-launcher or fighters}**Declare** missile and fighter attacks.", brief: Declare attacks.}
      point-defence: {order: 70}
      missiles-hit: {order: 80, text: "{if ordnance or plasma-bolt-launcher or fighters}**Missiles and fighters attack.**", brief: Roll hits by what got through.}
      ships-fire: {order: 90, text: "**Ships fire.** Take turns by ship, winner first.", brief: "Fire in turn; never aft. Check after each attack."}
      damage-control: {order: 100, text: "**End of the turn.** Make repairs.", brief: Roll to mend failed systems.}
      fighters-move-again: null
      dogfights: null
      boarding: null
      threshold-checks: null
      power-cores: null
    points:
      - Keep to this order from {step.launch-missiles} on (F10).
      - "Damage and threshold checks follow **each attack**: all that hits a ship in {step.missiles-hit}, or one ship's fire at it (F26). A weapon that is lost first does not fire."
  basics:
    text:
      - Where we could not check the Fleet Books' own text, this card follows Project Continuum (F10).
  cinematic-movement:
    points:
      - "Spend **at most {turning_share} the thrust** on turning, rounded down.{if advanced-drive} An advanced drive may spend it all.{end} The weakest drive may turn one point."
      - "**Change the velocity first**, then move that far. It cannot fall below 0."
      - "To **roll** over, spend {orders.roll_costs} of the turning thrust and tick Rolled. Port and starboard arcs swap until the ship rolls back."
      - "With **no order**, or an impossible one, a ship goes straight on."
  arcs:
    points:
      - A weapon fires once a turn, at one target in an arc that is black on its icon. A shot at missiles or fighters counts as that shot.
      - Each **fire control** aims any weapons at {items.fire-control.adds.fire-controls} target. Launching missiles needs one, but leaves it free for guns (F10). Point defence needs none.
      - "Only point defence may fire **aft** (arc A), even if it is black.{if whole-rule-set} Option: any weapon may, in a turn without main-drive thrust."
  k-gun-damage: {points: ["{if armour}Hits are armour-piercing."]}
  pds-at-ships: null
  point-defence:
    table: [[Roll a die for each, At salvos and fighters], ["{point_defence_rows}"]]
    points:
      - Declare every shot before you roll any. Spare kills are lost.
      - "A ship fires only at what attacks it.{if adfc or advanced-adfc} Each **area-defence fire control** (ADFC) lets it cover one friend within {adfc_range} too, but not with beams."
  stealth: null
  thresholds:
    points:
      - "**Several rows in one attack:** check once, for the last, and add {extra_row_adds} to the die for each other row."
      - "**Do not roll** for hull boxes, {if armour}armour, {end}{if ordnance}single salvos, {end}{if fighters}fighter groups, {end}or stars."
      - "{if ordnance}Roll for each **magazine** too. A failed magazine or rack loses its missiles."
      - "The **drive's** first failure halves thrust{if vector-movement} and thrusters{end}, rounded down. Tick ½. Its second stops it. Tick 0."
  damage-control:
    points:
      - Each **star** not crossed off is a damage control party.
      - Each turn, share the parties among failed systems, up to {parties_on_a_repair} on each. Roll one die for each system. It is repaired on **{repair_rolls}**.
      - "A repair gives a **drive** back one step, from 0 to ½ or from ½ to full (F16)."
      - "{if ordnance}Missiles lost with their magazine or rack cannot be repaired."
  boarding: null
  sensors: null
