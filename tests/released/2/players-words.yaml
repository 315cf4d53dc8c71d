{ruleset: fleet-book, class: Skiff, TMF: 20, Hull Integrity: 7, Main Drive Rating: 6, ftl: true, NPV: 66,
 systems: [Class 2 Battery, Class-1 beam, Point Defence System, Firecon]}
---
{ruleset: leviathan, class: Longshot, type: destroyer, thrust: 4, armour: 60, fighters: 48, squadron: 4,
 bays: [{arc: F, dice: [1, 1, 1, 1, 1, 1]}]}
---
{ruleset: warp-ships, class: Picket, Warp: 2, Size: II, Armor: Armored, Agility: +1, Crew: 4-6, Psg: 3,
 Weapons: [2xPP, "1xML (MD:3D6)"], missiles: [missile]}
---
{ruleset: gothic, name: Quiet Hour, squadron: Grey Lancers, type: Escort/1, speed: 25cm, armour: 5+,
 weapons: [{name: Port batteries, range: 30cm, strength: 4}]}
