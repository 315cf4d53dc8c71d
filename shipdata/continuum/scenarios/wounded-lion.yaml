# Model-made, and not official. One great ship, already damaged, against a pack that wants it whole.
name: The wounded lion
briefing:
  - >-
    The battleship Resolute won yesterday's battle, and lost her FTL drive in doing so. She is
    creeping towards the relay where a tug will meet her, with two pickets for company.
  - The losers have been following her all night. A captured battleship would make up for a good deal.
  - >-
    A warning to both sides: the battleship is hurt, but can still destroy a frigate in one turn
    at close range. She is unlikely to be sunk in one turn herself, though her pickets are.
table:
  width: 72
  depth: 48
  features: [{name: Relay, at: [66, 24]}]
turns: 8
setup:
  - The battleship's side sets up first.
  - Use cinematic movement, but not the optional sensor rules.
special_rules:
  - What is crossed off at the start cannot be repaired, and causes no threshold check.
  - "The tug: the battleship is safe if it ends a turn within 6 mu of the relay, at a velocity of 6 mu or less, with no boarders alive aboard."
  - Each turn, write how many boarders are aboard the battleship in its orders, such as B2.
  - A ship that leaves the table does not come back. If it is the battleship, it counts as destroyed.
victory:
  - If time runs out, the battleship's side wins narrowly if it has lost fewer than two hull rows, and otherwise the pack does.
sides:
  - name: Resolute and escort
    zone: {from: [2, 18], to: [10, 30], course: 3}
    briefing: You can kill a frigate in a turn. You have only so many turns.
    setup: In the zone shown, at a velocity of 6 mu.
    victory: Bring the battleship to the relay.
    fleet:
      points_limit: 620
      ships:
        - {design: continuum/anvil, name: Resolute, damage: {ftl: 1, hull: 3}}
        - {design: continuum/midge, count: 2}
  - name: The pack
    zone: {from: [36, 0], to: [60, 4], course: 6}
    briefing: Open her up with missiles, then close in with boarding torpedoes.
    setup: In the zone shown, at a velocity of up to 10 mu.
    victory: Capture the battleship, by taking its last box with boarders. To destroy it is a narrow win.
    fleet:
      points_limit: 620
      ships:
        - {design: continuum/grapnel, name: Bird in Hand}
        - {design: continuum/javelin, name: Second Thought}
        - {design: continuum/shrike, names: [Thorn, Larder]}
