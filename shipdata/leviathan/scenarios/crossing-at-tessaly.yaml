# Model-made, and not official. Equal tonnage: spinal mounts against broadsides and fighters.
name: The crossing at Tessaly
briefing:
  - >-
    A courier has broken up over the moon of Tessaly, and its log is drifting in the wreckage. The
    log lists every agent on six worlds.
  - >-
    Two squadrons have come to fetch it, from opposite corners of the system. Whoever slows down
    to take it will make an easy target.
  - >-
    A warning to both sides: at close range, a squadron's massed fire can destroy a destroyer in one
    turn, and even a frigate.
table:
  width: 60
  depth: 48
  features:
    - {name: The log, at: [30, 24]}
    - {name: Moon, at: [30, 12], radius: 1.5}
    - {name: Debris, at: [30, 36], radius: 1.5}
turns: 8
setup:
  - Roll a die each. The lower sets up first. Every ship starts at a speed of 8 mu, on its side's course, facing as its owner likes.
special_rules:
  - >-
    The log: a ship that ends a turn within 3 mu of it, at a speed of 4 mu or less, takes it aboard,
    unless an enemy ship has done the same. A hulk cannot take it. Note the carrier on your
    cruiser's sheet.
  - >-
    If the carrier becomes a hulk, is destroyed or leaves by the wrong edge, the log is left at that
    spot, and may be taken again.
  - The moon and the debris block only bays and spinal mounts, along a line between centres. Anything may cross them, but a ship that ends its move on either is destroyed.
  - A ship that leaves the table does not come back. No ship may leave by FTL.
victory:
  - Win outright by carrying the log off the edge behind your own zone, or by holding it when time is up.
  - If nobody has it, the side that has crossed off more enemy hull boxes wins narrowly. All the boxes of a ship that is destroyed or has left count.
sides:
  - name: TOG squadron
    colour: "#5b2a86"
    zone: {from: [0, 30], to: [6, 46], course: 2}
    briefing: Your spinal mounts fire only ahead. Brake by pushing to the rear (PR), and you need not turn them away.
    fleet:
      - {design: leviathan/cold-decree, notes: "Log carried by: ________________"}
      - leviathan/lictors-rod
      - leviathan/pilum
  - name: Renegade squadron
    colour: "#17697a"
    zone: {from: [54, 2], to: [60, 18], course: 8}
    briefing: You have more fighters, but no ship can launch them while it uses thrust.
    fleet:
      - {design: leviathan/broken-oath, notes: "Log carried by: ________________"}
      - leviathan/fair-warning
      - leviathan/last-word
