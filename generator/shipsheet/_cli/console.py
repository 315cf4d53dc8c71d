"""Results go to standard output; notes and findings about them go to standard error."""

import json
import sys
from collections.abc import Iterable, Sequence

from shipsheet._reading.findings import Finding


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
