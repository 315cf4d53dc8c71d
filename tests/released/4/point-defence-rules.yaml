extends: continuum
figures:
  at_fighters: {heavy_less: 2, light_more: 1}
  dice: {plasma: {holofield: 6}}
items:
  emp: {other_defence: true, fires_alone: true}
  mkp: {fire: {stopped_as: missiles}}
  grapeshot: {covers_friends: true, point_defence: {bolts: single-beam, halved_by_heavy: true}}
