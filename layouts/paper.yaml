# Width and height in millimetres, upright.
sizes:
  a4: [210, 297]
  letter: [215.9, 279.4]
  a5: [148, 210]
  a3: [297, 420]
  legal: [215.9, 355.6]
  tabloid: [279.4, 431.8]
  half-letter: [139.7, 215.9]
  index: [101.6, 152.4]

# Cards to cut out.
cards:
  poker: [63.5, 88.9]
  tarot: [70, 120]
  index: [76.2, 127]

# Where Letter is the default. Windows spells the country out.
letter-countries: [US, CA, MX, PH, CL, CO, CR, GT, PA, PR, SV, VE, United States, Canada, Mexico]
