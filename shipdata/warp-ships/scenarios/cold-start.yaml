# Model-made, and not official. An encounter for a GM and a few players; it needs no table.
name: Cold start
briefing:
  - >-
    The trader Honest Margin has dropped out of warp with a dead drive and a hold full of vaccine.
    The survey cruiser Far Lantern heard her call, and has come alongside to help.
  - So has everyone else who heard it.
  - >-
    For the GM: the cruiser's heaviest beams seldom hit an interceptor, but one usually does lasting
    harm if it hits. The raiders can do little to her that lasts. The trader is the one in danger.
turns: 8
setup:
  - The players crew the rescuers, and the GM runs the wreckers. A turn is one round.
  - >-
    Use the counters to show who is engaged with whom. The rescuers start side by side, and the
    wreckers apart from them.
  - Crew who are not player characters have 4D in every skill; the wreckers' have 3D.
special_rules:
  - >-
    Order of play: each round, every pilot rolls MNV and their piloting skill. Ships act from the
    highest roll down. There is one range, and every ship is in it.
  - >-
    The drive: once a round, the trader's engineer may make a Repair check against 14 in place of
    any other repair. After three successes the drive starts, and the trader leaves at the end of
    the next round.
  - >-
    Screening: in place of evading, the cruiser may shield the trader for a round. The first wrecker
    to fire at the trader in that round must fire at the cruiser instead.
  - A wrecker that reaches its second structural level breaks off, and does not come back.
victory:
  - If the trader is destroyed, everybody loses.
sides:
  - name: Rescuers
    colour: "#1f5596"
    briefing: The cruiser can beat any one of them. It cannot be everywhere.
    victory: Get the trader away, or drive off both gunships.
    fleet:
      - warp-ships/far-lantern
      - warp-ships/honest-margin
  - name: Wreckers
    colour: "#8a1c1c"
    briefing: The cargo is worth a fortune, but only in one piece.
    victory: Bring the trader to its second structural level, when it surrenders, or keep it here until time is up.
    secret: >-
      The interceptors' pilots have not been paid. If a player character offers them a way out,
      they take it once either gunship has broken off.
    fleet:
      - {design: warp-ships/shrike, names: [Shrike, Butcherbird]}
      - {design: warp-ships/gadfly, count: 2}
