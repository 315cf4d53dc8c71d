based_on: expanse/corvette
class: Boarding corvette
hull: 11
remove: [heavy-missile]
change: [{from: salvo-launcher, to: {missiles: 6}}]
add: [{type: breaching-pod, count: 5}]
