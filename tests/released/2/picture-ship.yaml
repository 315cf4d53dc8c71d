ruleset: continuum
class: Heron
mass: 20
hull: 14
thrust: 6
description: An **old** hull.
picture: <svg><path d="M0 0 L40 5 0 10Z"/></svg>
