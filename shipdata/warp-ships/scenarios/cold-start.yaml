# Model-made, and not official. An encounter for a GM and a few players; it needs no table.
name: Cold start
briefing:
  - >-
    The trader Honest Margin has dropped out of warp with a dead drive and a hold full of vaccine.
    The survey cruiser Far Lantern heard her call, and has come alongside to help.
  - Others heard it too. Two wreckers' interceptors are here already, and their gunships are close behind.
  - >-
    The cruiser's heaviest beams seldom hit an interceptor, but one usually does lasting
    harm if it hits. Her light beams hit far more often. The wreckers can do little to her that lasts. The trader is the one in danger.
turns: 8
setup:
  - The players crew the rescuers, and the GM runs the wreckers. A turn is one round.
  - Everything is in range, and ships stay put. Of the movement rules, use only evading, the order of play and when missiles hit.
  - >-
    Write the skills on each sheet. Rescuers have Gunnery 7D and 4D in the rest, unless a player
    brings a character. Wreckers have Gunnery 6D and 3D in the rest.
  - "Depletion dice for missiles: the cruiser has 3D6, a gunship 2D6 and an interceptor 1D6."
special_rules:
  - In round 1 the rescuers act first, and each side picks its ships' order. Roll for the order of play from round 2.
  - Every Repair check is against 14.
  - >-
    The drive: the trader's warp generators are crossed off. Once a round, its engineer may work on
    them in place of any other repair. Note each success in the orders chart. After three the drive
    starts, and the trader leaves at the end of the next round, or as soon after as its reactors work.
    New hits on its generators do nothing.
  - >-
    Screening: in place of evading, the cruiser may shield the trader for a round. Write S in its
    E box. The first wrecker to fire or launch at the trader in that round must aim all of that attack
    at the cruiser instead.
  - A lasting level is one that is not temporary. A wrecker that ends a round with two lasting structural levels breaks off for good.
victory:
  - If the trader is destroyed, everybody loses. If both sides would win in the same round, even round 8, the rescuers do.
sides:
  - name: Rescuers
    colour: "#1f5596"
    briefing: The cruiser can beat any one of them. It cannot be everywhere.
    setup: Both ships start side by side. The trader's warp generators are out.
    victory: >-
      Get the trader away: pass three Repair checks against 14, at one a round, and hold out for one
      round more. Or drive off both gunships, with two lasting structural levels each.
    fleet:
      - {based_on: warp-ships/far-lantern, weapons: [4xEB, "2xML (MD:3D6)"]}
      - {design: warp-ships/honest-margin, damage: {warp-generators: 1}}
  - name: Wreckers
    colour: "#8a1c1c"
    briefing: The cargo is worth a fortune, but only in one piece.
    setup: The two interceptors are here at the start. The two gunships arrive as round 3 begins.
    victory: >-
      Make the trader surrender, which it does if it ends a round with three lasting structural
      levels. Or keep it here until round 8 ends.
    secret: >-
      The interceptors' pilots have not been paid. If a player character offers them a way out,
      they take it once either gunship has broken off.
    fleet:
      - {based_on: warp-ships/shrike, names: [Shrike, Butcherbird], arrives: 3, weapons: [PP, 2xLL, "ML (MD:2D6)"]}
      - {based_on: warp-ships/gadfly, count: 2, weapons: [2xLL, "ML (MD:1D6)"]}
