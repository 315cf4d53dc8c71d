name: Damage by the rules' names
ships:
  - {design: expanse/scirocco, damage: {hull boxes: 4, main drive: 1, PDS: 2}}
