card:
  movement:
    title: Movement and range
    order: 5
    steps:
      - Each ship moves up to its **Warp** Factor, or half as far if it evades.
      - Then each missile flies straight at its target.
    points:
      - Keep track of the distance between ships. For ranges and the rest of movement, see the author's Warp Ships rules (W11).
  attack:
    title: Attack
    order: 10
    steps:
      - Share out the weapons. One target can take **{share_per_target}** of your conventional weapons, rounded up (W1), and any exo-beams and missiles.
      - Roll once for each target, **Gunnery + target's Scale − weapon's Scale**. Each target after the first takes {attack.each_further_target} from all of the gunner's rolls (W12).
      - It hits if it reaches the target's Defence. That is **{attack.defence}**, or for a ship that evades **{attack.defence_per_die} for each die of {skill} and MNV**, plus pips, even if that is less (W5).
      - For a hit, roll damage.
    points:
      - 3D means the sum of three D6. Scale is a plain number, never dice (W3).
      - "{wild_die_rule}"
      - W numbers mark our rulings, where the conversion is silent.
  damage:
    title: Damage
    order: 20
    text:
      - The gunner rolls **damage + weapon's Scale − target's Scale**; the sheet has this ready for each size. The target's engineer, or its technicians, rolls **Body**. Take the worst line reached, then roll one effect (W10).
    table: [[At least, Severity, Lasts], "{severity_rows}"]
    points: On the sheet, stroke a box in pencil for temporary damage, cross it for permanent, and fill it in if the part is destroyed.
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
    points: A system that is not aboard takes no harm (W10). An exo-beam array counts as one weapon.
  structure:
    title: Structural levels
    order: 50
    table: [[Level, State], "{structure_rows}"]
  repair:
    title: Repair
    order: 60
    points:
      - Once the damage is assessed, the engineer picks **one system** and makes **one Repair check**. The GM sets the difficulty.
      - If the warp drive stays broken, send for a warp tug. Thrusters will not even reach the next planet.
  shooting-missiles:
    title: Stopping a missile
    order: 70
    text:
      - A missile makes no attack roll. Unless it is shot or lured away it hits, and its warhead does damage at Scale **{warhead}** (W9).
    points:
      - "**Shoot it.** Roll Gunnery + its Scale − weapon's Scale. Reach its **Agility** and it is destroyed."
      - "**Decoy.** When the decoy starts, the gunner rolls Gunnery. Each missile in range whose **ECCM** is less than the roll turns on the decoy and destroys it. The others fly on."
      - "**ECM.** As for a decoy, but the sensor operator rolls Computer."
  missiles:
    title: Missiles
    order: 80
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
      - Group what is aimed at a target into modes, the largest first, and roll damage for each. Three arrays are a super-heavy and a heavy (W2).
      - Any number may fire at one target, but no more than {most_arrays} combine on one spot.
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
  armour:
    title: Armour and Body
    order: 140
    table: [[Armour, Body], "{armour_rows}"]
  agility:
    title: Agility
    order: 150
    text: Move is the speed at full burn. Ships are flown with {skill}.
    table: [[Agility, Move, MNV, Adds to Defence], "{agility_rows}"]
