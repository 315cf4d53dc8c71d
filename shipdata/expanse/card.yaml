# Laid over Continuum's card: a topic of the same id changes only the keys given here.
card:
  sequence:
    steps:
      write-orders: {brief: Write moves in secret.}
      initiative: {text: "**Initiative.** Any one player of each side rolls a die. The higher wins. Roll again on a tie (X22).", brief: "Roll for initiative: high die wins."}
      launch-missiles: {text: "{if ordnance}**Launch missiles** openly; they need no order. Take turns by ship, loser first. Put their markers at the ship (X23).", brief: "Openly, cross off missiles, and fill in a marker at your ship."}
      fighters-move: null
      ships-move: {text: "**Ships move**, all together.{if ordnance} Then **missiles chase**.{end}{if breaching-pod} Then **pods launch**.", brief: "Drift, then follow your orders.{if ordnance} Any missiles chase.{end}{if breaching-pod} Any pods launch."}
      fighters-move-again: null
      declare: {text: "{if ordnance}**Declare** which missiles have reached their targets (X5).", brief: See which missiles have arrived.}
      dogfights: null
      point-defence: {text: "**Point defence.** {if breaching-pod}Split it all between missiles and pods{else}Share it all out{end}, then roll.", brief: "Share out your PDS, and roll."}
      missiles-hit: {text: "{if ordnance}**Missiles hit** or miss (X5). Make threshold checks at once.", brief: "Missiles hit; check rows at once."}
      ships-fire: {text: "**Ships fire.** Take turns by ship, winner first. Name all its targets, then roll (X31). A ship hit or destroyed in this step still fires.", brief: "Ships fire, winner first."}
      boarding: {text: "{if card.boarding}**Pods attach**, with no roll. Fight **boarding** actions.", brief: Fight any boarders.}
      threshold-checks: {text: "**Threshold checks** for rows finished since {step.missiles-hit}.", brief: Check other finished rows.}
  basics:
    title: Basics
  vector-movement:
    text:
      - "**Facing** is a clock point, with 12 towards the table's top edge. **Course** is the way the ship drifts, in any direction. It is not written: point the ship's **course marker** along it. **Velocity** is how far it drifts in a turn."
  vector-orders:
    text:
      - "Each turn a ship may burn up to its **thrust**. It also has **thruster points**: {thruster_share} its thrust, rounded down, but at least one (F3). With its drive at 0 it has none."
  arcs:
    points:
      - This dial turns with the ship. Facing is read from the table's clock, which stays put.
      - A weapon fires once a turn, at one target in an arc that is black on its icon.
      - "Each **fire control** aims railguns at {items.fire-control.adds.fire-controls} target{if advanced-fire-control} (advanced: {items.advanced-fire-control.adds.fire-controls}){end}.{if ordnance} It may also guide missiles in the same turn (X24)."
      - Guns and launchers may fire **aft** (arc A) only in a turn with no main-drive burn. Point defence always may (X18).
  k-guns:
    title: Railguns
    text:
      - "Roll a die for each railgun. {if stealth}In the row for the target's stealth, find{else}Find{end} the first range that reaches it, in {unit}. You need the roll at the top."
  k-gun-damage: {title: Railgun damage, points: null}
  armour: null
  markers: null
  other-weapons: {title: Other weapons}
  pds-at-ships:
    title: PDS against ships
    text:
      - "A point-defence system (PDS) fires all round. Roll a die for each, on this table (X1).{if stealth} Stealth makes no difference.{end}{if whole-rule-set} In force: {reading.pdc-fire}."
    points:
      - Only a PDS that did not fire in {step.point-defence} may fire at a ship, in {step.ships-fire}. It needs no fire control (X19), and never runs out.
  missile-launch:
    title: Launching missiles
    order: 400
    needs: &missiles [ordnance]
    text:
      - The target must be within the **lock-on** range below, in {unit}. It must also be in the launcher's arc (X20).
    table:
      - ["{if stealth}Target's stealth", "{stealth_levels:*}"]
      - ["{if stealth}{else}Launched with", Lock-on]
      - [Military sensors, "{lock_on:*}"]
      - ["{if civilian-sensors}Civilian sensors (X4)", "{civilian_lock_on:*}"]
    points:
      - "**Cross off one circle for each missile.** A launcher fires up to {items.salvo-launcher.rate} a turn{if salvo-rack}, and a rack (on the hull) any number{end}. Each missile may have its own target. Use one **marker** for each target, and write on it the target and how many."
      - You need a working **fire control** to launch. One guides any number of standard missiles, at any number of targets.
      - "{if heavy-missile}Each **heavy** missile fired needs its own fire control. An advanced one guides {items.advanced-fire-control.adds.fire-controls}. Until it is fired, a heavy takes threshold checks."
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
      - "**Chase.** After ships move, move each missile up to {guidance.move} at its target. It turns freely (X20). If that reaches the target, it attacks (X23)."
      - Remove a missile that has not arrived in **{guidance.turns} turns**, or {flight} (X16).
      - "From **beyond {flight}**, it arrives only if the target comes closer (X3)."
      - It does not share its ship's velocity (X26). If its target is destroyed, remove it (X25).
      - "A **planet**, moon or asteroid in the way takes the hit. It blocks guns too, and destroys a ship that crosses it (X27)."
  missile-hits:
    title: Missile hits
    order: 510
    needs: [ordnance, ecm]
    text:
      - "Roll a die for each missile that survives point defence. It hits on the rolls below.{if ecm} The target's **ECM** is the number of its working ECM icons."
      - "Then roll damage for each hit: {warhead_damage}."
    table: [["{if ecm}Target's ECM", "{ecm_levels:*}"], ["{if ecm}{else}Missile", Hits on], ["{missile_hit_rows}"]]
    points:
      - "**Guided:** the ship that launched it has a working fire control, and the target is still within lock-on range."
      - "**Unguided:** that ship is destroyed, has no fire control left, or is beyond lock-on range. Losses in this step do not count (X28)."
      - "**After a miss** it may try once for a second ship: a random enemy within {guidance.second_target_within} of the first. That ship may shoot it down with any PDS that has not fired. If no enemy is that near, or it misses again, remove it."
  point-defence:
    table: [[Roll a die for each, "At missiles{if breaching-pod} or pods{end} (X6)", "{if heavy-missile}Kills a heavy"], ["{point_defence_rows}"]]
    points:
      - "**Take the kills** from all the standard missiles{if breaching-pod}, or all the pods,{end} that reach the ship this turn{if heavy-missile}. Aim at each heavy missile by itself{end} (X6)."
      - "It needs no fire control. A ship fires only at what attacks it.{if adfc} Each **area-defence fire control** (ADFC) lets it share its PDS with one friend within {adfc_range}. Each PDS still fires once. Several ships may cover one friend (X29)."
  stealth:
    title: Stealth and ECM
    if_aboard: [stealth, ecm]
    if_allowed: [stealth-hull, ecm]
    table: null
    points:
      - "{if stealth}**Stealth** shortens lock-on and railgun ranges against the ship, but not PDS fire. A hull row with a diamond takes one level with it (X14), at that row's threshold check (X30)."
      - "{if ecm}**ECM** makes missiles miss. It does not hinder the ship's own sensors or fire controls, nor keep it from being detected."
  pods:
    title: Breaching pods
    order: 625
    needs: [breaching-pod]
    points:
      - After all movement, launch pods at a ship within **{pods.range}**. Cross them off. No launcher is needed.
      - Each point-defence kill destroys a pod. Each pod that survives lands {pods.marines} marine unit, as boarders.
      - "{if whole-rule-set}A pod weighs {items.breaching-pod.mass} and costs {items.breaching-pod.points} points."
  sensors:
    title: Sensors
    if_aboard: null
    points:
      - Every ship has **passive** sensors, to {sensors.civilian}. Warships have **active** ones, to {sensors.military}.
      - "Option: an active scan covers one contact for each fire control, and gives the scanner away. It shows whether the contact is an escort, a cruiser or a capital ship."
      - "{if ecm}To learn its class, be {sensors.ecm_hides} closer for each level of its ECM (X15). Its sheet has this as \"Identified within\"."
  table:
    title: The table
    order: 800
    if_aboard: [whole-rule-set]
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
      - No armour, screens, FTL or advanced drives. The only weapons are standard-range railguns, missiles and PDS; no missile has extra range or a second stage.
      - "**One PDS icon is {pdcs.per_pds} point-defence cannon** (PDCs) of the ship on TV. An odd one rounds {pdcs.round} (X2)."
      - Some warships, mostly MCRN, carry ECM. MCRN ships with heavy missiles have advanced fire controls. UNN ships never have stealth; EarthCorp's Anubis class has the most. EarthCorp has the rows and sensors shown (X8). Belters have no stealth (X9).
      - A Belter warship is built as one, and has the higher thrust; a freighter with racks is still a freighter. The scenario says which have active sensors (X17), which civilians find only on the black market.
