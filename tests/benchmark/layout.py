"""Prints the seconds that one ship's layout takes, once the modules and the fonts are loaded."""

import sys
import time

from shipsheet._documents.sheets.pages import SheetChoices, SheetTitles, sheet_pages
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.loading import Request, load_job
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import measure_in


def seconds_for(source):
    (ship,) = load_job(Request([source])).ships
    start = time.perf_counter()
    sheet_pages(
        [sheet_of(ship, 1, measure_in("mu", None))],
        paper_named("a4"),
        SheetChoices(),
        SheetTitles(),
    )
    return time.perf_counter() - start


seconds_for("fleet-book/longbow")  # another ship, so that no layout is remembered
print(seconds_for(sys.argv[1]))
