extends: gothic
factions:
  tau: {name: Tau, also: [tau-empire], colour: "#8a5a00", boarding: -1, words: [tau, kor*]}
