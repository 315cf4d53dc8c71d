# Where the conversion is silent, these are this project's readings. They are not its authors' rules.
open_points:
  G1:
    point: How a half or two thirds of a firepower is rounded.
    ruling: Once, at the end, with halves going up and never below one. Firepower 0 gives no weapon. All other rounding sends halves up too.
    why: Full Thrust rounds so, and a small gun should not disappear.
  G2:
    point: Whether like weapons are added together before rounding.
    ruling: Each line of the profile is converted alone, so two lines of firepower 5 give three batteries each.
    why: Criticals strike one mount at a time, and each group on the sheet can be traced to its line.
  G3:
    point: How centimetres become mu.
    ruling: Multiply by 0.8, so that 30 cm is 24 mu. A target exactly at the end of a band is inside it.
    why: The conversion's torpedo speed and its Eldar moves both stand in that ratio to the originals.
  G4:
    point: A strength that is given as dice.
    ruling: Take the exact average, apply the weapon's share, and only then round. Torpedoes and bays are treated alike.
    why: The conversion averages Ork gunz, and a printed sheet cannot change from turn to turn.
  G5:
    point: How many heavy gunz a firepower gives.
    ruling: Half as many, like other gunz.
    why: No other figure is given. They come out weaker than gunz at close range, so one for each point is a fair house rule.
  G6:
    point: Which ships get two thirds of their firepower as batteries.
    ruling: Every ship of an Eldar faction, and any other with holofields or a shadowfield. It is in place of the half and for batteries alone.
    why: The conversion says "the Eldar", and the profile shows them in a mixed fleet.
  G7:
    point: How four fire arcs become six.
    ruling: Front is F, left is FP and AP, right is FS and AS, and rear is A. A weapon with no arc takes it from port, starboard, prow or aft in its name. Whether a ship may fire aft is for the players to agree.
    why: A front of 60° and two broadsides of 120° leave one arc astern.
  G8:
    point: Which mount a weapon is on, for criticals.
    ruling: The one in its name. Failing that, a weapon that fires only left, right, ahead or astern is port, starboard, prow or aft, and any other is dorsal.
    why: Arcs alone mislead, since many prow weapons fire to three sides.
  G9:
    point: A speed that five does not divide, or none.
    ruling: Thrust is rounded. A speed of none or 0 is thrust 0.
    why: Stations stay where they are.
  G10:
    point: Eldar ships whose three speeds differ from 10/20/30 cm.
    ruling: Any three-part speed means Eldar movement, with the same limits for each leg, no thrust and no turn limit. Other speeds are reported.
    why: The conversion has one set of limits. Scaling each ship's own speeds (sunward, away, across) is a fair house rule.
  G11:
    point: Dark Eldar, with one speed and a shadowfield.
    ruling: They move by thrust, and the shadowfield is played as holofields. It is reported.
    why: The conversion leaves them out, and the two fields do the same job in Battlefleet Gothic.
  G12:
    point: Types other than battleship, cruiser and escort.
    ruling: Every kind of cruiser or kroozer is a cruiser. A defence turns as a battleship and an unknown type as a cruiser, and both are reported. Only the profile's type counts.
    why: Each takes the class nearest to it.
  G13:
    point: The profile's turns, and Full Thrust's limit of half the thrust.
    ruling: Neither applies. A ship may turn by its class's limit, or by its thrust if that is less.
    why: The conversion goes by class, and lets an escort turn by more than half its thrust.
  G14:
    point: An escort's hull.
    ruling: Three boxes a hit as for any ship, in three rows of one. It checks after the first two, and the third destroys it.
    why: Only capital ships are covered. This way one lance hit on the hull still ends an escort.
  G15:
    point: A hull that does not fill four equal rows.
    ruling: The upper rows take the spare boxes.
    why: Full Thrust sheets are drawn so.
  G16:
    point: Crew factors, which Full Thrust takes from a mass that these ships lack.
    ruling: One for each hit of the profile, starred in every third hull box.
    why: The stars left then equal the hits left, which is the boarding value in Battlefleet Gothic.
  G17:
    point: Armour that differs by facing.
    ruling: It is kept. Front armour faces an attacker in F, rear armour one in A, and side armour the rest. A figure with no label covers what is not named. A torpedo strikes the facing that it comes from.
    why: The armoured prow is much of an Imperial ship's character.
  G18:
    point: Which ships have armour boxes.
    ruling: None, unless you give `armour_boxes`.
    why: The conversion names no ships, and a profile has no such figure.
  G19:
    point: Shields that are not a number, and what diamonds stop.
    ruling: A blank or a dash is no shields. Other text, such as a save, is no shields and is reported. Each shield is one system in a threshold check. If it fails, its diamonds last until the turn ends. Diamonds stop gunz and pulsars too.
    why: A save of 4+ is not four shields.
  G20:
    point: How holofields work in detail.
    ruling: Battery and gunz dice meet armour 5+, or the ship's own if better, and there is no save. Each lance or pulsar hit, torpedo, nova shot and scoring fighter die gets one save; a fighter's covers its rerolls too. A fighter's die and a torpedo's attack roll are against the profile's armour. Boarding allows no save.
    why: It is the simplest reading of the conversion.
  G21:
    point: Launch bays of odd strength.
    ruling: Add the whole ship's strength together, then halve it and round.
    why: Rounding each side would double a light carrier's wing.
  G22:
    point: What a bay holds.
    ruling: One group, of any type that the profile lists, chosen by the player. Craft with no rules are reported, and their bays are counted all the same.
    why: A bay in Battlefleet Gothic can launch any of its craft.
  G23:
    point: How torpedoes work in detail.
    ruling: All have one speed, and none is reloaded. The conversion launches through F; a launcher that has another arc keeps it. The Eldar figures are for Eldar torpedoes, not Eldar targets. Each of the target's turrets has one try. The attack roll must equal or beat the armour.
    why: Hulks and roks launch to the side, and Eldar ships have no turrets for the clause to mean.
  G24:
    point: How a nova cannon works in detail.
    ruling: One cannon for each point of strength. Each turret rolls one die, and a 6 takes away one of the two damage dice. The template is 4 mu across.
    why: That is why two sixes stop the shot. The original template is 5 cm.
  G25:
    point: Weapons that have no conversion, and values that cannot be read.
    ruling: They are listed as not converted, just as written, and the rest of the ship is printed. Unreadable hits fall back on the number after the type, or 1; other values count as none.
    why: Nobody should find out in mid-game that a main gun is missing.
  G26:
    point: Weapons that are nearly a known one, and words after a number.
    ruling: A phantom lance is played as a lance. A number with words after it is used, and the words are reported.
    why: It is near enough to play, so long as the players know.
  G27:
    point: Special rules, upgrades and leadership.
    ruling: They are listed by name and not converted. If one has changed a value in the profile, the changed value is converted.
    why: The conversion has nothing like them.
  G28:
    point: Points, mass, fire controls and FTL drives.
    ruling: The sheet shows the Battlefleet Gothic points, marked BFG. There is no mass, fire control or FTL drive, and no design check.
    why: These ships are not Full Thrust designs, and were never meant to be.
  G29:
    point: Fleets that the conversion does not name.
    ruling: Whatever can be read is converted as for an Imperial ship, and the fleet is reported.
    why: It covers Imperial, Chaos, Ork and Eldar ships, and Space Marines only when boarding.
  G30:
    point: How far rerolls go.
    ruling: Every 6 rolls again. Shields can stop only the damage of the first roll. Rerolls against Eldar fighters stay on the Eldar line.
    why: Full Thrust puts no limit on rerolls.
  G31:
    point: A tied boarding roll, which does damage in the text and goes on in the table.
    ruling: Both. Each ship takes the damage, neither takes a critical, and the fight goes on next turn.
    why: The two do not contradict each other.
  G32:
    point: Which boarding modifiers add together.
    ruling: At most one for the enemy's threshold checks, counted as hull rows lost, one for the fleet, and one for boarding value, each the best that applies.
    why: They are three ladders, not one list.
  G33:
    point: How many hit-and-run rolls are made.
    ruling: One for each assault boat group that has a boat left, and one for each boarding torpedo that gets through, in place of its damage.
    why: Battlefleet Gothic rolls once for each marker.
  G34:
    point: What the criticals mean.
    ruling: Half is rounded up. An Eldar keel or prow result stops all weapons there, a turn limit is in clock points for each leg, and lost distance comes off every direction. Guns are all weapons but torpedoes, and no result affects a bay. Damaged thrust is a drive hit. A ship that has thrust uses the first table, even if it is Eldar.
    why: The table gives only a few words for each.
  G35:
    point: The order of a turn, threshold checks and repairs, which are left to Full Thrust.
    ruling: The card's order follows the Fleet Books, with nova cannon and torpedoes before ships move. Each side rolls one die for initiative, and again on a tie. Damage and checks follow each attack. Every symbol on the sheet is one system, holofields included, but torpedoes and craft take no check. Crew stars repair systems and criticals as damage control parties.
    why: Two players should need nothing but the card and their sheets.
  G36:
    point: Fighters' moves and attacks, which are left to Full Thrust.
    ruling: They move, attack and spend endurance as Full Thrust fighters do, so a spent group cannot attack and kills only on a 6 in a dogfight. Against a ship each rolls one battery die on the line for the ship's own armour on that side, holofields or not. Bombers take the attack fighter's modifiers from Project Continuum, which apply to first rolls and not to rerolls.
    why: The armour lines are the same as Full Thrust's lines for screens, which fighters use.
  G37:
    point: Which way an Eldar ship faces after its second leg.
    ruling: Along that leg. Its counter faces the same way.
    why: It faces along its first leg too.
  G38:
    point: When an Eldar ship may launch, since it has no thrust to leave unused.
    ruling: It may launch or recover craft in any turn, however far it moves. Craft and torpedoes leave from where the model stands and faces before its first leg.
    why: Only thrust forbids a launch, and every ship launches before ships move.
  G39:
    point: Whether torpedoes attack friends.
    ruling: They attack any ship but the one that launched them, and try ships in the order that they pass them.
    why: The conversion sets them off at a ship, and does not say an enemy.
  G40:
    point: Whether a turret may fire at more than one kind of attack in a turn.
    ruling: It may not. It fires once, at one group of fighters, one torpedo or one nova shot.
    why: A turret is a Full Thrust PDS, which fires once a turn.
  G41:
    point: How dogfights and escorts work.
    ruling: A group that is attacked by another fires back, and neither attacks a ship that turn. An escort is declared when fighters pick targets, must be within attack range of its charge, and serves for that turn.
    why: The conversion names both, and gives neither a time or a distance.
  G42:
    point: How craft land, and what a lost bay or carrier does to them.
    ruling: A group lands by ending either move touching its ship. It gets all its endurance back but no craft, and may launch in the next turn. A failed bay cannot launch or recover until it is mended. Groups aboard are lost with their ship, and those in flight fight on.
    why: The conversion says only how many may be recovered.
  G43:
    point: Who boards first, how often, and whether a tie holds the ships together.
    ruling: Sides take turns by ship, with the winner of the initiative first. A ship may start one action a turn, and each action is between two ships. A tie holds neither ship, and is fought on only if they are in reach in the next turn.
    why: The conversion describes one ship against one, and nothing in it stops a ship moving.
  G44:
    point: Whether a ship may split its fire, and what counts as one attack.
    ruling: Each weapon may have its own target. All of one ship's fire at one target is one attack. So are all the nova shots, torpedoes and fighters that strike a ship in a turn.
    why: These ships have no fire controls to limit their targets, and an attack is the same as on our Fleet Book card.
