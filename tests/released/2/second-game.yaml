based_on: first-game.yaml
lost: [Two]
changes:
  - {ship: 5, damage: {hull: 4, missiles: 3}, repairs: {hull: 1}, reloads: all, refit: {class: Refit}}
