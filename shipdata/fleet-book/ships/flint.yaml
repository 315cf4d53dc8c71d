# Model-made: our own design, not one from the books.
# Built as the Kra'Vak build: nimble, unscreened, and deadly from ahead.
ruleset: fleet-book
name: Flint class
class: Kinetic raider
mass: 70
hull: 22
thrust: 5
ftl: true
systems:
  - advanced-drive
  - {type: fire-control, count: 2}
  - {type: scattergun, count: 4}
  - {type: k-gun, class: 4, arcs: F}
  - {type: k-gun, class: 3, arcs: F}
  - {type: k-gun, class: 1}
  - {type: mkp, arcs: F, count: 2}
description: >-
  Nimble, unscreened and deadly from ahead. A Flint turns inside her enemy, and her slugs care
  nothing for his screens.
