"""Turns WeasyPrint's log of its steps into reports of progress."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager

from shipsheet._jobs.page_setup import Progress


@contextmanager
def weasyprint_reporting_to(progress: Progress) -> Iterator[None]:
    log, steps = logging.getLogger("weasyprint.progress"), _StepReporter(progress)
    level = log.level
    log.setLevel(logging.INFO)
    log.addHandler(steps)
    try:
        yield
    finally:
        log.removeHandler(steps)
        log.setLevel(level)


class _StepReporter(logging.Handler):
    """How many pages there will be is not known until the last is laid out."""

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self.progress = progress
        self.pages = 0

    def emit(self, record: logging.LogRecord) -> None:
        step = record.getMessage()
        page = re.search(r"Creating layout - Page (\d+)", step)
        if "parsing HTML" in step:
            self.progress("Styling the pages", 0, 0)
        elif page and int(page[1]) > self.pages:  # it goes back to fill in the contents
            self.pages = int(page[1])
            self.progress(f"Laying out page {self.pages}", 0, 0)
        elif "Creating PDF" in step:
            self.progress(f"Drawing {self.pages} pages", 0, 0)
