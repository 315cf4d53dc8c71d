# Where the conversion is silent or says two things. These are our readings, not its rules.
open_points:
  F1: null # the conversion leaves none of these options open
  F15: null # see X22
  X1:
    point: The conversion gives two different rules for PDCs that fire at a ship.
    ruling: Use its table of single points of damage. The other reading fires each PDS as an MKP pack in the near band, which is eight times as deadly. Either way, a PDS that fires at a ship does no point defence that turn.
  X2:
    point: One PDS stands for two PDCs, and some ships have an odd number.
    ruling: The odd gun makes a PDS of its own.
  X3:
    point: A ship can lock on from further away than a missile can fly.
    ruling: Both ranges stand. A missile launched from beyond its flight arrives only if the target closes.
  X4:
    point: How far can a ship without military sensors lock on?
    ruling: No further than its passive sensors reach, whatever the target's stealth.
  X5:
    point: Missiles are said to attack before the step in which point defence fires.
    ruling: Attacks are declared in {step.declare}. Point defence fires in {step.point-defence}, and the roll to miss and the damage come in {step.missiles-hit}.
    why: The conversion's own example has point defence fire first.
  X6:
    point: No point-defence roll is given for single missiles.
    ruling: Standard missiles and pods are shot at as a salvo is, and kills count against all that reach the ship that turn. A heavy missile is picked out singly, with Continuum's roll.
  X7:
    point: The base rules sell missiles only by the salvo.
    ruling: A magazine is paid for by each started six missiles, and a rack holds six. Heavy missiles come only on one-shot racks.
  X8:
    point: EarthCorp's hull rows and sensors are not given.
    ruling: Four rows, or three if the ship file says so, and military sensors.
  X9:
    point: The conversion says what most ships of a faction are like.
    ruling: That is advice. An unusual ship gets a note and is still legal. Stealth on a Belter, or stealth 2 outside EarthCorp, of which it says nothing, gets a warning.
  X10:
    point: A keel gun may have two arcs, but only one class has a price for that.
    ruling: Any gun from class 2 may have it. The second arc adds a quarter of the gun's mass, rounded up. A keel gun's arcs are side by side and include F. A class 1 gun covers every arc.
  X11:
    point: How many heavy missiles can a ship fire in a turn?
    ruling: One for each fire control and two for each advanced one, as long as they last.
  X12:
    point: The crew of a Belter ship that is not a warship is not given.
    ruling: It has a civilian crew factor.
  X13:
    point: Black-market military sensors have no price.
    ruling: They are free, and the check adds a note.
  X14:
    point: Continuum has stealth hulls and stealth fields.
    ruling: The hull is meant, with its price and its loss as hull rows go. Continuum's limit on a stealth 2 ship's own range is not used.
  X15:
    point: From what range does ECM shorten identification?
    ruling: From the reach of the observer's active sensors.
  X16:
    point: The sequence of play loses a missile after one move, but the missile rules give it two.
    ruling: It has two turns of flight.
    why: The conversion's own example has two.
  X17:
    point: The term Belter warship means one thing for hulls and another for sensors.
    ruling: "`warship: true` gives both the stronger hull and the sensors. `sensors: military` gives the sensors alone."
  X18:
    point: May a ship fire through its aft arc?
    ruling: Guns and launchers that cover it may, in a turn without a main-drive burn. PDS always may.
  X19:
    point: Do PDCs need a fire control to shoot at a ship?
    ruling: They do not.
  X20:
    point: Do missiles have arcs?
    ruling: The target must be in the launcher's arc at launch. After that the missile turns freely.
  X21:
    point: Do the marines in breaching pods need quarters?
    ruling: They do not count towards the crew limit.
  X22:
    point: Nothing is said of a tie for initiative, or of several players on a side.
    ruling: Each side rolls one die, and any of its players may roll it. On a tie, roll again.
  X23:
    point: Where is a missile's marker placed, and when has it reached its target?
    ruling: It starts at the ship that launched it, and arrives when what is left of its move can reach the target.
  X24:
    point: May a fire control that guides missiles also aim railguns in that turn?
    ruling: It may.
    why: Continuum counts fire controls step by step, and the two fire in different steps.
  X25:
    point: What becomes of a missile whose target is destroyed before it arrives?
    ruling: It is removed.
  X26:
    point: Does a missile keep the velocity of the ship that launched it?
    ruling: No. Each move is measured from where its marker lies.
  X27:
    point: Large bodies stop missiles, but nothing is said of guns and ships.
    ruling: A planet, moon or asteroid on the line from centre to centre blocks railguns and PDCs. A ship whose move crosses one is lost.
  X28:
    point: Do missiles stay guided if their ship is destroyed in the step in which they hit?
    ruling: They do. Whether a missile is guided is settled as {step.missiles-hit} begins.
    why: Otherwise the side that rolls first would gain by it.
  X29:
    point: Does an ADFC give a PDS a second shot, and may several ships cover one friend?
    ruling: Each PDS fires once a turn, for its own ship or for the friend. Any number of ships may cover the same friend.
  X30:
    point: When does a ship lose the stealth that goes with a hull row?
    ruling: At that row's threshold check.
    why: All ships' fire in a turn counts as simultaneous, so it all meets the same stealth.
  X31:
    point: May a ship see what one weapon does before it aims the next?
    ruling: No. It names the targets of all its weapons before it rolls for any.
