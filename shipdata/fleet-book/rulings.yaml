# Beside those of continuum. These are our readings, not the books' rules.
open_points:
  D1: null # every hull has four rows
  F2: null
  F8:
    point: Human ships have one layer of armour, and Phalon ships a shell of several.
    ruling: A ship with a pulser, a plasma bolt launcher or a vapour shroud counts as Phalon, and may have layers at Continuum's prices. On any other they are an error.
  F9:
    point: The Fleet Books give submunitions and needle beams one arc. Ship builders that follow Continuum can only write them with more.
    ruling: A submunition pack with three arcs, or a needle beam with two, has the book's price and gets a warning.
  F10:
    point: We could confirm only the first three steps of the Fleet Book turn, and had to take other rules of play from Continuum.
    ruling: The card gives the other steps, and the roll to repair, as players' reference sheets quote them. Where we know of no difference, it follows Continuum.
  F25: null # there is no boarding
  F26:
    point: Threshold checks follow each attack. What is one attack?
    ruling: All the missiles, bolts and fighters that hit a ship in a turn are one. So is all of one ship's fire at one target.
  F28:
    needs: [superior-sensors]
    point: The Fleet Books give no price for sensors, yet some published ships carry superior ones.
    ruling: They keep More Thrust's price, a mass of 2 and 30 points, and work as in Continuum. We know of no such use of enhanced sensors, so those are not allowed.
