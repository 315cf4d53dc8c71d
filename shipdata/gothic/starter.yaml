# A Battlefleet Gothic profile, typed as it is printed. `shipsheet show` gives each step of the
# conversion, and `shipsheet print` the sheet.
ruleset: gothic
name: New Ship
class: Line cruiser
faction: Imperial     # or Chaos, Ork, Eldar, or any other
points: 175           # the profile's own; they are printed, not checked
type: Cruiser         # Battleship, Cruiser, Escort or Defence
hits: 8
speed: 20cm           # Eldar have three: 10/20/30cm
turns: 45°            # not used: the type sets the turn limit
shields: 2            # or Holofields
armour: 6+Front/5+
turrets: 2
weapons:              # the name tells the kind and the mount
  - {name: Port weapons battery, range: 30cm, strength: 8, arc: Left}
  - {name: Starboard weapons battery, range: 30cm, strength: 8, arc: Right}
  - {name: Dorsal lance battery, range: 45cm, strength: 2, arc: Left/Front/Right}
  - {name: Prow torpedoes, range: 30cm, strength: 4, arc: Front}
  # - {name: Prow nova cannon, range: 30-150cm, strength: 1, arc: Front}
  # - {name: Port launch bays, range: Fighters/Bombers/Assault boats, strength: 2}
