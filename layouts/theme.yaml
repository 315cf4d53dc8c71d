# How the printed pages look. Lengths are millimetres and type sizes points.

colours:
  accent: "#2f4a63" # for a page that has no colour of its own
  quiet: "#595959" # subtitles and headings
  rule: "#b3b3b3" # lines in tables
  alert: "#a31212"

# The share of the page's colour in each; 0 leaves the paper white.
tints:
  plating: 0.035
  outline: 0.55
  bells: 0.15
  heading: 0.12
  bars: 0.75

type:
  # Cards, range tables and the pack's own pages
  page_title: 17
  page_subtitle: 9
  heading: 11
  prose: 8.8 # a quick reference shrinks from this until it fits one sheet
  odds: 7.8
  note: 7
  foot: 6.2
  # Record sheets; the last three serve every page
  title: 14
  long_title: 8.5 # a name shrinks to this, then wraps
  headline: 10.5
  body: 7.5
  table: 7
  chart: 6.4
  small: 6

lengths:
  # Cards, range tables and the pack's own pages
  page_margin: 9
  gutter: 4.5
  # Record sheets
  margin: 7
  card_margin: 5.5 # on paper too narrow for two compact sheets
  between_sheets: 2.5
  padding: 2.2
  sheet: 86 # the narrowest that a sheet may be
  compact_sheet: 60
  icon: 6.2
  box: 4.2
  small_box: 3.6
  circle: 2.9
  log_line: 5.4
  orders: 32 # the width to write a turn's orders in

log_turns:
  fewest: 3 # only if that keeps a ship on one page
  usual: 6
  most: 15 # after this, lines grow taller
