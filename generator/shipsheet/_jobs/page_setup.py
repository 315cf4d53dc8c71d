"""The choices that every job that makes pages shares."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from shipsheet._drawing.paper import Paper
from shipsheet._measure import Measure
from shipsheet._reading.findings import Finding
from shipsheet._typeset.card_sheets import Backs
from shipsheet._typeset.theme import Theme, theme_named

Progress = Callable[[str, int, int], None]  # what is being made, how many are done, and of how many


class PageSetup(NamedTuple):
    paper: Paper
    measure: Measure = Measure()
    compact: bool = False  # record sheets are the panels alone
    one_per_page: bool = False  # each record sheet starts a page
    backs: Backs = "duplex"  # where the backs of cards go
    css: Path | None = None  # a user's style sheet, for cards and range tables
    theme: Theme = theme_named(None)
    rulings: bool = False  # a quick reference ends with a page of our rulings
    single_markers: bool = False  # a pack has a marker for each missile, and not for each volley
    progress: Progress = lambda _what, _done, _total: None
    tell: Callable[[Finding], None] = lambda _note: None  # of what could not be printed as asked
