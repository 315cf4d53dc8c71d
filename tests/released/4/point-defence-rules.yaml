extends: continuum
figures:
  at_fighters: {heavy_less: 2, light_more: 1}
  dice: {plasma: {holofield: 6}}
items:
  mkp: {fire: {stopped_as: missiles}}
  grapeshot: {covers_friends: true, point_defence: {bolts: single-beam, halved_by_heavy: true}}
