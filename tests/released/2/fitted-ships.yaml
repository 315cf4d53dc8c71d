ruleset: continuum
name: Least
mass: auto
hull: 16
thrust: 4
---
ruleset: continuum
name: Full
mass: 20
hull: fill
thrust: 4
