# Where the Fleet Books differ from the card of continuum.
card:
  sequence:
    steps:
      - "**Orders**, in secret."
      - "**Initiative.** A D6 each; the higher wins."
      - "**Fighters move**, a group at a time, loser first. Groups that have just launched go before the others."
      - "**Launch missiles.**"
      - "**Ships move**, all together."
      - "**Declare** missile and fighter attacks."
      - "**Point defence.** Declare it all, then roll."
      - "**Missiles and fighters attack.**"
      - "**Ships fire**, a ship at a time, winner first."
      - "**End of the turn.** Make repairs."
    points:
      - The order from step 4 on is our reading (F10).
      - Fire is **not simultaneous**. Damage and threshold checks follow each attack.
  basics:
    points:
      - Measure from centre to centre. A range on a band's limit is in the nearer band.
      - Dice are D6. Only a natural 6 rolls again, and only where a rule says so. Modifiers never take a die off its faces.
      - Where we could not check the Fleet Books' own text, this card follows Project Continuum (our ruling F10).
  cinematic-movement:
    points:
      - "**At most {turning_share} the thrust** goes on turning, rounded down; an advanced drive may use it all. The weakest drive may turn a point."
      - Velocity changes first, and the ship moves all of it. It is never negative.
      - "**Roll** costs {orders.roll_costs} of the turning thrust. Port and starboard arcs swap until the ship rolls back."
      - With no order, or an impossible one, it goes straight on.
  arcs:
    points:
      - A weapon fires once a turn, at one target in its arcs. Point defence uses up that shot.
      - Each **fire control** serves {items.fire-control.adds.fire-controls} target. Launching missiles needs one; point defence does not.
      - "Only point defence fires through **A**. Option: any weapon may, in a turn without main-drive thrust."
  armour:
    points:
      - Lost armour causes no threshold check.
      - "**§** Screens work on it, up to level {useful_levels.screen}; a blast loses one from each die for each level."
      - "**c** is as many dice as the class in the first band, and one fewer in each further band."
  k-gun-damage: {points: [Hits are AP.]}
  pds-at-ships: null
  point-defence:
    table: [[Each gun, At salvos and fighters], ["{point_defence_rows}"]]
    points:
      - Share it all out before any die is rolled. Spare kills are lost.
      - A ship fires only at what attacks it, but each **ADFC** lets it cover a friend within {adfc_range}, though not with beam-1s.
  stealth: null
  thresholds:
    points:
      - "**Several rows in one attack:** check once, for the last, and add {extra_row_adds} to the die for each other row."
      - Every icon rolls, and so does each magazine. A failed magazine or rack loses its missiles.
      - The **drive's** first failure halves thrust and thrusters, rounded down. Its second stops both.
  damage-control:
    points:
      - You have a party for each **crew star** not crossed off.
      - Put up to {parties_on_a_repair} on a failed system, and roll one die. It is repaired on **{repair_rolls}**.
      - Missiles lost with their magazine or rack cannot be repaired.
  boarding: null
  sensors: null
