checks:
  bad-size:
    level: error
    when: The size is not one that has a Scale. Quantum's size ??? has none.
    mend: Use a size that the message lists, or add one under `sizes` in a house-rules file.
  bad-armor:
    level: error
    when: The armour is not one of Quantum's grades.
    mend: Use a grade that the message lists.
  bad-agility:
    level: error
    when: The agility is not a whole number that the conversion's table covers.
    mend: Use a figure in the range that the message gives.
  unknown-weapon:
    level: error
    when: A weapon's code is not in the table of weapons.
    mend: Write a code, with any count before it, as in PP or 3xEB. `shipsheet cards warp-ships` lists them.
  unknown-missile:
    level: error
    when: A missile's id is not in the table of missiles.
    mend: Name each kind that the ship carries, with no count. Depletion dice say when they run out.
  weapon-tech-level:
    level: error
    when: A weapon needs a higher tech level than the ship has.
    mend: Raise `tech_level`, or fit another weapon.
  no-launcher:
    level: error
    when: The ship carries missiles but has nothing to launch them.
    mend: Add ML to `weapons`, or take the missiles off.
  no-missiles:
    level: warning
    when: The ship has a launcher but no missiles.
    mend: List some under `missiles`, or take the launcher off.
  no-damage-rule:
    level: warning
    when: The ship has a weapon, such as the grav beam, for which the rules give no damage.
    mend: Agree its effect with the GM, or give it `damage` in a house-rules file.
