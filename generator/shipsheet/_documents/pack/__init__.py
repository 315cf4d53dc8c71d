"""The battle pack's own pages: briefing, rosters, charts and cut-outs. They know no game."""
