# Laid over Continuum's card: a topic of the same id changes only the keys given here.
card:
  sequence:
    steps: null
    table:
      - [Step, What happens]
      - [1, "**Orders**, in secret, with turret facings."]
      - [2, "**Initiative.** A D6 each; the higher wins. Roll again on a tie (X22)."]
      - [3, "**Launch missiles**, a ship at a time, loser first. Place a marker for each at its ship (X23)."]
      - [5, "**Ships move**, all together. Then **missiles chase**. Then **pods launch**."]
      - [7, "**Declare** the attacks of missiles that have reached their targets (X5)."]
      - [9, "**Point defence.** Split all of it between missiles and pods, then roll."]
      - [10, "**Missiles hit** or miss (X5). Check thresholds at once."]
      - [11, "**Ships fire**, a ship at a time, winner first. All fire counts as simultaneous."]
      - [12, "**Pods attach**, with no roll. **Boarding.**"]
      - [13, "**Threshold checks** for fire and boarding."]
      - [14, "**Damage control.**"]
      - [15, "**Power cores** may explode."]
    points:
      - The missing steps are for fighters.
  basics:
    title: Basics
    text:
      - "**X numbers mark our rulings**, where the conversion is silent or says two things."
  cinematic-movement: null
  arcs:
    points:
      - A weapon fires once a turn, at one target in its arcs. Point defence uses up that shot.
      - For railguns, even if it also guides missiles (X24), each **fire control** serves {items.fire-control.adds.fire-controls} target, and an advanced one {items.advanced-fire-control.adds.fire-controls}.
      - Guns and launchers fire through **A** only in a turn with no main-drive burn. PDS always may (X18).
  k-guns:
    title: Railguns
    text:
      - Railguns are K-guns, in the keel or in turrets. Roll a die for each. The table gives each band's outer limit in {unit}, by the target's stealth.
  k-gun-damage: {title: Railgun damage, points: null}
  armour: null
  markers: null
  other-weapons: {title: Other weapons}
  pds-at-ships:
    title: PDCs against ships
    text:
      - "Roll a die for each PDS. Stealth makes no difference. Our reading (X1): **{reading.pdc-fire}**."
    points:
      - A PDS that fires at a ship does no point defence that turn. It needs no fire control (X19), and never runs out.
  missile-launch:
    title: Launching missiles
    order: 400
    needs: &missiles [ordnance]
    text:
      - The target must be within **lock-on** range (below, in {unit}), and in the launcher's arc (X20).
    table:
      - [Target's stealth, "{stealth_levels:*}"]
      - [Military sensors, "{lock_on:*}"]
      - [Civilian sensors (X4), "{civilian_lock_on:*}"]
    points:
      - "**A circle on the sheet is one missile.** A launcher fires up to {items.salvo-launcher.rate} a turn, and a rack any number. Each may have its own target."
      - One fire control guides any number of standard missiles, at any number of targets.
      - Each **heavy** missile fired needs its own fire control. An advanced one guides {items.advanced-fire-control.adds.fire-controls} (X11).
  missile-flight:
    title: Missile flight
    order: 410
    needs: *missiles
    diagram:
      name: missile-flight
      labels:
        first: "Launch turn: {guidance.move}"
        second: "Then: {guidance.move} a turn"
        marker: Marker
        lock_on: Lock-on, up to {guidance.lock_on}
    points:
      - After ships move, each missile chases its target, turning freely (X20), and arrives if its move can reach the target (X23). One that has not arrived in **{guidance.turns} turns** ({flight}) is lost (X16).
      - From beyond {flight}, it arrives only if the target closes (X3).
      - It does not share its ship's velocity (X26). If its target is destroyed, remove it (X25).
      - A planet, moon or asteroid in the way takes the hit. It blocks guns too, and destroys a ship that crosses it (X27).
  missile-hits:
    title: Missile hits
    order: 510
    needs: [ordnance, ecm]
    text:
      - "Roll for each missile that is past point defence. The table gives the rolls that hit, with the target's ECM counted. Damage: {warhead_damage}."
    table: [[Target's ECM, "{ecm_levels:*}"], ["{missile_hit_rows}"]]
    points:
      - "**Guided:** the target is within the launching ship's lock-on range. It misses if die + ECM is {guidance.guided_misses_on} or more."
      - "**Unguided:** that ship is destroyed, has no fire control left, or is beyond lock-on. It misses on {guidance.unguided_misses_on} or more."
      - "**After a miss** it may go, once, for a random enemy ship within {guidance.second_target_within}, which may shoot it down. Otherwise remove it."
  point-defence:
    table: [[Each gun, At standard missiles and pods, Kills a heavy], ["{point_defence_rows}"]]
    points:
      - Kills count against all the standard missiles, or all the pods, that reach the ship this turn. Pick out each heavy missile singly. These rolls are our ruling (X6).
      - It needs no fire control. A ship fires only at what attacks it, but each **ADFC** lets its PDS cover a friend within {adfc_range}.
  stealth:
    title: Stealth and ECM
    if_allowed: [stealth-hull, ecm]
    table: null
    points:
      - "**Stealth** shortens lock-on and railgun bands against the ship, but not PDC fire. A level is lost with each hull row that has a diamond on the sheet (X14)."
      - "**ECM** makes missiles miss. It does not hinder the ship's own sensors or fire controls, nor keep it from being detected."
  pods:
    title: Breaching pods
    order: 625
    needs: [breaching-pod]
    points:
      - Launch after all movement, within **{pods.range}** of the ship to be boarded. No launcher is needed.
      - Each point-defence kill destroys a pod. Each survivor lands {pods.marines} marine unit.
      - A pod weighs {items.breaching-pod.mass} and costs {items.breaching-pod.points} points.
  sensors:
    title: Sensors
    points:
      - Every ship has **passive** sensors, to {sensors.civilian}. Warships have **active** ones, to {sensors.military}.
      - "Option: an active scan covers one contact for each fire control, and gives the scanner away. Each level of a ship's ECM takes {sensors.ecm_hides} off the range at which it can tell that ship's class (X15). Escort, cruiser or capital ship can still be told at the full range."
  table:
    title: The table
    order: 800
    points:
      - For a chase, use a **rolling map**, and slide everything back as ships near an edge.
      - An attack on a station has a **fixed map**. To leave it is to disengage.
      - "Option: keep a **strategic map** beside the table, at {strategic_map} to 1, with a card for the table and a marker for each ship."
  ships:
    title: The ships
    order: 810
    needs: [whole-rule-set]
    table: [[Usually, Rows, Stealth, Thrust, Sensors], ["{faction_rows}"]]
    points:
      - No armour, screens, FTL or advanced drives. The only weapons are standard-range railguns, missiles and PDCs; no missile has extra range or a second stage.
      - "**One PDS icon is {pdcs.per_pds} PDCs** of the TV ship. An odd one rounds {pdcs.round} (X2)."
      - Some warships, mostly MCRN, carry ECM. MCRN ships with heavy missiles have advanced fire controls. UNN ships never have stealth; EarthCorp's Anubis class has the most. EarthCorp's rows and sensors are our ruling (X8), and so is giving Belters no stealth (X9).
      - A Belter warship is built as one, and has the higher thrust; a freighter with racks is still a freighter. The scenario says which have active sensors (X17), which civilians find only on the black market.
