ruleset: continuum
class: Heron
mass: 20
hull: 14
thrust: 6
emblem: star
