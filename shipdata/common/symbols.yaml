# Our symbols. docs/symbols.md shows them, and docs/settings.md says how one is written.
symbols:
  # Direct-fire weapons. Those with classes differ in outline, since the class fills the middle.
  beam:
    parts:
      - outline: circle 0 0 9.6
    mark: {}
  k-gun:
    parts:
      - outline: polygon 6 10 30
    mark: {}
  k-gun-short:
    parts:
      - outline: polygon 6 10 30
      - solid: M-6.8 5.5 6.8 5.5 5 8.66 -5 8.66 Z
    mark: {y: -1}
  k-gun-long:
    parts:
      - outline: polygon 6 10 30
      - solid: M-6.8 -5.5 6.8 -5.5 5 -8.66 -5 -8.66 Z
    mark: {y: 1}
  emp:
    parts:
      - outline: star 12 10 7.4
    mark: {room: 11}
  transporter:
    parts:
      - dashed: circle 0 0 9.5
      - line: circle 0 0 6.8
    mark: {room: 9, size: 8.5}
  gravitic-gun:
    parts:
      - outline: circle 0 0 9.6
      - solid: M-3 -9.1 3 -9.1 0 -5 Z M-3 9.1 3 9.1 0 5 Z M-9.1 -3 -9.1 3 -5 0 Z
      - solid: M9.1 -3 9.1 3 5 0 Z
    mark: {room: 9, size: 8.5}
  plasma-cannon:
    parts:
      - outline: M0 -10 C3 -6.5 7.8 -3.5 7.8 2 C7.8 6.5 4.3 9.6 0 9.6 C-4.3 9.6 -7.8 6.5 -7.8 2 C-7.8 -3.5 -3 -6.5 0 -10 Z
    mark: {y: 1.8, room: 11}
  graser:
    parts:
      - outline: polygon 5 10
    mark: {room: 11}
  heavy-graser:
    parts:
      - solid: polygon 5 10.3
    mark: {room: 11, white: true}
  phaser:
    parts:
      - outline: M0 -10 C5 -6 7.5 0 7 7.5 L0 5.6 -7 7.5 C-7.5 0 -5 -6 0 -10 Z
    mark: {room: 9, size: 8.5}
  needle-beam:
    parts:
      - outline: M0 -10 6.6 2 0 10 -6.6 2 Z
      - solid: M0 -10 3 -4.5 -3 -4.5 Z
    mark: {y: 1.4, room: 8, size: 8}
  pulse-torpedo:
    parts:
      - outline: box -5.5 -8.5 5.5 8.5
      - solid: M0 -7 3.6 -1.5 -3.6 -1.5 Z
    mark: {y: 3.6, room: 11, size: 8}
  submunition:
    parts:
      - outline: M0 -10 8.7 5 -8.7 5 Z
      - solid: circle 0 -3.2 1.7 circle -3 2 1.7 circle 3 2 1.7
  mkp:
    parts:
      - outline: polygon 6 10
      - solid: M0 -7 1.6 5 -1.6 5 Z M-4.4 -4 -2.9 4 -5.9 4 Z M4.4 -4 5.9 4 2.9 4 Z
  gatling:
    parts:
      - outline: circle 0 0 9.6
      - solid: dots 6 5.4 1.9
      - line: circle 0 0 1.3
  twin-particle-array:
    parts:
      - outline: circle 0 0 9.6
      - heavy: M-3.2 -1 -3.2 6.5 M3.2 -1 3.2 6.5
      - solid: circle -3.2 -3 2.5 circle 3.2 -3 2.5
  meson-projector:
    parts:
      - outline: circle 0 0 9.6
      - line: star 4 8.4 3 45
      - solid: circle 0 0 1.7
  pulser:
    parts:
      - outline: star 6 10 6.6
    mark: {room: 9, size: 8.5}
  fusion-array:
    parts:
      - outline: circle 0 0 9.6
      - line: circle -2.6 0 4.6 circle 2.6 0 4.6
      - solid: M0 -3.8 C2.7 -2 2.7 2 0 3.8 -2.7 2 -2.7 -2 0 -3.8 Z
  plasma-bolt-launcher:
    parts:
      - solid: star 8 10.4 7
      - hole: circle 0 0 5.7
    mark: {room: 9, size: 8.5}
  spinal-mount:
    parts:
      - outline: &barrel M-2.6 -10 2.6 -10 2.6 -6 6 -3.5 6 10 -6 10 -6 -3.5 -2.6 -6 Z
      - heavy: M0 -10 0 -2
    mark: {y: 3.6, room: 11, size: 8}
    scale: 1.3
  spinal-beam:
    parts:
      - outline: *barrel
      - solid: circle 0 -2.6 2
      - line: M0 -10 0 -3
    mark: {y: 3.6, room: 11, size: 8}
    scale: 1.3
  spinal-plasma:
    parts:
      - outline: *barrel
      - solid: M0 -8 C1 -5 2.8 -4 2.8 -2.6 2.8 0.4 -2.8 0.4 -2.8 -2.6 -2.8 -4 -1 -5 0 -8 Z
    mark: {y: 3.6, room: 11, size: 8}
    scale: 1.3
  spinal-singularity:
    parts:
      - outline: *barrel
      - solid: star 4 3.8 1.3 0 -3.4
    mark: {y: 3.6, room: 11, size: 8}
    scale: 1.3
  nova-cannon:
    parts:
      - outline: circle 0 0 9.6
      - solid: star 8 8.6 3.4
      - hole: circle 0 0 1.8
    scale: 1.3
  wave-gun:
    parts:
      - outline: circle 0 0 9.6
      - heavy: arc 0 6 4.6 -42 42 arc 0 6 8.2 -42 42 arc 0 6 11.8 -32 32
      - solid: circle 0 5.6 1.7
    scale: 1.3
  battery:
    parts:
      - outline: M-8 -3.4 8 -3.4 8 8 -8 8 Z
      - solid: box -6 -8 -3.6 -3.4 box -1.2 -9.6 1.2 -3.4 box 3.6 -8 6 -3.4
    mark: {y: 2.3, room: 15}
    scale: 1.15
  gun:
    parts:
      - solid: box -1.5 -10 1.5 -4
      - outline: circle 0 2.4 7.2
    mark: {y: 2.4, room: 12}
    scale: 1.15
  heavy-gun:
    parts:
      - solid: box -2.4 -10 2.4 -4
      - solid: circle 0 2.4 7.5
    mark: {y: 2.4, room: 11, white: true}
    scale: 1.15
  lance:
    parts:
      - outline: M0 -10 7.2 0 5 8.5 -5 8.5 -7.2 0 Z
      - solid: M0 -10 4.3 -4 -4.3 -4 Z
    mark: {y: 2.2, room: 11}
    scale: 1.15
  pulsar:
    parts:
      - solid: star 4 10.3 6.2
      - outline: circle 0 0 6.4
    mark: {room: 9.5, size: 8}
    scale: 1.15
  laser-bay:
    parts:
      - outline: box -9 -9 9 9
      - solid: box -9 -9 9 -5
      - hole: circle -5 -7 1.1 circle 0 -7 1.1 circle 5 -7 1.1
    mark: {y: 2, room: 17, size: 8.5}
    scale: 1.25
  energy-weapon:
    parts:
      - outline: circle 0 0 9.6
      - solid: M2 -7 -4 1 -0.6 1 -2 7 4 -1.4 0.6 -1.4 Z
  disruptor:
    parts:
      - outline: polygon 4 10
      - line: rays 8 2.6 5.6
      - solid: circle 0 0 1.5
  tractor-beam:
    parts:
      - outline: circle 0 0 9.6
      - shaded: M0 6 -5.5 -5 5.5 -5 Z
      - line: M-3.7 -1.4 3.7 -1.4
      - solid: circle 0 5.4 1.8
  ortillery:
    parts:
      - outline: circle 0 0 9.6
      - heavy: arc 0 13 10 -40 40
      - solid: M-1.3 -7 1.3 -7 1.3 -3 4 -3 0 1.6 -4 -3 -1.3 -3 Z

  # Missiles, torpedoes, mines and the things that launch them.
  salvo-launcher:
    parts:
      - outline: circle 0 0 9.6
      - solid: M0 -6.8 5 5.4 0 2.6 -5 5.4 Z
  salvo-rack:
    parts:
      - outline: box -7.6 -7.6 7.6 7.6
      - solid: M0 -6 5 3 0 0.6 -5 3 Z
      - solid: box -7.6 4.8 7.6 7.6
  salvo-magazine:
    parts:
      - outline: &tile M-5 -9 5 -9 C8 -9 9 -8 9 -5 L9 5 C9 8 8 9 5 9 L-5 9 C-8 9 -9 8 -9 5 L-9 -5 C-9 -8 -8 -9 -5 -9 Z
      - line: M0 -6.8 5 5.4 0 2.6 -5 5.4 Z
  heavy-missile:
    parts:
      - outline: &rocket M0 -10 C2.4 -7.6 3 -5.5 3 -3 L3 3.5 5.6 8.2 -5.6 8.2 -3 3.5 -3 -3 C-3 -5.5 -2.4 -7.6 0 -10 Z
      - solid: M0 -10 C2.4 -7.6 3 -5.5 3 -3 L-3 -3 C-3 -5.5 -2.4 -7.6 0 -10 Z
  mt-missile:
    parts:
      - outline: *rocket
      - line: M-3 -3 3 -3 M-3 3.5 3 3.5
  antimatter-missile:
    parts:
      - solid: *rocket
      - hole: star 4 3.6 1.1 0 -0.5
  rocket-pod:
    parts:
      - outline: box -7.2 -7 7.2 7
      - solid: M-4.2 -5 -2.7 -2 -2.7 5 -5.7 5 -5.7 -2 Z M0 -5 1.5 -2 1.5 5 -1.5 5 -1.5 -2 Z
      - solid: M4.2 -5 5.7 -2 5.7 5 2.7 5 2.7 -2 Z
  torpedo:
    parts:
      - outline: circle 0 0 9.6
      - solid: M0 -7.4 C2 -7 2.3 -5 2.3 -3.5 L2.3 3 0.8 5 3 7 -3 7 -0.8 5 -2.3 3 -2.3 -3.5 C-2.3 -5 -2 -7 0 -7.4 Z
  torpedo-tube:
    parts:
      - outline: M0 -10 C4 -9 6.4 -6 6.4 -2 L6.4 8 -6.4 8 -6.4 -2 C-6.4 -6 -4 -9 0 -10 Z
      - solid: box -6.4 5.4 6.4 8
    mark: {y: -0.6, room: 11}
    scale: 1.15
  boarding-torpedo-launcher:
    parts:
      - outline: circle 0 0 9.6
      - solid: M0 -7 4.6 -1.6 4.6 6 -4.6 6 -4.6 -1.6 Z
      - hole: circle 0 1.4 2.3
  boarding-torpedo-magazine:
    parts:
      - outline: *tile
      - line: M0 -6.5 4.6 -1.6 4.6 6 -4.6 6 -4.6 -1.6 Z circle 0 1.4 2.2
  breaching-pod:
    parts:
      - outline: M-3.4 -9.5 3.4 -9.5 7.5 -4 7.5 9 -7.5 9 -7.5 -4 Z
      - solid: M-3.4 -9.5 3.4 -9.5 5.6 -6.5 -5.6 -6.5 Z
      - solid: circle 0 -1.6 2.3 M-4.4 6.6 C-4.4 0 4.4 0 4.4 6.6 Z
  mine:
    parts:
      - line: rays 8 4 9
      - solid: circle 0 0 5.6
  minelayer:
    parts:
      - outline: box -9 -9 9 9
      - line: rays 8 3 6.8
      - solid: circle 0 0 4
  minesweeper:
    parts:
      - outline: box -9 -9 9 9
      - line: rays 8 3.2 5.2 22.5
      - line: circle 0 0 3.2
      - heavy: arc 0 0 7 -70 70
  suicide-charge:
    parts:
      - solid: box -9 -9 9 9
      - hole: star 9 8 3.6
      - solid: circle 0 0 1.6
  decoy:
    parts:
      - outline: *tile
      - line: M-2 -6 2 3 -6 3 Z
      - solid: M2.4 -3 6.4 6 -1.6 6 Z

  # Point defence, screens, fields and electronics.
  pds:
    parts:
      - outline: circle 0 0 9.6
      - solid: &hourglass M-4.8 -6.2 4.8 -6.2 0 0 4.8 6.2 -4.8 6.2 0 0 Z
  ads:
    parts:
      - outline: circle 0 0 9.6
      - solid: *hourglass
      - solid: circle -5.6 0 1.7 circle 5.6 0 1.7
  pdaf:
    parts:
      - outline: polygon 8 10 22.5
      - solid: *hourglass
  scattergun:
    parts:
      - outline: circle 0 0 9.6
      - solid: M0 7 -2.4 1.5 2.4 1.5 Z circle 0 -5.6 1.5 circle -4.6 -3.4 1.5 circle 4.6 -3.4 1.5 circle 0 -1.6 1.3
  grapeshot:
    parts:
      - outline: circle 0 0 9.6
      - solid: circle -4 -3.4 1.8 circle 0 -3.4 1.8 circle 4 -3.4 1.8 circle -2 0.4 1.8 circle 2 0.4 1.8
      - solid: circle 0 4.2 1.8
  fire-control:
    parts:
      - outline: box -9 -9 9 9
      - solid: circle 0 0 4
  advanced-fire-control:
    parts:
      - outline: box -9 -9 9 9
      - solid: circle -4.1 0 3.1 circle 4.1 0 3.1
  adfc:
    parts:
      - outline: box -9 -9 9 9
      - solid: *hourglass
  advanced-adfc:
    parts:
      - outline: box -9 -9 9 9
      - solid: *hourglass
      - solid: circle -5.4 0 1.9 circle 5.4 0 1.9
  screen:
    parts:
      - hole: circle 0 0 9.4
      - solid: circle 0 0 2.5
      - heavy: &screen arc 0 0 5.6 -52 52 arc 0 0 5.6 128 232
      - line: &thick-screen arc 0 0 8.8 -52 52 arc 0 0 8.8 128 232
  advanced-screen:
    parts:
      - hole: circle 0 0 9.4
      - solid: polygon 4 3.6
      - heavy: *screen
      - heavy: *thick-screen
  area-screen:
    parts:
      - hole: circle 0 0 9.4
      - solid: circle 0 0 2.5
      - heavy: *screen
      - line: *thick-screen
      - line: &area arc 0 0 8.8 66 114 arc 0 0 8.8 246 294 arc 0 0 5.6 72 108 arc 0 0 5.6 252 288
  advanced-area-screen:
    parts:
      - hole: circle 0 0 9.4
      - solid: polygon 4 3.6
      - heavy: *screen
      - heavy: *thick-screen
      - line: *area
  shield:
    parts:
      - outline: M0 -9.6 8 -7 8 0 C8 5 4 8 0 10 -4 8 -8 5 -8 0 L-8 -7 Z
    mark: {y: -0.6}
  stealth:
    parts:
      - solid: M0 -10 7.4 0 0 10 -7.4 0 Z
  stealth-field:
    parts:
      - outline: circle 0 0 9.6
      - solid: M0 -7 5.2 0 0 7 -5.2 0 Z
  holofield:
    parts:
      - outline: circle 0 0 9.6
      - shaded: M-2.4 -5.6 2 0 -2.4 5.6 -6.8 0 Z
      - line: M2.4 -5.6 6.8 0 2.4 5.6 -2 0 Z
  reflex-field:
    parts:
      - outline: circle 0 0 9.6
      - heavy: M-6 5 6 5
      - line: M-5.6 -4.6 0 4 4 -2.4
      - solid: M6 -5.6 5.8 -0.6 1.6 -3.2 Z
  vapour-shroud:
    parts:
      - dashed: circle 0 0 9.4
      - line: dots 6 5.2 1.7
      - solid: circle 0 0 2
  cloaking-device:
    parts:
      - outline: box -9 -9 9 9
      - heavy: &shut-eye arc 0 -7 8 130 230 M0 1 0 5 M-3.4 0.3 -5 4 M3.4 0.3 5 4
  cloaking-field:
    parts:
      - dashed: circle 0 0 9.4
      - heavy: *shut-eye
  tuffley-cloak:
    parts:
      - outline: box -9 -9 9 9
      - solid: M9 -9 9 9 -9 9 Z
      - outline: M-7 0 C-3 -5.6 3 -5.6 7 0 3 5.6 -3 5.6 -7 0 Z
      - solid: circle 0 0 2.2
  ecm:
    parts:
      - outline: *tile
      - solid: circle 0 0 1.9
      - line: &jamming arc 0 0 4.2 45 135 arc 0 0 4.2 225 315 arc 0 0 6.7 50 130 arc 0 0 6.7 230 310
  area-ecm:
    parts:
      - outline: *tile
      - solid: circle 0 0 1.9
      - line: *jamming
      - heavy: arc 0 0 6.2 -28 28 arc 0 0 6.2 152 208
  sensors:
    parts:
      - outline: *tile
      - solid: M-6 -2.5 C-7 3 -3 7 2.5 6 Z
      - line: M-2 2 2.4 -2.4
      - solid: circle 2.6 -2.6 1.4
  enhanced-sensors:
    parts:
      - outline: *tile
      - solid: M-6 -2.5 C-7 3 -3 7 2.5 6 Z
      - line: M-2 2 1 -1 arc -1 1 5 5 85
  superior-sensors:
    parts:
      - outline: *tile
      - solid: M-6 -2.5 C-7 3 -3 7 2.5 6 Z
      - heavy: arc -1 1 3.8 5 85 arc -1 1 7.2 5 85
  weasel-cruiser:
    parts:
      - outline: *tile
      - dashed: M0 -7 6.4 6 -6.4 6 Z
      - solid: circle 0 1.8 1.8
  weasel-capital:
    parts:
      - outline: *tile
      - solid: M0 -7.4 6.8 6.2 -6.8 6.2 Z
      - hole: circle 0 1.8 2
  targeting:
    parts:
      - outline: box -9 -9 9 9
      - line: circle 0 0 4.6
      - line: rays 4 2 7.2
  comms:
    parts:
      - outline: polygon 4 10
      - solid: M0 -1 2.4 6 -2.4 6 Z circle 0 -1.6 1.5
      - line: arc 0 -1.6 4 -65 65

  # Drives, core systems, craft, holds and crew, and plain shapes that take a mark.
  drive:
    parts:
      - outline: &house M0 -9.6 9.4 -2.6 9.4 9.4 -9.4 9.4 -9.4 -2.6 Z
    mark: {y: 2.2, room: 16, size: 10.5}
    scale: 1.3
  advanced-drive:
    parts:
      - outline: *house
      - solid: M0 -9.6 9.4 -2.6 9.4 0.6 0 -6 -9.4 0.6 -9.4 -2.6 Z
    mark: {y: 3, room: 16, size: 10.5}
    scale: 1.3
  thruster:
    parts:
      - outline: M-4.6 -9 4.6 -9 9 6 -9 6 Z
      - line: M-5 7.6 -6 10 M0 7.6 0 10 M5 7.6 6 10
    mark: {y: -1, room: 10}
  sail:
    parts:
      - outline: M0 -10 C7 -6 10 1 9.4 9 L0 6.4 -9.4 9 C-10 1 -7 -6 0 -10 Z
    mark: {y: 0.4}
    scale: 1.3
  ftl:
    parts:
      - outline: box -9 -9 9 9
      - heavy: &wave M-6.6 0 C-4.6 -8.5 -2 -8.5 0 0 2 8.5 4.6 8.5 6.6 0
  advanced-ftl:
    parts:
      - outline: box -9 -9 9 9
      - heavy: *wave
      - solid: M9 -9 9 -2.6 2.6 -9 Z M-9 9 -9 2.6 -2.6 9 Z
  tug-drive:
    parts:
      - outline: box -9 -9 9 9
      - heavy: M-6.6 -3 C-4.6 -8 -2 -8 0 -3 2 2 4.6 2 6.6 -3
      - line: circle -2 5 2.3 circle 2 5 2.3
  core:
    parts:
      - shaded: box -9 -9 9 9
    mark: {room: 16, size: 11.5}
    scale: 0.8
  bridge:
    parts:
      - outline: *tile
      - solid: M-6.6 -3.6 6.6 -3.6 4.6 3 -4.6 3 Z
      - hole: box -2.4 -4 -1.6 4 box 1.6 -4 2.4 4
  life-support:
    parts:
      - outline: *tile
      - heavy: M-7 0.6 -3.6 0.6 -1.6 -5 1.4 5 3.2 0.6 7 0.6
  power:
    parts:
      - outline: *tile
      - solid: M2.4 -7.4 -4.6 1.2 -0.6 1.2 -2.4 7.4 4.6 -1.6 0.6 -1.6 Z
  cic:
    parts:
      - outline: *tile
      - line: circle 0 0 6.4 circle 0 0 3.2
      - solid: M0 0 0 -6.4 C2.4 -6.4 4.4 -5.2 5.5 -3.2 Z
  computer:
    parts:
      - outline: *tile
      - solid: box -4 -4 4 4
      - line: M-2 -6.6 -2 6.6 M2 -6.6 2 6.6 M-6.6 -2 6.6 -2 M-6.6 2 6.6 2
  flawed-design:
    parts:
      - outline: box -9 -9 9 9
      - heavy: M1.6 -9 -2.6 -3.4 2.6 0 -2.6 4 0.6 9
  streamlining:
    parts:
      - outline: *tile
      - line: M0 -7 C3 -4 5 1 5.6 6 L0 3.6 -5.6 6 C-5 1 -3 -4 0 -7 Z
  turret:
    parts:
      - outline: *tile
      - line: circle 0 0 5.6
      - heavy: M0 0 0 -8
      - solid: circle 0 0 2.4
  frame:
    parts:
      - outline: *tile
  hangar:
    parts:
      - outline: M0 -9.5 10 8.5 -10 8.5 Z
    mark: {y: 3, room: 9.5, size: 7.6}
    scale: 1.25
  hangar-bay:
    parts:
      - outline: M0 -9.5 10 8.5 -10 8.5 Z
      - solid: M-10 8.5 -8.8 6.4 8.8 6.4 10 8.5 Z
    mark: {y: 1.8, room: 9.5, size: 7.6}
    scale: 1.25
  launch-tube:
    parts:
      - outline: box -6 -9.6 6 9.6
      - heavy: M-3.6 -2.6 0 -6.4 3.6 -2.6 M-3.6 2 0 -1.8 3.6 2
      - heavy: M-3.6 6.6 0 2.8 3.6 6.6
  fighter-rack:
    parts:
      - hole: box -9 -9 9 9
      - heavy: M-6 -9 -9 -9 -9 9 -6 9 M6 -9 9 -9 9 9 6 9
      - line: M0 -6.4 6 6 -6 6 Z
  gunboat-rack:
    parts:
      - hole: box -9 -9 9 9
      - heavy: M-6 -9 -9 -9 -9 9 -6 9 M6 -9 9 -9 9 9 6 9
      - line: &boat M0 -6.8 3.2 -3 3.2 2 5.6 3.6 5.6 6.4 -5.6 6.4 -5.6 3.6 -3.2 2 -3.2 -3 Z
  fighters:
    parts:
      - outline: *tile
      - solid: M0 -7.4 3.6 0 0 -1.6 -3.6 0 Z
      - solid: M-4 -0.6 -0.4 6.8 -4 5.2 -7.6 6.8 Z M4 -0.6 7.6 6.8 4 5.2 0.4 6.8 Z
  gunboats:
    parts:
      - outline: *tile
      - solid: *boat
  small-craft:
    parts:
      - outline: *tile
      - line: M0 -6.6 1.8 -0.6 6.4 4.4 6.4 6 0 4 -6.4 6 -6.4 4.4 -1.8 -0.6 Z
  launch-bay:
    parts:
      - outline: &bay M-10 -6 -7 -9 7 -9 10 -6 10 9 -10 9 Z
      - solid: M0 -7.6 5 -1.6 0 -3 -5 -1.6 Z
    mark: {y: 3.7, room: 18, size: 7.4}
    scale: 1.2
  boat-bay:
    parts:
      - outline: *bay
      - line: M-5.6 -6 2 -6 6 -2 -5.6 -2 Z
    mark: {y: 3.7, room: 18, size: 7.4}
    scale: 1.2
  tender-bay:
    parts:
      - outline: *bay
      - solid: M-7 -7 -4 -5.6 3 -5.6 7.4 -4 3 -2.4 -4 -2.4 -7 -1 Z
    mark: {y: 3.7, room: 18, size: 7.4}
    scale: 1.2
  cargo-hold:
    parts:
      - outline: *bay
      - line: box -5.4 -6.6 5.4 -1.6 M-1.8 -6.6 -1.8 -1.6 M1.8 -6.6 1.8 -1.6
    mark: {y: 3.7, room: 18, size: 7.4}
    scale: 1.2
  passenger-berth:
    parts:
      - outline: *bay
      - solid: circle 0 -6 1.7 M-3.6 -1 C-3.6 -5 3.6 -5 3.6 -1 Z
    mark: {y: 3.7, room: 18, size: 7.4}
    scale: 1.2
  troop-berth:
    parts:
      - outline: *bay
      - heavy: M-4.4 -4.2 0 -6.8 4.4 -4.2 M-4.4 -1.2 0 -3.8 4.4 -1.2
    mark: {y: 3.7, room: 18, size: 7.4}
    scale: 1.2
  marines:
    parts:
      - outline: circle 0 0 9.6
      - heavy: M-5.4 -0.6 0 -5 5.4 -0.6 M-5.4 4.4 0 0 5.4 4.4
    scale: 0.9
  damage-control-party:
    parts:
      - outline: circle 0 0 9.6
      - solid: star 5 7.4 3
    scale: 0.9
  crew:
    parts:
      - outline: circle 0 0 9.6
      - solid: circle 0 -3.2 2.8 M-5.4 6 C-5.4 -1.6 5.4 -1.6 5.4 6 Z
    scale: 0.9
  repair:
    parts:
      - outline: *tile
      - heavy: rays 8 4 6.8
      - solid: circle 0 0 4.8
      - hole: circle 0 0 2.2
  circle:
    parts:
      - outline: circle 0 0 9.6
    mark: {}
  square:
    parts:
      - outline: box -9 -9 9 9
    mark: {room: 16}
  hexagon:
    parts:
      - outline: polygon 6 10 30
    mark: {}
  diamond:
    parts:
      - outline: polygon 4 10
    mark: {room: 9, size: 8.5}
  triangle:
    parts:
      - outline: M0 -9.5 10 8.5 -10 8.5 Z
    mark: {y: 3, room: 9.5, size: 7.6}
