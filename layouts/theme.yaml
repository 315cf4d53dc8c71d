# How the printed pages look. Lengths are millimetres and type sizes points.
# A file given to --theme has the same form, and needs only what it changes.

portraits: true # and the ghosts under diagrams
filled: true # badges are filled with colour, and not just outlined
coloured: true # false prints every side in the accent colour

colours:
  accent: "#2f4a63" # for a page that has no colour of its own
  quiet: "#555555" # subtitles and labels
  rule: "#b3b3b3" # lines in tables
  alert: "#a31212"

# The share of the page's colour in each; 0 leaves the paper white.
tints:
  heading: 0.12
  bars: 0.75
  sides: 0.35 # the third side's counters

type:
  cover_title: 34
  page_title: 17
  page_subtitle: 9
  heading: 11
  prose: 9 # a quick reference shrinks from this to `table` until it fits one sheet
  odds: 8
  note: 8
  foot: 7
  long_title: 8.5 # a name shrinks to this, then wraps
  headline: 10.5 # a ship's name
  body: 8
  table: 8
  chart: 7
  small: 7

lengths:
  page_margin: 9 # cards, range tables and the pack's own pages
  gutter: 4.5
  margin: 7 # record sheets
  card_margin: 5.5 # the same, on paper too narrow for two ships
  between_sheets: 1.8 # between two ships' panels
  padding: 1.3 # inside a panel
  sheet: 40 # the narrowest that a panel may be
  icon: 5.8
  box: 3.8 # of the hull
  small_box: 3.6
  circle: 3.5
  log_line: 4.5 # a line to write on; a cell of the orders chart is two of them high
  orders: 16.5 # the least width of that cell

log_turns: 8 # unless the scenario has its own number
