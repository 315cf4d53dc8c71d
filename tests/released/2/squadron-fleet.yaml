name: Painted fleet
style: winged
emblem: wings
ships:
  - {design: expanse/corvette, count: 2, squadron: Dust Squadron}
  - design: {based_on: expanse/morrigan, name: Odd One, style: truss, colour: "#17697a"}
