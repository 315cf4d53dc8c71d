extends: leviathan
factions:
  tog: {name: Terran Overlord Government, also: [overlord], colour: "#8a1c1c"}
