checks:
  assumed-arcs:
    level: warning
    when: A weapon in a stat block has no arcs, and could have others than the usual ones that it is given.
    mend: Put its arcs after it in brackets, as in `Pulse torpedo (F)`.
  mass-range:
    level: error
    when: The mass is not a whole number of 1 or more.
    mend: Give the size of the hull as a whole number.
  mass-advice:
    level: warning
    when: The ship is larger than the rules are balanced for.
    mend: Lower the mass, or agree the design with your opponent.
  over-mass:
    level: error
    when: What is fitted weighs more than the ship's mass.
    mend: Take something out, or raise the mass. The drive grows with the mass, so check again.
  unused-mass:
    level: warning
    when: What is fitted weighs less than the ship's mass, so points are paid for nothing.
    mend: Add hull boxes, systems or a cargo hold, or lower the mass.
  low-hull:
    level: error
    when: Too small a share of the mass is spent on hull boxes.
    mend: Add boxes or lower the mass.
  hull-rows:
    level: error
    when: The number of hull rows is not one that the rule set or the faction has, or there are too few boxes for it.
    mend: Leave `hull_rows` out to get the usual number.
  short-hull:
    level: note
    when: A hull of three rows has so few boxes that four rows would play the same, and cost less.
    mend: Use four rows, or keep three to match a published design.
  armour-layers:
    needs: [armour]
    level: error
    when: The armour has more layers than can be built. In the Fleet Books only a Phalon ship has more than one.
    mend: Put the boxes in fewer layers.
  empty-layer:
    needs: [armour]
    level: note
    when: A layer of armour has no boxes, but one outside it has. The first figure is the innermost layer.
    mend: Move the outer boxes inward, which costs less.
  flawed-size:
    needs: [flawed-design]
    level: error
    when: A flawed design is too small, or has an advanced hull of three rows.
    mend: Take the flaw out, or change the hull.
  unknown-system:
    level: error
    when: An item's type is not known. No sheet is printed without it, even with --force.
    mend: Use the id that the message suggests, or add the item in house rules.
  unknown-faction:
    level: error
    when: The faction is not one of the rule set's.
    mend: Use one that the message lists, or add yours in house rules.
  not-in-ruleset:
    level: error
    when: An item, or a kind of it, exists in Full Thrust but not in this rule set.
    mend: Take it out, use another rule set, or lift the ban with `allow` in house rules.
  bad-class:
    level: error
    when: A weapon is not built in that class.
    mend: Use a class that the message lists.
  duplicate-id:
    level: error
    when: Two items have the same `id`.
    mend: Give each its own.
  magazine-link:
    level: error
    when: A launcher has no magazine or two, or a magazine feeds no launcher.
    mend: Give the launcher its own load, or give a magazine an `id` and name that as the launcher's `magazine`.
  magazine-load:
    needs: [salvo-magazine-er]
    level: error
    when: A magazine's salvos outweigh it, or two-stage salvos share it with others.
    mend: Leave its `mass` out, so that it fits its load, and give two-stage salvos a magazine of their own.
  too-few-mines:
    needs: [minelayer]
    level: error
    when: A minelayer carries fewer mines than the rules ask.
    mend: Add mines.
  spinal-limit:
    needs: [spinal-mass]
    level: error
    when: Spinal beams, plasma and singularities weigh more than the ship's mass allows.
    mend: Fit smaller ones, or raise the mass.
  nova-size:
    needs: [nova-cannon]
    level: warning
    when: A nova cannon is on a ship that is smaller than a capital ship.
    mend: Take it out, or agree it with your opponent.
  pbl-limit:
    needs: [plasma-bolt-launcher]
    level: error
    when: The ship has more plasma bolt launchers than its mass allows.
    mend: Fit fewer, of a higher class.
  mixed-screens:
    needs: [advanced-screens]
    level: error
    when: The ship has both standard and advanced screens. Area screens count.
    mend: Keep one kind.
  field-clash:
    needs: [holofield, cloaking-device]
    level: error
    when: A holofield or a cloaking device shares the ship with another screen, field or cloak.
    mend: Keep one kind. ECM and a stealth hull may stay.
  flak-all:
    needs: [k-gun-flak]
    level: error
    when: Some K-guns have flak, and others that could have it do not.
    mend: Give it to all of them or to none.
  catapult-all:
    needs: [launch-tube]
    level: error
    when: Some launch tubes have a catapult, and others do not.
    mend: Give one to all of them or to none.
  overload-all:
    needs: [pulse-torpedo-overload]
    level: error
    when: Some pulse torpedoes can overload, and others that could do not.
    mend: Give it to all of them or to none. The rest of the fleet must match, which is not checked.
  half-pair:
    needs: [k-gun-short, gatling, twin-particle-array]
    level: warning
    when: The ship has an odd number of a weapon that is built in pairs, and so half a mass is left over.
    mend: Add one, or take one out.
  fighter-space:
    needs: [craft]
    level: error
    when: A fighter group has no hangar of its own, or a crewed group is on a rack.
    mend: Add a hangar for each group. Only robots go on racks.
  no-launch-tube:
    needs: [hangar-bay]
    level: error
    when: The ship has hangar bays and no launch tube.
    mend: Add a tube, or use the `hangar` that has its own launch gear.
  fighter-mods:
    needs: [fighters]
    level: error
    when: A fighter group has a modification that its kind cannot take.
    mend: Leave the modification out.
  gunboat-space:
    needs: [gunboats]
    level: error
    when: A squadron has too many boats, has neither FTL nor a rack or bay of its own, or has FTL and is on a rack.
    mend: Give each squadron without FTL a rack.
  tug-without-ftl:
    needs: [tug-drive]
    level: warning
    when: The ship has a tug drive and no FTL drive of its own.
    mend: Add an FTL drive.
  design-limit:
    level: error, or as the limit says
    when: The ship has two of something that comes singly, or breaks a limit that house rules set.
    mend: Keep to the limit that the message gives.
  turret-limit:
    needs: [turret]
    level: error
    when: The ship has more turrets than its mass allows.
    mend: Put several weapons in one turret, or raise the mass.
  turret-mount:
    needs: [turret]
    level: error
    when: A turret holds something that cannot be turned, such as point defence, ordnance, or a weapon that is fixed or fed from a magazine.
    mend: List that item outside the turret.
  stealth-limit:
    needs: [stealth-hull, stealth-field]
    level: error
    when: Stealth, from hull and field together, is above the highest level.
    mend: Lower it.
  spare-levels:
    level: warning
    when: A system that comes in levels, such as ECM, has more than can act at once.
    mend: Take the extra levels out, unless you want them as spares.
  crew-limit:
    needs: [marines, damage-control-party]
    level: error
    when: Bought marines and damage control parties without a berth outnumber the crew factors.
    mend: Add troop berths for marines and passenger berths for the others, or buy fewer.
  no-fire-control:
    level: warning
    when: The ship has guns or missiles, and no fire control to aim them.
    mend: Add a fire control.
  faction-limit:
    level: as the faction says
    when: The ship breaks a limit that house rules set for its faction.
    mend: Keep to the limit that the message gives.
