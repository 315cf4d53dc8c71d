# Gothic Thrust: Battlefleet Gothic ships under the rules of Full Thrust.
# G1, G2 and so on are our rulings, in rulings.yaml. Distances are in mu unless they say cm.
#
# `words` are the spellings by which a thing is known in a profile. Capitals and punctuation do not
# count, and only whole words match; a * at either end of a word stands for any letters there.
extends: common
family: gothic
title: Gothic Thrust
credit: >-
  Gothic Thrust is a fan conversion from the GZG mailing list, written with Jon Davis. Full Thrust
  is by Jon Tuffley (Ground Zero Games), and Battlefleet Gothic by Games Workshop.
colour: "#6b2440"
style: cathedral
emblem: tower
open_points: rulings.yaml
checks: checks.yaml
card: card.yaml

key_aliases: # the column heads of a printed profile
  {type/hits: type, armament: weapons, weapons.armament: name, weapons.range/speed: range, weapons.fire-arc: arc,
   weapons.firepower: strength, weapons.firepower/str: strength, weapons.firepower/strength: strength}

switches:
  heavy_gunz:
    ruling: G5
    default: halved
    options:
      halved: {}
      one-per-point:
        says: one heavy gun for each point of firepower
        changes: {figures: {weapons: {heavy-gunz: {share: 1}}}}
  eldar_speed:
    ruling: G10
    default: fixed
    options:
      fixed: {}
      scaled:
        says: Eldar legs scaled from each ship's speed
        changes: {figures: {sailing: {scaled: true}}}

# A ship belongs to the first whose words are in its `faction`. One that is not `covered` is
# reported (G29).
factions:
  chaos: {name: Chaos,
     description: "Renegades in old, fast hulls with long guns. They keep their distance until the prey is weak, and then board it.",
     boarding: 1, colour: "#8a1c1c", emblem: thorns, words: [chaos]}
  ork: {name: Ork,
     description: "Scrap, welded into the shape of a charge. Their ships are strong ahead, thin behind, and happiest alongside.",
     boarding: 1, colour: "#3d6b21", style: ramshackle, emblem: tusks,
     words: [ork, orks, orkz]}
  dark-eldar:
    {name: Dark Eldar,
     description: "Raiders who hide in shadow, strike at speed and leave with captives.",
     eldar: true, covered: false, colour: "#47306e", style: sail, emblem: trident,
     words: [dark eldar, drukhari]}
  eldar:
    {name: Eldar,
     description: "Frail ships that sail on sunlight. They fire from one place, are seen in another, and cannot afford to be hit.",
     eldar: true, colour: "#17697a", style: sail, emblem: crescent,
     words: [eldar, aeldari, craftworld*]}
  space-marines:
    {name: Space Marines,
     description: "Few ships, thickly armoured, whose purpose is to put their boarders within reach.",
     boarding: 2, covered: false, colour: "#1f3f8f", style: slab, emblem: chevrons,
     words: [space marine*, astartes]}
  imperial: {name: Imperial,
     description: "Slow, ancient and sure. An Imperial line comes on behind its armoured prows, and settles the matter with broadsides.",
     colour: "#27466b", emblem: tower, words: [imperial, imperium]}

