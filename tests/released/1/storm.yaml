extends: drift.yaml
open_points:
  H1: {point: Does a dust storm hinder lances?, ruling: Only if both players agree.}
switches:
  weather:
    ruling: H1
    default: calm
    options:
      calm: {}
      storm:
        says: dust storm
        changes: {items: {ion-lance: {fire: {bands: [4, 8, 12]}}}}
