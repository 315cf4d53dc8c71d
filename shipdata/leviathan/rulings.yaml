# The conversion leaves these points open. The answers are ours, not its author's.
open_points:
  L1:
    point: How is armour rounded once it has been divided?
    ruling: Each facing goes to the nearest whole box, and a half goes up. So 84 gives 8, 85 gives 9 and 4 gives none.
    why: Full Thrust rounds that way, and the conversion asks for rounding up only with dice.
  L2:
    point: Which range bands do a bay's four damage figures become?
    ruling: The first four bands, in order. A bay reaches no further, and a range on a band's limit is in the nearer band.
    why: That makes a hex an inch, and matches the way that the conversion writes a bay's dice.
  L3:
    point: Are several like bays rounded together or one by one?
    ruling: One by one. `damage` is that of a single bay, and `count` multiplies its dice. Its rating is its dice in the first band, over the last band in which it has any.
    why: Every bay picks its own target and takes its own threshold check.
  L4:
    point: How many boxes has an average hull?
    ruling: Three tenths of the mass, in four rows, with crew and their stars as in the Fleet Books.
    why: The Fleet Books use the word for that share.
  L5:
    point: What becomes of craft that do not fill a die?
    ruling: They make one more die. A die plays as one Full Thrust fighter. Dice form full squadrons and then one short one, and small craft never join fighters.
    why: Bay dice round up too, and no craft should vanish.
  L6:
    point: What is counted when a ship launches or lands a share of its craft?
    ruling: Dice, of fighters and small craft together, with the share rounded up. A squadron that is larger than the share takes several turns in a row to launch or land. Meanwhile it counts as aboard, so it neither moves nor fights.
    why: The conversion treats small craft as fighters.
  L7:
    point: What does a level-3 screen do, and which weapons meet one?
    ruling: Only a 6 scores. It does 1 damage and is rolled again. A lost CIC worsens the fire of bays and nothing else.
    why: The conversion says only that a 6 hits. Project Continuum stops rerolls at that level, but the conversion is not built on it.
  L8:
    point: How do screens apply to a bay's rerolls?
    ruling: Every reroll, however many there are, reads the same line as the first die. Damage from rerolls still passes through armour.
    why: Screens are all that the conversion changes about rerolls.
  L9:
    point: When does a hulk roll to detonate?
    ruling: In {step.damage}, when damage takes effect. It rolls once in the turn in which its last hull box goes. In later turns it rolls once for each ship, salvo or squadron that attacked it. Each roll adds all of its overdamage so far. A natural 1 or 2 beats any total, and ends the rolling for good.
    why: If the total came first, a badly shot hulk could never be safe.
  L10:
    point: How is a blast measured, and what does it hit?
    ruling: Distance is rounded down to whole inches, and no die falls below 0. Screens do nothing and armour is lost first. One roll strikes the facing nearest the wreck and the facing on each side of it. A reactor's blast is the same.
    why: Half of any hull is turned towards the wreck.
  L11:
    point: What is left unsaid about missiles?
    ruling: A ship has one launcher and one magazine, and fires one salvo a turn. The circle is centred on the chosen point, and a ship is hit on the facing towards that point, or towards the firer if the point is on its centre. No damage die falls below 0, and each splits between armour and hull as a Fleet Book salvo missile's does. A squadron's losses come from the total damage, and round up.
    why: The Fleet Book rules stand wherever the conversion does not change them.
  L12:
    point: Where does a spinal mount's odd point of damage go, and do screens count?
    ruling: It goes on armour. Screens do nothing.
    why: Both are true of the pulse torpedo that it is modelled on.
  L13:
    point: What needs power, and what happens without it?
    ruling: Fore and aft bays, missiles and PDAFs need none. Screens without power are level 0. Each block given to thrust adds thruster points as well as main drive. Power icons and bridges take threshold checks as core systems.
    why: The conversion names five things that draw power, and no others.
  L14:
    point: How many dice does a bay roll at fighters or missiles?
    ruling: One, whatever its rating, and only at those attacking its own ship. It fires at nothing else that turn.
    why: The conversion gives bays the class-1 battery's fire, which covers both and gets no more.
  L15:
    point: What does a ship cost, must its systems fit its mass, and what is a misjump?
    ruling: Sheets show no points, and no Full Thrust design check is made. For a misjump, use Leviathan's own rules. Without them, a ship may not make a jump that would be one.
    why: The conversion gives none of these.
  L16:
    point: In what order does a turn go after fighters first move?
    ruling: The card follows Project Continuum, with missiles placed after ships move and all damage held until the turn's end.
    why: The conversion calls for the Fleet Book rules, and we could confirm only the first three steps of their sequence.
  L17:
    point: How do fighters fight?
    ruling: As Project Continuum's standard fighters do, and small craft as its attack fighters, with the conversion's moves and range.
    why: The conversion calls for the Earthforce Sourcebook's rules, which we have not seen. Use them instead if you have the book.
  L18:
    point: May a ship fire through its aft arc?
    ruling: Yes. Aft bays and missiles fire there as they do anywhere else.
    why: Project Continuum forbids it, but Leviathan ships have aft bays and the conversion's missiles fire all round.
  L19:
    point: How are odd bay ratings, other sizes of squadron, and one armour figure written?
    ruling: A bay may give `dice`, a list by band of up to twelve figures, in place of `damage`. `squadron` sets the dice in a fighter squadron. One figure for `armour` is for every facing.
    why: The conversion allows the first two, and players write the third.
  L20:
    point: May fighters that were engaged go on to attack a ship?
    ruling: No. A squadron that dogfights, or that a fighter screen engages, attacks no ship that turn.
    why: The Full Thrust FAQ gives this as the Earthforce Sourcebook's rule.
  L21:
    point: Who wins a tie for initiative?
    ruling: Nobody. Each side rolls its one die again.
  L22:
    point: May a ship that launches or lands craft use its thrusters?
    ruling: No. It only drifts, and does not turn, push or roll.
    why: The conversion forbids thrust, and pays for turns and pushes with thrust too.
  L23:
    point: Whom does a point-defence kill protect, when a salvo attacks everything in its circle?
    ruling: Every ship and squadron in the circle. Each takes all the kills on that salvo off the number of missiles that hit it.
    why: A PDAF may fire at any missile, whoever it is attacking, and a missile that is shot down hits nobody.
  L24:
    point: What does a roll swap?
    ruling: The port and starboard bays, and the port and starboard armour. Power goes to the bays as they are printed on the sheet, whichever way they now point.
    why: The whole hull turns over.
  L25:
    point: Where is point defence measured to, and what does a bay need to join in?
    ruling: To the squadron, or to the point that the salvo is aimed at. A bay needs the squadron, or the ship that fired the salvo, in its arc. A side bay needs its broadside's power.
    why: A salvo has no other place on the table. A bay is the same weapon whatever it fires at.
  L26:
    point: How do squadrons turn, when do they name targets, may they refuse a dogfight, and does a hit on small craft last?
    ruling: A squadron moves in any direction and ends facing any way. It names its target once all second moves are made. It cannot refuse a dogfight, and fires back whichever way it faces. A hit on small craft lasts for the battle, and the next goes on the same die.
    why: These are the simplest rules that need no other book.
  L27:
    point: How do craft launch and land, and are fighter screens used?
    ruling: Launches and landings are written in the ship's orders. A squadron launches when fighters first move, starting at the ship, with its whole move. It lands by ending its second move touching the ship. Fighter screens are left out.
    why: The conversion leaves these to the Earthforce Sourcebook, which we have not seen. Use its rules instead if you have it.
  L28:
    point: What rolls in a threshold check, and what does mending a drive or a bridge do?
    ruling: Each icon rolls once, so salvoes, craft and life support's boxes have no roll of their own. Salvoes are lost with their magazine. A repair undoes one failure of a drive. Mending either bridge ends the drift, unless the ship was out of control for good.
    why: A ship needs only one bridge.
  L29:
    point: What can a hulk do?
    ruling: It drifts at its last course and speed. It has no power, and cannot fire, launch, land craft or repair. Its squadrons in flight fight on.
    why: The conversion says only that it may be shot, and may explode.
