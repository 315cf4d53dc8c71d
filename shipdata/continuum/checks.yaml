checks:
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
  turret-limit:
    level: error
    when: The ship has more turrets than its mass allows.
    mend: Put several weapons in one turret, or raise the mass.
  turret-mount:
    level: error
    when: A turret holds something that is not a direct-fire weapon with arcs.
    mend: List that item outside the turret.
  stealth-limit:
    level: error
    when: Stealth is above the highest level.
    mend: Lower it.
  spare-levels:
    level: warning
    when: ECM or screens have more levels than can act at once.
    mend: Take the extra levels out, unless you want them as spares.
  crew-limit:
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
