"""The choices that every job that makes pages shares."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from shipsheet._drawing.paper import Paper
from shipsheet._measure import Measure

Progress = Callable[[str, int, int], None]  # what is being made, how many are done, and of how many


class PageSetup(NamedTuple):
    paper: Paper
    measure: Measure = Measure()
    compact: bool = False  # record sheets have no tables and no logs
    one_per_page: bool = False  # each record sheet starts a page
    css: Path | None = None  # a user's style sheet, for cards and range tables
    progress: Progress = lambda _what, _done, _total: None
