# D: where the rulebook, its summary tables and the ship-building programs disagree. We follow the
# rulebook's text first, then its tables, then the programs. F: where they are silent.
# These are our readings, not the game's rules. Rule sets that extend this one inherit them,
# but for those whose `needs` they ban: items, groups, tallies, or variants such as k-gun-short.
open_points:
  D1:
    point: A hull of three rows with fewer than four boxes counts as one of four rows in the rulebook. ftLibShip sells it at the dearer price.
    ruling: It is legal at the dearer price, as published scouts have it. A note says that four rows would cost less.
  D2:
    needs: [streamlining]
    point: Continuum's text charges for streamlining, while its summary table and ftLibShip give it free.
    ruling: It costs two points a mass.
  D3:
    needs: [flawed-design]
    point: The total of a flawed design is rounded to the nearest point by some programs, and up by ftLibShip, which also lets it have three rows.
    ruling: Round to the nearest, after all else is added up. It cannot have three rows.
  D4:
    point: Is the least number of hull boxes rounded? ftLibShip leaves it unrounded, so that mass 24 needs three.
    ruling: It is rounded to the nearest, so mass 24 needs two.
  D5:
    point: On a thin hull, two crew stars can fall in one box. Programs stack them, or lose one.
    ruling: The extra stars go in the last boxes that have none, as the game's author has advised.
  D6:
    needs: [screen, advanced-screen]
    point: The Fleet Books make a screen weigh at least 3 a level. Continuum has no such floor, but ftLibShip always applies it.
    ruling: The floor holds in fleet-book, and not in continuum.
  D7:
    needs: [screen, advanced-screen, stealth-field]
    point: A second level of screen or stealth field can be rounded with the first, or on its own as ftLibShip does.
    ruling: All the levels are one share of the ship, rounded once. At mass 110, screen 2 weighs 11, not 12.
  D8:
    needs: [area-screen, advanced-area-screen]
    point: The least mass of an area screen is 15 a level in the rulebook (20 if advanced), and 3 in ftLibShip.
    ruling: Follow the rulebook, and round each level on its own.
  D9:
    needs: [gravitic-gun]
    point: Continuum's text has a class 4 gravitic gun, and its summary table stops at class 3.
    ruling: Class 4 can be built.
  D10:
    needs: [phaser]
    point: On a ship with advanced fire control, does a phaser still cost its 2 extra points?
    ruling: No. It costs six points a mass, and nothing more.
  D11:
    needs: [k-gun-short, gatling, twin-particle-array]
    point: Short K-1s, and broadside gatlings and particle arrays, have half a mass. Sources round them in several ways.
    ruling: The halves are kept exactly, and an odd one of a pair gets a warning.
  D12:
    needs: [pulse-torpedo-short]
    point: One program makes a short pulse torpedo with three arcs weigh 4.
    ruling: It weighs 3, as in the rulebook.
  D13:
    needs: [spinal-mass]
    point: One program makes a large spinal weapon weigh 24.
    ruling: It weighs 32, as in the rulebook.
  D14:
    needs: [turret]
    point: ftLibShip prices a turret with one arc, which the rulebook does not have.
    ruling: A turret has two arcs or more.
  D15:
    needs: [salvo-rack-two-stage]
    point: A two-stage salvo rack costs 24 in the rulebook, and 18 in ftLibShip.
    ruling: It costs 24.
  D16:
    needs: [rocket-pod]
    point: The rulebook does not say how many arcs a rocket pod has, and programs give it one or three.
    ruling: Three, as other missiles have.
  D17:
    needs: [fighter-rack]
    point: A fighter rack costs 6 in Continuum's text, and 18 in its summary table and in ftLibShip.
    ruling: It costs 6.
  D18:
    needs: [fighters-light-interceptor]
    point: One program charges 24 for light interceptors.
    ruling: They cost 18, as in the rulebook.
  D19:
    needs: [gunboats]
    point: Is the price of gunboat ECM for each boat, or for the squadron as ftLibShip has it?
    ruling: For each boat.
  D20:
    needs: [craft]
    point: Programs differ over the full combat points value. ftLibShip leaves out gunboats and catapults, and gives multi-role fighters 126.
    ruling: Gunboats and catapults count at their points, and multi-role fighters at 60. `cpv` is the rulebook's simple value, and `cpv_full` this one.
  D21:
    point: ftLibShip refuses a mass under 5 or over 300. Continuum allows less, and only advises against more.
    ruling: Any mass can be built, with a warning over 300 where Continuum's advice holds.
  D22:
    point: Programs treat unused mass as an error, as a note, or as nothing.
    ruling: It is a warning.
  D23:
    needs: [nova-cannon, wave-gun]
    point: Do the nova cannon and the wave gun count towards the limit on spinal weapons? ftLibShip counts them.
    ruling: They do not.
  F1:
    point: Some rules are optional, and change prices, sheets or odds.
    ruling: Each has a switch. Ships move cinematically, beams roll their sixes again, and the other options are off.
  F2:
    point: The rulebook gives threshold rolls for three hull rows, and hulls may have six.
    ruling: Each further row is one worse again.
  F3:
    point: In vector movement, how are thruster points rounded, and what does a roll cost?
    ruling: Round down, but a working drive has at least one. A roll costs one.
  F4:
    needs: [flawed-design]
    point: On a capital ship, the flaw of a flawed design is said to be protected.
    ruling: It fails a threshold check only on a higher roll than other systems. The sheet says how it checks.
  F5:
    needs: [advanced-screens]
    point: An advanced screen lowers the number that a K-gun needs to double, and a 6 never doubles anyway.
    ruling: Take the level from the gun's class. So one level does not hinder a K-6.
  F6:
    needs: [gunboats]
    point: The rules give the room that a gunboat takes in a bay only for those with FTL.
    ruling: Any gunboat counts as mass 4 there, and a bay weighs half as much again as what it holds.
  F7:
    needs: [tug-drive]
    point: ftLibShip charges more for a tug drive on a ship with advanced FTL, and no other source does.
    ruling: A tug drive always costs two points a mass.
  F11:
    needs: [spinal-mass]
    point: Continuum gives two lengths for a medium spinal weapon, and its example halves the damage of a singularity.
    ruling: Follow the text of the rule, not the summary table or the example.
  F12:
    needs: [minelayer, rocket-pod, craft]
    point: For some small weapons we could not confirm how screens and stealth apply.
    ruling: Mines roll ordinary beam dice. Rockets count as missiles against advanced screens, and fighters' torpedoes ignore screens. Stealth shortens the bands of gunboats, but not the reach of fighters, mines or blasts.
  F13:
    needs: [fighters]
    point: May a light fighter group have FTL? ftLibShip drops that modification from one, and does not charge for it.
    ruling: It may, at the usual price. The rulebook bars only heavy, long-range and torpedo groups.
  F14:
    needs: [core-systems]
    point: The core systems (bridge, life support and power core) are an optional rule.
    ruling: Every ship has them, unless the switch takes them off its sheet and its cards. They are free, so no price changes.
  F15:
    point: Nothing is said of a tie for initiative.
    ruling: Roll again.
  F16:
    point: A drive can fail twice. How much of it does one repair mend?
    ruling: One failure. A stopped drive takes two repairs to reach full thrust.
  F17:
    needs: [fighters]
    point: We could not confirm how a fighter group turns, lands, evades or fires at missiles, or what a failed hangar does.
    ruling: It moves any distance up to its limit, and ends facing any way. It says that it evades when attacks are declared, which does not stop point defence. Fire at missiles is its attack, at the same range and cost, and comes before point defence. It lands by moving to touch its carrier, and regains its endurance and any single shot. A failed hangar cannot launch or recover until it is repaired. Half of the working hangars, rounded up, may recover.
  F18:
    needs: [pulser]
    point: Pulsers are set before the battle. Must all on a ship be alike?
    ruling: No. Each is set by itself, and stays so for the game.
  F19:
    needs: [plasma-bolt-launcher]
    point: Who may fire at a plasma bolt, and from how far?
    ruling: Any ship or fighter group within the range of its marker, in the point defence step.
  F20:
    needs: [pulser] # the shroud is its fellow, which only fleet-book and house rules allow
    point: When is a vapour shroud turned on, and which weapons are energy weapons?
    ruling: It is written in the orders, and lasts for that turn. It counts against all that a screen does.
  F21:
    needs: [needle-beam]
    point: Does armour stop a needle beam, and does one hit destroy a whole drive?
    ruling: Armour never saves the system. It takes the point of damage in continuum, but not in fleet-book. A drive suffers one failure.
  F22:
    needs: [emp]
    point: When are the checks for EMP hits rolled, may several fall on one system, and can it be repaired?
    ruling: They are rolled with the turn's last threshold checks. Several may fall on one system, which is repaired as usual.
  F23:
    needs: [k-gun-flak]
    point: The rule for flak does not say when it is rolled, or what path a placed missile takes.
    ruling: It is the gun's shot for the turn, is placed in its arc, and is rolled before other point defence. Missiles and rockets fly straight from their ship to their marker or target. The −1 counts against heavy missiles too.
  F24:
    needs: [scattergun]
    point: How near must a friend be for a scattergun to cover it?
    ruling: As near as for an ADFC.
  F25:
    point: Boarders make no threshold check on the turn they land, but the later checks are not described.
    ruling: Whenever the ship checks in a later turn, roll for each boarding unit as for a system. It dies if it fails.
  F27:
    needs: [armour]
    point: Does a layer of armour with no circles left still count against weapons that go deeper?
    ruling: Not if it was empty when the attack began.
