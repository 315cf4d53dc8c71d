"""One line that says how far a long job has got. It shows only on a terminal."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from shipsheet._jobs.page_setup import Progress

_QUIET_SECONDS = 0.5  # a job shorter than this says nothing
_BETWEEN_COUNTS = 0.1


@contextmanager
def progress_line() -> Iterator[Progress]:
    """Gives a function of what is being made, how many are done, and of how many (or 0)."""
    start, shown, last = time.monotonic(), "", 0.0

    def write(text: str) -> None:
        nonlocal shown
        sys.stderr.write(f"\r{text.ljust(len(shown))}\r")
        sys.stderr.flush()
        shown = text

    def show(what: str, done: int, total: int) -> None:
        nonlocal last
        now = time.monotonic()
        # A step with no count may be the long one, so it is always named.
        if not total or (now - start >= _QUIET_SECONDS and now - last >= _BETWEEN_COUNTS):
            write(f"{what}: {done} of {total}" if total else f"{what}...")
            last = now

    try:
        yield show if sys.stderr.isatty() else lambda *_: None
    finally:
        if shown:
            write("")
