# Model-made, and not official. A slow, heavy line against ships that are never where they seem.
name: The tomb light
briefing:
  - >-
    A beacon has begun to shine in an empty system, after ten thousand years of silence. The Navy
    has sent a battleship to bring it home for study.
  - >-
    The Eldar lit that beacon, over a grave. They have sent no warning, and they will not ask twice.
  - >-
    A warning to both sides: at close range, either fleet's massed fire can destroy an enemy cruiser
    in a turn. Escorts die from further out.
table:
  width: 72
  depth: 48
  features: [{name: The beacon, at: [36, 24]}]
turns: 8
setup:
  - The Navy sets up first. The sun is beyond the top edge.
special_rules:
  - >-
    Holding the beacon: at the end of each turn from the third, a side scores a mark if it has more
    unmarked hull boxes than the enemy within 9 mu of the beacon. An Eldar ship counts from its
    dashed counter, and its boxes count double. Tally the marks on your largest ship's sheet.
  - A ship that leaves the table does not come back, and counts as destroyed.
  - Ships may fire aft.
  - Torpedoes attack friends too, so launch only where no friend will be near their path.
victory:
  - Score 50 for each mark, and the points of each enemy ship destroyed. A ship that has lost two hull rows gives half of its points.
  - The higher score wins. A lead of less than 50 is a draw.
sides:
  - name: Imperial Navy
    colour: "#6b2440"
    zone: {from: [0, 14], to: [8, 34], course: 3}
    briefing: >-
      You turn slowly, so choose your line early. Eldar ships hide behind holofields, which cancel
      most hits by anything but batteries. So trust your batteries, and aim at the dashed counters.
    setup: In the zone shown, at a velocity of up to 8 mu.
    fleet:
      points_limit: 650
      ships:
        - {design: gothic/litany-of-iron, notes: "Beacon marks: ________________"}
        - gothic/vigil-unbroken
        - {design: gothic/candle-bearer, names: [Candle Bearer, Bell Ringer]}
  - name: Eldar wardens
    zone: {from: [64, 6], to: [72, 42], course: 9}
    briefing: Strike at the end of your first leg, and be out of reach at the end of the second.
    setup: In the zone shown.
    fleet:
      points_limit: 650
      ships:
        - {design: gothic/dusk-remembered, notes: "Beacon marks: ________________"}
        - gothic/thorn-of-morning
        - {design: gothic/quiet-rain, names: [Quiet Rain, First Frost, Long Shadow, Last Leaf]}
