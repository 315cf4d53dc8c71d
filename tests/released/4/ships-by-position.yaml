based_on: fleet-with-extras.yaml
lost: [3rd]
changes:
  - {ship: Corvette 2 (2nd), damage: {hull: 1}}
