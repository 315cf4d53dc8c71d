checks:
  not-converted:
    level: warning
    when: A weapon or a craft has no rules in Gothic Thrust, or some of a profile cannot be read. The rest of the ship is converted, and its sheet lists what was left out.
    mend: Correct the spelling, give the weapon a `kind` to play it as, or add it in a house-rules file. Otherwise agree on it at the table.
  approximation:
    level: note
    when: Something in a profile is played as the nearest thing that Gothic Thrust has. The sheet says so too.
    mend: Nothing needs mending. The message names the ruling, which `shipsheet explain` gives in full.
  other-fleet:
    level: note
    when: The faction is not Imperial, Chaos, Ork or Eldar, the fleets that Gothic Thrust was written for.
    mend: Nothing needs mending, unless the faction is misspelt. Expect some of its weapons not to be converted.
  default-option:
    level: note
    when: A ship in a BattleScribe catalogue has a choice to make, and its usual option was taken.
    mend: For another option, print a roster, or import the ship and swap the lines that its comments offer.
  not-a-fleet:
    level: error
    when: A BattleScribe file is for another game, is not a catalogue or a roster, or holds no ship.
    mend: Name a .cat, .catz, .ros or .rosz file for Battlefleet Gothic.
  missing-game-system:
    level: error
    when: A BattleScribe catalogue has links to the game system file, and that file is not beside it.
    mend: Copy the Battlefleet Gothic .gst or .gstz file into the catalogue's folder.
  unsettled-modifier:
    level: note
    when: A BattleScribe catalogue changes one of the ship's figures only in some fleets. The figure is left as it is.
    mend: Print a roster, in which the change is settled, or import the ship and change the figure.
  not-understood:
    level: warning
    when: A BattleScribe file has a modifier, a condition, an attribute or an element that bears on a ship and that shipsheet does not know. It is not applied.
    mend: Compare the sheet with what your list builder shows. Print a roster, in which modifiers are settled, or import the ship and change the figure.
  which-faction:
    level: warning
    when: A ship in a BattleScribe file may be of another faction than its catalogue, as a rapid strike vessel may be the Navy's or the Space Marines'. It is read as the catalogue's.
    mend: Nothing, if that is right. Otherwise import the ship and change its `faction`, which sets its boarding modifier.
  stacked-option:
    level: warning
    when: A roster takes a weapon several times, and does not say whether its strength is that of each or of them all.
    mend: Put the roster's catalogue in the same folder, or import the ship and change the strength.
  other-edition:
    level: note
    when: A BattleScribe file is for another edition of the game, whose profiles have the same form.
    mend: Nothing, if the sheets look right. That edition's own rules are not converted.
  broken-link:
    level: warning
    when: A link in a BattleScribe catalogue leads nowhere, leads to a catalogue that is not in its folder, or leads back to itself. What it stands for may be missing.
    mend: Fetch the catalogue and the game system file again, so that they match, or print a roster, which has no links.
