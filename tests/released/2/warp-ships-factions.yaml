extends: warp-ships
factions:
  league: {name: Free League, colour: "#17697a"}
