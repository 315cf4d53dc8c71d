extends: gothic
figures:
  weapons:
    bombardment-cannon:
      title: bombardment cannon
      plural: bombardment cannon
      words: [bombardment]
      fires: hits        # or dice, with `dice: [3, 2, 1]` for the three bands
      share: 1/2         # how many for each point of strength
      hits_on: 4
      damage: 2
      symbol: k-gun
