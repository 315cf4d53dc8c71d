"""The rules that a record sheet gives, as lines of plain text that can be compared."""

from collections import Counter
from collections.abc import Iterable, Iterator

from shipsheet._content.card import Grid, Paragraph, Part, Points, Topic
from shipsheet._content.sheet import Block, Icon, Mount, Track


def table_lines(topics: Iterable[Topic], with_grids: bool) -> dict[str, list[str]]:
    """Each paragraph, point and row, by the title of its topic."""
    lines: dict[str, list[str]] = {}
    for topic in topics:
        parts = (part for part in topic.parts if with_grids or not isinstance(part, Grid))
        lines.setdefault(topic.title, []).extend(each.replace("**", "") for each in _lines(parts))
    return lines


def _lines(parts: Iterable[Part]) -> Iterator[str]:
    for part in parts:
        match part:
            case Paragraph(text):
                yield text
            case Points(lines):
                yield from lines
            case Grid(head, rows):
                yield from (f"{name}: {', '.join(cells)}" for name, *cells in (head, *rows))


def diagram_lines(diagram: Iterable[Block]) -> list[str]:
    """Its threshold rolls and captions, and how many it has of each icon."""
    numbers = Counter(words for block in diagram for words in _words_in(block) if words)
    return [words if number == 1 else f"{number} × {words}" for words, number in numbers.items()]


def _words_in(part: object) -> Iterator[str]:
    if isinstance(part, Icon):
        yield part.legend
    elif isinstance(part, Track):
        yield f"hull rows end in {', '.join(row.note for row in part.rows if row.note)}"
    elif isinstance(part, tuple):
        for each in part:
            yield from _words_in(each)
        if isinstance(part, Mount):
            yield part.caption
