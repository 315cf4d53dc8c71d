# Model-made, and not official. Fighters against a cruiser line: a good first game with both.
name: Carrier hunt
briefing:
  - >-
    For a month a lone carrier has been picking off supply ships, and always from too far away to be
    seen. Today it stopped to take on water at a comet, and a scout saw it.
  - Three cruisers have dropped out of FTL at the edge of the system. The carrier's own drive will take some time to charge.
  - >-
    A warning to both sides: a full fighter strike, with guns in support, can destroy almost
    any one hunter in a single turn. The hunters can do the same to an escort, but not to the carrier.
table:
  width: 72
  depth: 48
  features: [{name: Comet, at: [44, 24], radius: 2}]
turns: 6
setup:
  - The carrier group sets up first, with all its fighters already launched, within 6 mu of the carrier.
  - Use cinematic movement.
special_rules:
  - The comet blocks fire along a line between centres, but not the placing of markers. Anything may cross it, but a ship that ends its move on it is destroyed.
  - A ship that leaves the table does not come back. If it is the carrier, it counts as destroyed.
  - When time is up the carrier jumps away, if its FTL drive works. If that has failed, play on until it is repaired or the carrier is lost, and write the extra orders on spare paper.
victory:
  - If the carrier escapes with two or more hull rows lost, the game is a draw.
sides:
  - name: Carrier group
    zone: {from: [58, 14], to: [68, 34], course: 9}
    briefing: Strike with all your fighters at once, and kill the escort cruiser first.
    setup: In the zone shown, at a velocity of up to 4 mu.
    victory: Get the carrier away with fewer than two hull rows lost.
    fleet:
      points_limit: 1000
      ships:
        - {design: fleet-book/rookery, name: Magpie}
        - {design: fleet-book/bulwark, name: Hedge}
        - {design: fleet-book/kestrel, name: Hobby}
  - name: Hunters
    zone: {from: [0, 8], to: [6, 40], course: 3}
    briefing: Stay under your escort's guns until the fighters have spent themselves.
    setup: In the zone shown, at a velocity of up to 10 mu.
    victory: Destroy the carrier.
    fleet:
      points_limit: 1000
      ships:
        - {design: fleet-book/nautilus, name: Patience}
        - {design: fleet-book/longbow, name: Yew}
        - {design: fleet-book/bulwark, name: Palisade}
        - {design: fleet-book/kestrel, names: [Merlin, Saker]}
