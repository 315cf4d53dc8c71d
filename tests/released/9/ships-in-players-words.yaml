ruleset: fleet-book
class: Wherry
Mass: 40
Hull: Average
MD: 4
FTL: standard
systems:
  - 2 x Class 2 batteries (FP/F/FS)
  - Pulse Torpedo (F)
  - {type: beam, class: 2, arcs: 6}
  - PDS x3
  - 2 FC
stated: {points: 138, hull_rows: 3/3/3/3}
---
ruleset: gothic
class: Lantern
faction: Imperial
Type/Hits: Cruiser / 8
Speed: 20cm
Shields: 2
Armour: 5+
Turrets: 2
Armament:
  - {Armament: Port Weapons Battery, Range/Speed: 30cm, Firepower/Str: 6, Fire Arc: Left}
