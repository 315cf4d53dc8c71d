card:
  sequence:
    title: A round (W11)
    hint: Ships act one at a time
    order: 1
    phases: {Start: 5, Move: 10, Attack: 30, Damage: 40, Missiles: 55, Repair: 60}
    steps:
      start: {order: 5, text: "Say who **evades**. Roll {skill} + MNV for the order of play."}
      move: {order: 10, text: "Ships **move**, highest roll first.{if launcher} Then missiles fly."}
      attack: {order: 30, text: "In that order, roll **Gunnery** against each target's Defence.{if launcher} Launch or stop missiles."}
      damage: {order: 40, text: "Roll each hit's **damage** against **Body** at once (W17). If it is as high, roll the **effect**.", brief: "At once, roll **damage** against **Body**, then any **effect**."}
      missiles-hit: {order: 55, text: "{if launcher}Any that have arrived, and were not stopped, **hit**."}
      repair: {order: 60, text: "The engineer may try to **repair** one system."}
  movement:
    title: Movement and range
    order: 5
    teaches_moving: true
    diagram:
      name: chase
      labels: {full: Up to its Warp Factor, half: "Evading: half as far", missile: Then missiles fly}
    steps:
      evade: {order: 4, text: "First, each pilot says whether the ship **evades** for this whole round. It may still fire (W13)."}
      order-of-play: {order: 7, text: "Each pilot rolls {skill} + MNV. Ships move and act from the highest roll down. Roll again on a tie (W14)."}
      ships-move: {order: 10, text: "Each round, a ship moves up to its **Warp** Factor. A ship that **evades** moves half as far. Write both in the orders chart."}
      missiles-move: {order: 20, text: "{if launcher}Then each missile flies straight at its target. A decoy stays where it was launched, and so does a warp mine until it wakes."}
    points:
      - A missile first flies in the round **after** its launch, and hits as the round of its arrival ends. With no movement, it arrives in that first round of flight (W15).
      - Keep track of the distance between ships. For ranges and the rest of movement, see the author's Warp Ships rules (W11).
      - If a sheet gives no Warp Factor, or no depletion dice for its missiles, the GM sets them. A scenario may do without movement.
  basics:
    title: Dice and words
    order: 7
    points:
      - "**3D** means the sum of three six-sided dice. In 3D+2, the 2 is called **pips**."
      - "**Gunnery**, **{skill}**, **Computer** and **Repair** are the crew's skills, each a number of dice. The game master (GM) gives them."
      - "**Scale** measures size. It is a plain number, never dice (W3)."
      - "**MNV** is a ship's manoeuvrability, and **Body** is its toughness. They already allow for the **Agility** and **armour** on its sheet."
      - "**Move** is its speed at full burn, without warp. No roll here uses it."
      - "A **conventional** weapon is any but an exo-beam or a launcher (W1)."
      - "{wild_die_rule}"
  attack:
    title: Attack
    order: 10
    steps:
      - "**Choose targets.** Fire at most **{share_per_target}** of your conventional weapons at any one, rounded up (W1). Exo-beams and missiles have no such limit."
      - Roll Gunnery once for each target. For each weapon, **add the target's Scale and take off the weapon's**. For each target after the first, take {attack.each_further_target} off all of the gunner's rolls. A launch is not a target (W12).
      - You hit if you equal or beat the target's Defence. Defence is **{attack.defence}**. If it is evading, use **{attack.defence_per_die} × ({skill} + MNV dice) + pips**, with the MNV that it has now, even if that is less (W5).
      - Roll damage for each weapon that hits. It counts **at once**, before the next ship attacks (W17).
  damage:
    title: Damage
    order: 20
    text:
      - The gunner rolls **damage + weapon's Scale − target's Scale**. The sheet has this ready for each size of target. The target's engineer rolls **Body**.
      - Compare the two. If the damage is less than the Body roll, nothing happens. Otherwise take the worst line that it reaches, then roll one effect (W10).
    table: [[Damage at least, Severity, Lasts], "{severity_rows}"]
    points:
      - "**A hit marks one box**, however severe it is. {tracked_systems}"
      - Stroke the box in pencil for temporary damage, cross it for permanent, and fill it in if the part is destroyed. Rub out a stroke as the next round ends (W16).
      - A crossed or filled box is **lasting**. A lasting hit takes the first box that is not, even one with a stroke. Only lasting structural levels destroy a ship or count for victory (W16).
  effect:
    title: Effect of a hit
    order: 30
    text: The engineer or the GM rolls one die.
    table:
      - [1D, Effect]
      - ["{effect_faces.mnv}", "MNV drops by {mnv_lost}D, to no less than 0D (W10)"]
      - ["{effect_faces.system}", A random system fails]
      - ["{effect_faces.structure}", The next structural level]
  systems:
    title: Random system
    order: 40
    table: [["{system_dice}D", System, Result], "{system_rows}"]
    points:
      - A system that is not aboard takes no harm (W10). An exo-beam array counts as one weapon.
      - Without **sensors**, a ship cannot launch or jam. Without **reactors** it cannot move, evade or fire either, but its engineer may repair. A box that is hit again keeps the worse mark (W18).
  structure:
    title: Structural levels
    order: 50
    table: [[Level, State], "{structure_rows}"]
    points: A stroke in Fatally damaged stops the ship until it is rubbed out. The crew stay aboard (W16).
  repair:
    title: Repair
    order: 60
    points:
      - Once the damage is assessed, the engineer picks **one system** and makes **one Repair check**. The GM sets the difficulty. Note it in the orders chart.
      - A success rubs out one mark from a system, a weapon or MNV. Filled boxes and structural levels cannot be repaired in a fight (W19).
      - If the warp drive stays broken, send for a warp tug. Thrusters will not even reach the next planet.
  shooting-missiles:
    title: Stopping a missile
    order: 70
    if_aboard: [launcher]
    text:
      - A missile makes no attack roll. Unless it is shot or lured away it hits, and its warhead does damage at Scale **{warhead}** (W9).
      - Any ship in range may try to stop it, whatever its target. It does so as it attacks, from the round after the launch (W20).
    points:
      - "**Shoot it.** Roll Gunnery + its Scale − weapon's Scale. If you equal or beat its **Agility**, it is destroyed. It counts as one of the gunner's targets, and takes that weapon's shot (W12)."
      - "**Decoy.** A ship may start one a round, as it launches it or later (W20). The gunner rolls Gunnery, once. Each missile in range whose **ECCM** (its resistance to jamming) is less than the roll turns on the decoy and destroys it. The others fly on. It lures friendly missiles too (W20)."
      - "**Jamming (ECM).** Roll as for a decoy, but the sensor operator rolls Computer. Any ship may jam once a round, and still fire. Remove each missile that is jammed or lured (W20)."
  missiles:
    title: Missiles
    order: 80
    if_aboard: [launcher]
    table: [[Missile, Scale, Agility, ECCM, Damage], "{missile_rows}"]
    points: The first Scale is for shooting the missile. Its damage uses the Scale in brackets (W9).
  missile-habits:
    title: Warp missiles
    order: 90
    table: [[Missile, Warp, What it does], "{missile_habit_rows}"]
  weapons:
    title: Weapons
    order: 100
    table: [[Code, Weapon, Tech, Scale, Damage], "{weapon_rows}"]
    points: The rules give no effect for special damage. The GM decides what a weapon does (W7); a decoy or unarmed drone does no harm (W6).
  exo-beams:
    title: Exo-beams
    order: 110
    needs: exo-beam
    table: [[Mode, Arrays, Scale, Damage], "{mode_rows}"]
    points:
      - An array fires once a round, whole or in parts shared among targets. Roll to hit **once for each target**.
      - Arrays aimed at one target **must combine**, largest mode first. Roll damage for each mode. So three arrays make a super-heavy and a heavy. For a small mode, aim only that much (W2).
      - Any number may fire at one target, but no more than {most_arrays} combine in one damage roll.
  ammunition:
    title: Ammunition
    order: 120
    needs: depletion
    text: After each shot, roll the weapon's depletion dice. If **all show 1**, it is empty. Each launcher fires one missile a round, and a ship has **one supply** for them all (W8).
    table: [[Weapon, Depletion dice], "{depletion_rows}"]
  sizes:
    title: Size and Scale
    order: 130
    table: [[Size, Scale, Such as], "{size_rows}"]
    points: Crew and passengers are as in Quantum. The conversion leaves **cargo** undefined.
  armour:
    title: Armour and Body
    order: 140
    needs: [conversion] # no ship has this: its sheet has these figures
    table: [[Armour, Body], "{armour_rows}"]
  agility:
    title: Agility
    order: 150
    needs: [conversion]
    text: Move is the speed at full burn. Ships are flown with {skill}.
    table: [[Agility, Move, MNV, Adds to Defence], "{agility_rows}"]
