extends: continuum
items:
  holofield:
    in_orders: {title: Holofield, short: H, means: Holofield on}
