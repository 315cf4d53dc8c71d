open_points:
  W1:
    point: Only half of the conventional weapons may fire at one target. Which count, and what is half of an odd number?
    ruling: Every weapon counts except exo-beams and launchers, and the half is rounded up.
    why: The author's own list of ships rounds up.
  W2:
    point: How an exo-beam array is divided and combined.
    ruling: Each array fires once a round, whole or in halves and quarters shared among targets. The gunner makes one check for each target. What is aimed at it is grouped into modes, the largest first, and each is one damage roll.
    why: The conversion has one check for each target, and lists no other strengths.
  W3:
    point: Whether Scale is a number or dice.
    ruling: It is a plain number, added to or taken from the total, as in 8D+5 or 5D-10. It never becomes dice.
    why: The conversion puts no D after a Scale.
  W4:
    point: Whether the odds allow for Mini-Six's wild die.
    ruling: They do, unless the switch is off. One die of every skill, damage and Body roll is rolled again and added each time it shows a 6. Rolls on a table, and depletion dice, have no wild die. Printed odds say which applies.
    why: It is part of every Mini-Six check, and the conversion does not override it.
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
    ruling: Roll them after every shot; if all show 1, the weapon is now empty. A ship has one supply of missiles, and each launcher fires one a round. The file may give its dice, as in 2xML (MD:2D6); otherwise the GM does.
    why: The author's list of ships treats missiles so.
  W9:
    point: A missile, its warhead and its launcher each have a Scale.
    ruling: The missile's own counts when it is shot at, and the warhead's for damage. A missile makes no attack roll, so the launcher's is never used.
    why: A missile hits unless something stops it.
  W10:
    point: The finer points of damage.
    ruling: A hit has only the worst severity that it reaches, and one effect. MNV cannot fall below 0D. If the system rolled is not aboard, nothing happens.
    why: Every ship then faces the same odds.
  W11:
    point: Movement and ranges, which are left to the author's Warp Ships rules.
    ruling: Ships move up to their Warp Factor, or half if evading, and then missiles fly straight at their targets. For the rest, use those rules.
    why: That is how they open, and we have seen no more of them.
  W12:
    point: What it costs to fire at several targets in a round.
    ruling: Each target after the first takes 1D from all of the gunner's checks. Each missile that is shot at is a target, and uses up that weapon's shot for the round. A launch needs no check, and is not a target.
    why: Players' summaries give this as Mini-Six's rule for several actions.
  W13:
    point: When a ship says that it is evading.
    ruling: As the round begins, before any roll. It evades for the whole round, and may still fire.
    why: Evading halves its move, so it must be known before ships move.
  W14:
    point: In what order ships act.
    ruling: Each round every pilot rolls Pilot and MNV together. Ships act from the highest roll down, and those that tie roll again.
    why: The conversion gives no order, and these are the dice that it uses for a ship's quickness.
  W15:
    point: Whether a missile can hit in the round of its launch.
    ruling: It cannot. It first flies in the next round, and hits at the end of the round in which it arrives. In a game without movement, that is the round after its launch.
    why: A missile hits unless something stops it, so its target must have a chance to act.
  W16:
    point: How long temporary damage lasts, and whether a temporary structural level counts.
    ruling: It lasts until the end of the next round. A temporary level never destroys a ship, and does not count for victory or surrender. A ship that is fatally damaged for that time can do nothing, but is not abandoned. A lasting level, which is a permanent or a destroyed one, takes the first box that has no lasting mark.
    why: Otherwise a ship could be lost for good to damage that lasts one round.
  W17:
    point: Whether damage counts at once, or when all ships have attacked.
    ruling: At once. A ship's hits are settled before the next ship attacks.
    why: Otherwise acting first would be worth nothing in a fight.
  W18:
    point: What failed sensors or reactors stop in a fight, and what a second hit on a system does.
    ruling: Without sensors a ship cannot launch or jam. Without reactors it cannot move, evade or fire either, but its engineer may still repair. A box that is hit again keeps the worse mark.
    why: It is missiles that need a lock, and the sensor operator who jams.
  W19:
    point: What a Repair check can mend.
    ruling: One temporary or permanent hit on a system, a weapon or MNV. Destroyed parts and structural levels cannot be mended in a fight.
    why: The check is on one system, and even the first structural level needs major work.
  W20:
    point: Who may stop a missile, when and how often, and what becomes of it.
    ruling: Any ship in range may try as it attacks, from the round after the launch. Besides firing, it may jam once a round and start one decoy, even one that it has just launched. Each decoy is rolled for once. Both work on friendly missiles too, and a missile that is jammed or lured is removed.
    why: The conversion speaks of the missiles in range, and not of whose they are or what they chase.
