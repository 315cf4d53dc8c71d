extends: continuum
key_aliases: {tonnage: mass}
items:
  ftl: {hits: 2}
card:
  jumps: {title: Jumps, if_allowed: [ftl], text: A jump takes a turn.}
