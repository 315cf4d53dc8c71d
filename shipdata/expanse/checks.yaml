checks:
  pds-count:
    level: error
    when: The ship gives `pdcs` and lists PDS too, and the two disagree. One PDS stands for a pair of PDCs.
    mend: Give only one of the two, or make them agree. The `odd-pdc` switch says what becomes of an odd gun.
  faction-stealth:
    level: error for the UNN, warning for others
    when: A UNN or Belter ship has stealth, or an MCRN ship has the level that only EarthCorp builds.
    mend: Lower the stealth, or change the faction.
  heavy-fire-control:
    level: error
    when: An MCRN ship carries heavy missiles and has no advanced fire control.
    mend: Fit an advanced fire control in place of a plain one; it weighs the same.
  civilian-tech:
    level: note
    when: A Belter ship that is not a warship has ECM, an advanced fire control or military sensors.
    mend: Nothing need change. Such gear is rare in the Belt, so give it a place in the story.
  faction-habit:
    level: note
    when: The ship's thrust or stealth is unusual for its faction.
    mend: Nothing need change. Martian ships tend to be fast and stealthy, and the others slower.