figures:
  mu_per_cm: 4/5  # G3
  cm_per_thrust: 5

  types:  # G12
    battleship: {turn_limit: 1, words: [battleship*, battle ship*]}
    cruiser: {turn_limit: 2, words: ["*cruiser*", "*kroozer*"]}
    escort: {turn_limit: 4, words: [escort*]}
    defence: {turn_limit: 1, words: [defence*, defense*], covered: false}
  unknown_type: cruiser

  sailing: {sunward: 8, away: 16, across: 24, scaled: false}  # each Eldar leg

  hull:
    boxes_per_hit: 3
    thresholds: [6, 5, 4]  # at the end of each row; one more row destroys the ship
    crew_per_hit: 1  # G16
    repair_parties: 3  # the most on one system (G35)

  shields:
    diamonds: 3

  holofields:
    armour: 5
    save: 2
    words: [holofield*, holo field*]
    near: [shadowfield*, shadow field*]  # G11

  # What each face of a battery die does, by the target's armour.
  damage:
    4: [0, 0, 0, 1, 1, 2]
    5: [0, 0, 0, 0, 1, 2]
    6: [0, 0, 0, 0, 0, 2]
  reroll: {face: 6, armour: 4}
  usual_armour: 5  # the target in a ship's chart of mean damage
  bands: [12, 24]  # where each ends; the last band has no end

  # A weapon is the first kind, by `order`, whose words are in its name. A kind with no `order`
  # is tried before these. `share` is how many there are for each point of strength.
  weapons:
    bay:
      {order: 10, title: bay, plural: bays, fires: craft, share: 1/2, symbol: launch-bay,
       words: [launch bay*, launchbay*, launcha bay*]}
    torpedo:
      {order: 20, title: torpedo, plural: torpedoes, fires: torpedoes, symbol: torpedo,
       words: ["*orpedo*", torps]}
    nova-cannon:
      {order: 30, title: nova cannon, plural: nova cannon, fires: blast, symbol: nova-cannon,
       ruling: G24, words: [nova cannon*, nova canon*, novacannon*]}
    pulsar:
      {order: 40, title: pulsar, plural: pulsars, fires: hits, symbol: pulsar,
       hits_on: 4, damage: 3, most_hits: 3, words: [pulsar*, pulser*]}
    lance:
      {order: 50, title: lance, plural: lances, fires: hits, symbol: lance,
       hits_on: 4, damage: 3, words: [lance, lances], near: [phantom]}
    heavy-gunz:
      {order: 60, title: heavy gun, plural: heavy gunz, fires: dice, share: 1/2, symbol: heavy-gun,
       ruling: G5, dice: [2, 2, 2], words: [heavy gun, heavy guns, heavy gunz, eavy gunz]}
    gunz:
      {order: 70, title: gun, plural: gunz, fires: dice, share: 1/2, symbol: gun,
       dice: [3, 2, 1], words: [gunz]}
    battery:
      {order: 80, title: battery, plural: batteries, fires: dice, share: 1/2,
       holofield_share: 2/3, symbol: battery, dice: [3, 2, 1],
       words: [weap* bat*, wepon* bat*, wpn* bat*, weaponsbatter*, prow batter*,
               port batter*, starboard batter*, stbd batter*, dorsal batter*, keel batter*, aft batter*]}

  nova: {damage: 2D6, turret: 6, template: 4}  # each such roll of a turret takes one die away

  torpedoes:
    speed: 24
    reach: 6
    damage: 3D6
    interceptor: 6
    # A turret stops one if all of its dice make the roll.
    standard: {tries: 2, turret_dice: 1, turret: 6}
    eldar: {tries: 3, turret_dice: 2, turret: 5}
    boarding: [boarding]  # words for a launcher that has boarding torpedoes

  fighters:
    group: 6
    endurance: 6
    move: 24  # this and the next two are Full Thrust's (G36)
    second_move: 12
    reach: 6
    # Fighters lost to each face of a turret's or a fighter's die.
    losses: {standard: [0, 0, 0, 1, 1, 2], eldar: [0, 0, 0, 0, 1, 2]}

  # G22. `ships` and `dogfight` are added to each die (G36); with no `ships` it does them no damage.
  craft:
    fighta-bomba:
      {title: fighta-bombas, ships: 0, dogfight: 0,
       words: [fighta* bom*, fighter bom*, fighta*]}
    interceptor:
      {title: interceptors, dogfight: 0,
       words: [furies, fury*, swiftdeath*, swift death*, darkstar*, dark star*, nightwing*,
               fighter*, interceptor*]}
    bomber:
      {title: bombers, ships: 1, dogfight: -2,
       words: [starhawk*, star hawk*, doomfire*, eagle*, phoenix*, bomber*]}
    assault-boat:
      {title: assault boats, dogfight: -2, raids: true,
       words: [shark*, dreadclaw*, dread claw*, boat*]}
  craft_without_rules: [thunderhawk*, thnderhakw*, torpedo bom*, tiger shark*]
  craft_counted_in: [squadron*, sqd*, sqn*]  # words after a bay's strength that say nothing more

  # By the face of the die. A `distance` is printed after the text; `short` is for compact sheets.
  criticals:
    standard:
      - {}
      - {text: Half the starboard guns offline, short: Stbd, offline: starboard, half: true}
      - {text: Half the port guns offline, short: Port, offline: port, half: true}
      - {text: Half the prow guns or ordnance offline, short: Prow, offline: prow, half: true, ordnance: true}
      - {text: Half the dorsal weapons offline, short: Dorsal, offline: dorsal, half: true, ordnance: true}
      - {text: "1D6 more damage, and a drive hit", short: Drive}
    eldar:
      - {}
      - {text: Turns at most 5 points a leg, short: Turn 5}
      - {text: Keel weapons offline, short: Keel, offline: keel, ordnance: true}
      - {text: Prow weapons offline, short: Prow, offline: prow, ordnance: true}
      - {text: Turns at most 3 points a leg, short: Turn 3}
      - {text: Every leg shorter by, short: Slowed, distance: 4}

  boarding:
    reach: 6
    damage: D6  # for each point of difference, and to both on a tie
    thresholds: [1, 2]  # for an enemy that has taken one check, and two
    odds: [1, 2, 3, 4]  # for a higher boarding value, and for two, three and four times the enemy's
    # The roll for a critical at a difference of 1, 2, 3 and 4. Past that the loser always takes
    # one, and the winner never.
    loser: [5, 4, 3, 2]
    winner: [5, 5, 6, 6]

  arcs:  # G7
    all: {arcs: all, words: [all round, all around, all arround, allround, all, "360"]}
    front: {arcs: F, words: [front, f, fore, forward, fwd, prow]}
    left: {arcs: FP AP, words: [left, l, port]}
    right: {arcs: FS AS, words: [right, r, starboard, stbd]}
    rear: {arcs: A, words: [rear, aft, back]}

  facings:  # of armour (G17)
    front: {arcs: F, words: [front, prow, fore, f]}
    sides: {arcs: FS AS AP FP, words: [side, sides, flank*]}
    rear: {arcs: A, words: [rear, aft, stern]}
  other_facings: [all round, all around, all, other*, rest, elsewhere]

  # G8. A weapon whose name gives no mount has the one with just its arcs, or else the usual one.
  mounts:
    port: {arcs: FP AP, words: [port, portside]}
    starboard: {arcs: FS AS, words: [starbo*, stbd, staboard, starbaord]}
    prow: {arcs: F, words: [prow]}
    dorsal: {words: [dorsal]}
    keel: {words: [keel]}
    aft: {arcs: A, words: [aft]}
  usual_mount: dorsal
