- id: shipsheet-check
  name: shipsheet check
  description: Checks ship, fleet and house-rules files against the rules.
  entry: shipsheet check --skip-other-yaml
  language: python
  files: (?i)\.(ya?ml|rosz?|ftdesign|ftfleet)$
  exclude: (^|/)\. # hidden files belong to other tools
  require_serial: true # one summary, and no two processes fixing one design
