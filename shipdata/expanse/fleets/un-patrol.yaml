# Model-made. A cruiser, and two cutters stretched to carry boarding parties.
name: UN patrol
points_limit: 500
ships:
  - {design: expanse/unn-cruiser, name: Due Process}
  - based_on: expanse/unn-escort
    class: Customs cutter
    names: [Bailiff, Summons]
    mass: 26
    add: [{type: breaching-pod, count: 2}]
