"""Notes on text that no font can print."""

import re
from collections.abc import Iterator

from shipsheet._drawing.fonts import HOW_TO_ADD, STAND_IN, missing_letters
from shipsheet._reading.findings import Finding, note
from shipsheet._reading.nodes import Items, Node, Pairs
from shipsheet._wording import listed

_RARE = re.compile("[^\x00-\u017f–—‘’“”•…]")  # our own font has all the others
_MOST_SHOWN = 5


def letter_notes(node: Node) -> Iterator[Finding]:
    """A note for each value that would be printed with a stand-in for one of its letters."""
    if isinstance(node, Pairs):
        for _, value in node.pairs.values():
            yield from letter_notes(value)
    elif isinstance(node, Items):
        for item in node.items:
            yield from letter_notes(item)
    elif _RARE.search(node.text) and (missing := missing_letters(node.text)):
        letters = listed(f"{each} (U+{ord(each):04X})" for each in missing[:_MOST_SHOWN])
        message = f"no font here has {letters}, so {STAND_IN} is printed instead; {HOW_TO_ADD}"
        yield note(node.place, "missing-letter", message)
