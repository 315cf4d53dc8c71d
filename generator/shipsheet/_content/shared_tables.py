"""The tables of several ships, joined so that each is printed once."""

import re
from collections.abc import Iterable

from shipsheet._content.card import Grid, Paragraph, Part, Topic

BEYOND = "–"  # in a band that a weapon does not reach
_KIND = re.compile(r"\*\*(\w+) (\d+|[A-Z]):")


def joined_topics(topics: Iterable[Topic]) -> tuple[Topic, ...]:
    """Topics of one title become one, with the rows and the sentences of them all."""
    by_title: dict[str, Topic] = {}
    for topic in topics:
        first = by_title.setdefault(topic.title, topic)
        if first is not topic and first != topic:
            by_title[topic.title] = first._replace(parts=joined_parts((*first.parts, *topic.parts)))
    return tuple(by_title.values())


def joined_parts(parts: Iterable[Part]) -> tuple[Part, ...]:
    """Grids come first. Two become one if the head of one begins the other's."""
    grids: list[Grid] = []
    others: dict[Part, None] = {}
    for part in parts:
        if not isinstance(part, Grid):
            others.pop(part, None)  # what ships share comes after what is their own
            others[part] = None
            continue
        kin = (at for at, grid in enumerate(grids) if _agree(grid.head, part.head))
        if (at := next(kin, None)) is None:
            grids.append(part)
        else:
            grids[at] = _joined_grids(grids[at], part)
    return (*grids, *(part for part in others if not _opens_another(part, others)))


def _opens_another(part: Part, parts: Iterable[Part]) -> bool:
    """Whether a longer paragraph starts with all the sentences of this one."""
    if not (isinstance(part, Paragraph) and part.text.endswith(".")):
        return False
    return any(isinstance(p, Paragraph) and p.text.startswith(f"{part.text} ") for p in parts)


def run_on(topic: Topic) -> Topic:
    """Sentences that are kept apart so that they can be joined, made into one paragraph again."""
    parts: list[Part] = []
    for part in topic.parts:
        last = parts[-1] if parts else None
        if (
            isinstance(last, Paragraph)
            and isinstance(part, Paragraph)
            and "**" not in last.text + part.text
        ):
            parts[-1] = Paragraph(f"{last.text} {part.text}")
        else:
            parts.append(part)
    return topic._replace(parts=tuple(parts))


def with_kinds_in_order(topic: Topic) -> Topic:
    """Paragraphs on `Class 4` and `Class 2`, which came ship by ship, are put together in order."""
    kinds: dict[object, list[tuple[str, Part]]] = {}
    for at, part in enumerate(topic.parts):
        found = _KIND.match(part.text) if isinstance(part, Paragraph) else None
        kinds.setdefault(found[1] if found else at, []).append(
            (found[2].zfill(3) if found else "", part)
        )
    parts = (part for own in kinds.values() for _, part in sorted(own, key=lambda pair: pair[0]))
    return topic._replace(parts=tuple(parts))


def _agree(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    return all(a == b or BEYOND in (a, b) for a, b in zip(one, other, strict=False))


def _joined_grids(one: Grid, other: Grid) -> Grid:
    head, rows = max(one.head, other.head, key=len), list(one.rows)
    for row in other.rows:
        at = next((at for at, old in enumerate(rows) if _agree(old, row)), len(rows))
        rows[at : at + 1] = [max([*rows[at : at + 1], row], key=_filled)]
    return Grid(head, tuple((*row, *[BEYOND] * (len(head) - len(row))) for row in rows))


def _filled(row: tuple[str, ...]) -> int:
    return len(row) - row.count(BEYOND)
