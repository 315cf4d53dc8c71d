"""Cards on sheets of paper, to be printed on both sides and cut out."""

from collections.abc import Iterator, Sequence

from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Group, Line, Page, Point, Shape, Style
from shipsheet._layouts import settings_in

Backs = str
_UNPRINTABLE = 5.2  # at the paper's edge
_OUTER_ARM = 4.0  # a crop mark's length outside the cards
_INNER_ARM = 1.2  # and between them
_CROP_MARK = Style(width=0.12)


CARD_PAPERS = {  # from the smallest
    name: Paper(name, *size) for name, size in settings_in("paper.yaml")["cards"].items()
}


def cards_fit(card: Paper, paper: Paper) -> bool:
    """Whether a sheet holds at least one such card, with its crop marks."""
    sheet, edge = paper.enlarged(1), 2 * _UNPRINTABLE + 2
    return card.width <= sheet.width - edge and card.height <= sheet.height - edge


def card_sheets(faces: Sequence[Page], paper: Paper) -> list[Page]:
    """A page of fronts, then a page of their backs. `faces` go front, back, front, back."""
    width, height = faces[0].width, faces[0].height
    across = max(1, int((paper.width - 2 * _UNPRINTABLE - 2) // width))
    down = max(1, int((paper.height - 2 * _UNPRINTABLE - 2) // height))
    left, top = (paper.width - across * width) / 2, (paper.height - down * height) / 2
    fronts = [(left + x * width, top + y * height) for y in range(down) for x in range(across)]
    # The sheet turns over like a page of a book, so left and right change places.
    backs = [(paper.width - x - width, y) for x, y in fronts]
    return [
        _side(list(zip(places, faces[start + back :: 2], strict=False)), paper)
        for start in range(0, len(faces), 2 * len(fronts))
        for back, places in enumerate((fronts, backs))
    ]


def _side(placed: Sequence[tuple[Point, Page]], paper: Paper) -> Page:
    corners = {
        (round(x + right, 3), round(y + lower, 3))
        for (x, y), face in placed
        for right in (0, face.width)
        for lower in (0, face.height)
    }
    cards = [Group(x, y, face.shapes) for (x, y), face in placed]
    marks = [mark._replace(y=y + mark.y) for (_, y), face in placed for mark in face.bookmarks]
    shapes: tuple[Shape, ...] = (*_crop_marks(sorted(corners), paper), *cards)
    return Page(paper.width, paper.height, shapes, tuple(marks))


def _crop_marks(corners: Sequence[Point], paper: Paper) -> Iterator[Line]:
    """A cross at each corner, whose outer arms reach into the margin."""
    for x, y in corners:
        x1, x2 = _arms(x, [other for other, level in corners if level == y], paper.width)
        y1, y2 = _arms(y, [other for level, other in corners if level == x], paper.height)
        yield from (Line(x1, y, x2, y, _CROP_MARK), Line(x, y1, x, y2, _CROP_MARK))


def _arms(at: float, in_line: Sequence[float], limit: float) -> tuple[float, float]:
    before = _OUTER_ARM if at == min(in_line) else _INNER_ARM
    after = _OUTER_ARM if at == max(in_line) else _INNER_ARM
    return max(at - before, _UNPRINTABLE), min(at + after, limit - _UNPRINTABLE)
