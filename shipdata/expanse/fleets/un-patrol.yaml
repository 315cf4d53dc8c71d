# Model-made. A cruiser refitted for boarding, and two cutters to keep missiles off it.
name: UN patrol
points_limit: 500
ships:
  - based_on: expanse/unn-cruiser
    name: Due Process
    class: Customs cruiser
    remove: [{type: heavy-missile, count: 2}]
    change: [{from: breaching-pod, to: {count: 6}}]
  - {design: expanse/unn-escort, names: [Bailiff, Summons]}
