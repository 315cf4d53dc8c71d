checks:
  bad-type:
    level: error
    when: A ship's `type` is not one that the conversion covers.
    mend: Use battleship, cruiser, frigate or destroyer, or add a type in a house-rules file.
  unknown-missile:
    level: error
    when: The letter under `missiles` is not in the table of missile types.
    mend: Copy the letter from the Leviathan record sheet. For a ship with no missiles, leave the key out.
  unknown-spinal:
    level: error
    when: The letter under `spinal` is not in the table of spinal mounts.
    mend: Copy the letter from the Leviathan record sheet. For a ship with no spinal mount, leave the key out.
  armour-facings:
    level: error
    when: A ship's `armour` leaves out one of the six facings, or names something else.
    mend: Give a figure for each of F, FS, AS, A, AP and FP, with 0 for a bare facing.
  bad-arcs:
    when: A bay's arc is not one of the conversion's four.
    mend: Use F, P, S or A. P covers both port arcs, and S both starboard arcs.
  bay-damage:
    level: error
    when: A bay's `damage` does not have one figure for each range band, or every figure is 0.
    mend: Copy one bay's damage at each range that the message lists, with 0 where it cannot reach.
  bay-damage-rises:
    level: warning
    when: A bay does more damage at one range than at the range before it.
    mend: Look for a slip in copying. The shortest range comes first.
  uneven-broadsides:
    level: warning
    when: The port and starboard bays do not add up to the same dice in every band.
    mend: Look for a missing bay or a wrong count. A ship that really is lopsided prints as it stands.
