extends: fleet-book
title: Border Patrol
figures:
  sizes: {capital: 100}
fleet_limits:
  cost: {of: points, most: 1200}
  big-ships: {of: points, among: capital, most: 40%, because: the battle line is elsewhere}
  screen: {of: ships, among: escort, least: 2, most: 8}
  air-wing: {of: fighters, most: 2}
