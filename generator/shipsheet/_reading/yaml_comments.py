"""Changing or removing the comments of YAML text, and nothing else."""

from collections.abc import Callable

import yaml

from shipsheet._reading.yaml_habits import plain_spaces
from shipsheet._reading.yaml_nodes import LOADER


def comments_in(text: str) -> dict[int, str]:
    """Each from its `#` on, by its line's number from 0. The text must be one that parses."""
    lines = plain_spaces(text).split("\n")
    free_from = [0] * len(lines)  # the column after the last value that is on each line
    for token in yaml.scan("\n".join(lines), Loader=LOADER):
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark, token.end_mark
            first = start.line + 1 if token.style in ("|", ">") else start.line  # past its header
            for number in range(first, min(end.line + 1, len(lines))):
                free_from[number] = end.column if number == end.line else len(lines[number])
    starts = (line.find("#", column) for line, column in zip(lines, free_from, strict=True))
    typed = text.split("\n")
    return {number: typed[number][at:] for number, at in enumerate(starts) if at >= 0}


def with_comments(text: str, changed: Callable[[int, str], str]) -> str:
    """`changed` is given each comment with its line's number. A line that it empties goes."""
    lines = dict(enumerate(text.split("\n")))
    for number, comment in comments_in(text).items():
        before = lines[number].removesuffix(comment)
        if new := changed(number, comment):
            lines[number] = before + new
        elif before.strip():
            lines[number] = before.rstrip()
        else:
            del lines[number]
    return "\n".join(lines.values())
