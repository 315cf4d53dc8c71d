"""Results go to standard output; notes and findings about them go to standard error."""

import io
import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress

from shipsheet._reading.findings import Finding


@contextmanager
def own_streams() -> Iterator[None]:
    """Results are UTF-8 in any locale, and buffered, since a bare write may stop short in silence.

    Where the caller has closed a stream, notes are dropped and results cannot be written.
    """
    out = sys.stdout.fileno() if sys.stdout else os.open(os.devnull, os.O_RDONLY)
    results = os.fdopen(out, "w", encoding="utf-8", errors="backslashreplace", closefd=False)
    with redirect_stdout(results), redirect_stderr(sys.stderr or io.StringIO()):
        try:
            yield
        finally:
            with suppress(OSError):  # a failed write has been reported
                results.close()


def say(text: str) -> None:
    print(text, file=sys.stderr)


def report(findings: Iterable[Finding]) -> None:
    sys.stderr.writelines(f"{finding}\n" for finding in findings)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def columns(rows: Sequence[Sequence[str]], right: Sequence[int] = (), indent: str = "  ") -> str:
    """Rows as aligned text. `right` names the columns of numbers."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(
            cell.rjust(width) if index in right else cell.ljust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    )
    return "\n".join(f"{indent}{line}".rstrip() for line in lines)
