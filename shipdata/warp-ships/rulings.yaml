open_points:
  W1:
    point: Only half of the conventional weapons may fire at one target. Which count, and what is half of an odd number?
    ruling: Every weapon counts except exo-beams and launchers, and the half is rounded up.
    why: The author's own list of ships rounds up.
  W2:
    point: How an exo-beam array is divided and combined.
    ruling: Each array fires once a round, either whole or split into halves and quarters that attack separately. Two must both be whole to fire as one.
    why: The conversion lists no other strengths.
  W3:
    point: Whether Scale is a number or dice.
    ruling: It is a plain number, added to or taken from the total, as in 8D+5 or 5D-10. It never becomes dice.
    why: The conversion puts no D after a Scale.
  W4:
    point: Whether the odds allow for Mini-Six's wild die.
    ruling: They do not unless the switch is on. Then one die of every roll, Body included, is rolled again and added each time it shows a 6. Printed odds say which applies.
    why: The wild die comes from Mini-Six; the conversion is silent on it.
  W5:
    point: How Pilot and MNV, which are dice, give a static Defence.
    ruling: Each die is worth a fixed amount and pips are added, even if that leaves an evading ship easier to hit. An attack that equals the Defence hits.
    why: Mini-Six works out Dodge in the same way.
  W6:
    point: The footnotes on decoys, drones, warp generators and ECM are missing.
    ruling: We supply nothing in their place. The damage of a decoy or an unarmed drone is printed as special, and neither harms a ship.
    why: The copy that we worked from has the marks but not the notes.
  W7:
    point: What a grav beam does.
    ruling: It has the Scale of its ship. Its damage is printed as special, for the GM to judge, and it has no odds.
    why: The conversion names no effect.
  W8:
    point: How depletion dice are used, and how many a launcher has.
    ruling: Roll them after every shot; if all show 1, the weapon is now empty. A launcher's dice are left blank for the GM to fill in.
    why: The author's list of ships treats missiles so.
  W9:
    point: A missile, its warhead and its launcher each have a Scale.
    ruling: The missile's own counts when it is shot at, and the warhead's for damage. A missile makes no attack roll, so the launcher's is never used.
    why: A missile hits unless something stops it.
  W10:
    point: The finer points of damage.
    ruling: A hit has only the worst severity that it reaches, and one effect. MNV cannot fall below 0D. If the system rolled is not aboard, nothing happens.
    why: Every ship then faces the same odds.
