ships:
  - {design: expanse/corvette, names: [One, Two], number: 5, arrives: 2}
