name: Picket
campaign: {game: 3, lost: [{name: Deimos, position: 1}, {name: Tyche, position: 3, number: 9}]}
emblem: &picture-1 "data:image/svg+xml;base64,PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHZpZXdCb3g9IjAgMCAxMCAxMCI+PGNpcmNsZSBjeD0iNSIgY3k9IjUiIHI9IjQiLz48L3N2Zz4="
ruleset:
  extends:
    extends: continuum
    title: Club rules
  title: Campaign rules
ships:
  - name: Phobos
    design:
      class: Sloop
      mass: auto
      hull: 6
      thrust: 4
      systems: [fire-control, pds]
      picture: *picture-1
    damage:
      hull: [2, 1, 0, 0]
