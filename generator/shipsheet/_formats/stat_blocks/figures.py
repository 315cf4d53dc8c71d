"""The lines of a stat block that give several figures at once: the hull's, and the crew's."""

import re
from collections.abc import Iterator
from itertools import accumulate

from shipsheet._formats.stat_blocks.lines import BlockLine
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.nodes import Scalar, given_twice
from shipsheet._reading.words import fold, quoted
from shipsheet._rules.hull import split_evenly

_SERIES = re.compile(r"\d{1,5}( ?/ ?\d{1,5})+")
_HULL_PARTS = {
    "boxes": re.compile(r"(\d{1,5})(?: box(?:es)?)?", re.IGNORECASE),
    "row_count": re.compile(r"(\d{1,2}) rows", re.IGNORECASE),
    "rows": re.compile(f"({_SERIES.pattern})"),
    "word": re.compile(r"([^\W\d]+)"),
}


def pieces_of(value: BlockLine) -> list[BlockLine]:
    """`10; 3/3/2/2` and `10 (3/3/2/2)` each have two."""
    return value._replace(text=re.sub(r"[()\[\]]", ";", value.text)).parts()


def _series(text: str) -> list[int]:
    return [int(figure) for figure in text.split("/")]


def _slashed(figures: list[int], like: BlockLine) -> Scalar:
    return Scalar("/".join(map(str, figures)), like.place)


def crew_figures(value: BlockLine) -> Iterator[tuple[str, Scalar]]:
    """The stars of `3; 4/4/2` go by the gaps between them, and those of `3; 4/8/10` by box."""
    for piece in pieces_of(value):
        if _SERIES.fullmatch(piece.text):
            figures = _series(piece.text)
            are_boxes = figures[0] < figures[1]  # no gap is wider than the first
            yield "crew_stars", _slashed(figures if are_boxes else [*accumulate(figures)], piece)
        else:
            yield "crew_factors", Scalar(*piece)


class HullFigures:
    """All that a block says of its hull, in one line or in several."""

    def __init__(self) -> None:
        self._said: dict[str, BlockLine] = {}
        self.place: Place | None = None  # of the last line about it

    def add(self, value: BlockLine) -> None:
        self.place = value.place
        for piece in pieces_of(value):
            fits = ((name, part.fullmatch(piece.text)) for name, part in _HULL_PARTS.items())
            name, found = next((each for each in fits if each[1]), ("", None))
            if not found:
                message = f"a hull cannot be {quoted(piece.text)}; write it like `10; 3/3/2/2`"
                raise InputError(error(piece.place, "bad-value", message))
            first = self._said.setdefault(name, piece._replace(text=found[1]))
            if fold(first.text) != fold(found[1]):
                way = f", since the other is {quoted(first.text)}"
                raise InputError(
                    given_twice(Scalar("hull", first.place), Scalar("hull", piece.place), way)
                )

    def keys(self, usual_rows: int) -> Iterator[tuple[str, Scalar]]:
        """Those of a ship file. `usual_rows` is how many it has, unless its figures show others."""
        word, boxes, rows, count = map(self._said.get, ("word", "boxes", "rows", "row_count"))
        lengths = _series(rows.text) if rows else []
        if boxes and rows and sum(lengths) != int(boxes.text):
            message = f"the rows {rows.text} hold {sum(lengths)} boxes, not {boxes.text}; mend one"
            raise InputError(error(rows.place, "stated-mismatch", message))
        if given := word or boxes or (rows and rows._replace(text=str(sum(lengths)))):
            yield "hull", Scalar(*given)
        if count:
            yield "hull_rows", Scalar(*count)
            usual_rows = max(1, int(count.text))
        elif rows and len(lengths) not in (usual_rows, min(usual_rows, sum(lengths))):
            yield "hull_rows", Scalar(str(len(lengths)), rows.place)
        if rows:
            yield "stated.hull_rows", _slashed([length for length in lengths if length], rows)
        elif word and boxes:
            yield "stated.hull_rows", _slashed(split_evenly(int(boxes.text), usual_rows), boxes)
