ruleset: gothic
name: Vigil Unbroken
faction: Imperial
type: Cruiser
hits: 8
speed: 20cm
shields: 2
armour: 6+Front/5+
turrets: 2
weapons:
  - {name: Port weapons battery, range: 45cm, strength: 7, arc: Left}
  - {name: Starboard weapons battery, range: 45cm, strength: 7, arc: Right}
  - {name: Prow torpedoes, range: 30cm, strength: 6, arc: Front}
  - {name: Dorsal launch bay, range: Fighters/Bombers, strength: 2}
