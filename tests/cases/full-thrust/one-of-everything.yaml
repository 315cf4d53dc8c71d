# Every item that Continuum has. It breaks many limits, and is here to be printed.
ruleset: continuum
name: Magpie
class: One of everything
mass: 900
hull: 90
hull_rows: 5
thrust: 2
stealth: 1
armour: [8, 6, 2]
regenerative_armour: [2, 0, 3]
streamlining: partial
flawed: true
orientation: beta
screen: 2
ecm: 2
systems:
  - advanced-drive
  - ftl
  - advanced-ftl
  - {type: tug-drive, transfer: 50}
  - fire-control
  - advanced-fire-control
  - adfc
  - advanced-adfc
  - pds
  - {type: ads, arcs: FP F FS}
  - scattergun
  - grapeshot
  - advanced-screen
  - area-screen
  - advanced-area-screen
  - stealth-field
  - holofield
  - area-ecm
  - cloaking-device
  - cloaking-field
  - tuffley-cloak
  - reflex-field
  - enhanced-sensors
  - superior-sensors
  - weasel-cruiser
  - weasel-capital
  - suicide-charge
  - minesweeper
  - ortillery
  - {type: beam, class: 4, arcs: FP F FS}
  - {type: beam, class: 1}
  - {type: emp, class: 2, arcs: AP FP F}
  - {type: transporter, class: 2, arcs: F FS AS}
  - {type: gravitic-gun, class: 3, arcs: FP}
  - {type: plasma-cannon, class: 2}
  - {type: graser, class: 3, arcs: FS}
  - {type: phaser, class: 1, arcs: all}
  - {type: heavy-graser, class: 2, high_intensity: true}
  - {type: needle-beam, class: 2, arcs: AP}
  - {type: k-gun, class: 4, range: long, flak: true}
  - {type: pulse-torpedo, overload: true, arcs: AS}
  - {type: pulse-torpedo, range: variable, arcs: AP}
  - submunition
  - mkp
  - {type: gatling, arcs: FS AS}
  - {type: twin-particle-array, arcs: AP FP}
  - {type: meson-projector, arcs: all}
  - {type: pulser, arcs: AS A AP}
  - {type: fusion-array, arcs: A}
  - {type: plasma-bolt-launcher, class: 3}
  - {type: boarding-torpedo-launcher, torpedoes: 4, arcs: FS AS A}
  - {type: spinal-beam, size: small}
  - {type: spinal-plasma, size: medium}
  - {type: spinal-singularity, size: large}
  - nova-cannon
  - wave-gun
  - {type: turret, arcs: all, facing: FS, weapons: [{type: beam, class: 3, count: 2}]}
  - {type: salvo-launcher, salvos: 2, er_salvos: 2, arcs: A AP FP}
  - {type: salvo-rack, range: er}
  - {type: heavy-missile, range: two-stage}
  - antimatter-missile
  - rocket-pod
  - {type: minelayer, mines: 4}
  - hangar
  - hangar-bay
  - {type: launch-tube, catapult: true}
  - fighter-rack
  - gunboat-rack
  - {type: fighters, kind: torpedo, heavy: true, skill: ace, number: 4}
  - {type: fighters, kind: light-interceptor, fast: true}
  - {type: fighters, kind: graser, robot: true, long_range: true}
  - {type: gunboats, boats: {beam: 3, k-gun: 2, missile: 1}, protection: heavy, ecm: 1}
  - {type: cargo-hold, mass: 10}
  - {type: passenger-berth, mass: 2}
  - {type: troop-berth, mass: 2}
  - {type: boat-bay, mass: 6}
  - {type: tender-bay, mass: 15}
  - marines
  - damage-control-party
