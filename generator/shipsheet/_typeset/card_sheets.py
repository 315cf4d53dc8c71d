"""Cards on sheets of paper, to be cut out: printed on both sides, folded in two, or one-sided."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Group, Line, Page, Point, Shape, Style
from shipsheet._layouts import settings_in

Backs = Literal["duplex", "fold", "none"]

_UNPRINTABLE = 5.2  # at the paper's edge
_SHORTEST_OUTER_ARM = 1.0  # a crop mark's length outside the cards, where the paper is tight
_OUTER_ARM = 4.0  # and where it is not
_INNER_ARM = 1.2  # between the cards
_CROP_MARK = Style(width=0.12)
_FOLD_MARK = Style("#777777", width=0.15, dash=(1.5, 1.5))
_SLACK = 1e-6  # a face that was laid out for large print is its card's size only to within this


CARD_PAPERS = {  # from the smallest
    name: Paper(name, *size) for name, size in settings_in("paper.yaml")["cards"].items()
}


class _SheetPlan(NamedTuple):
    """How a sheet holds its cut-outs. Each is one face, or a front and a back that are joined."""

    places: list[Point]  # of their top left corners
    turned: bool  # by a quarter
    back_below: bool  # and not beside its front


def cards_fit(card: Paper, paper: Paper, backs: Backs) -> bool:
    """Whether a sheet holds at least one such card, with its crop marks."""
    return _plan(card.width, card.height, paper.enlarged(1), backs) is not None


def card_sheets(faces: Sequence[Page], paper: Paper, backs: Backs) -> list[Page]:
    """`faces` are of one size, and go front, back, front, back. With no backs, each is a card.

    Raises `ValueError` for a size that `cards_fit` refuses.
    """
    plan = _plan(faces[0].width, faces[0].height, paper, backs)
    if plan is None:
        raise ValueError(f"{paper.name} paper is too small for these cards")
    if backs == "none":
        return _sides(faces, plan, paper)
    if backs == "fold":
        pairs = zip(faces[::2], faces[1::2], strict=True)
        join = _back_below if plan.back_below else _back_beside
        return _sides([join(front, back) for front, back in pairs], plan, paper)
    sheets = zip(
        _sides(faces[::2], plan, paper),
        _sides(faces[1::2], plan, paper, overleaf=True),
        strict=True,
    )
    return [side for sheet in sheets for side in sheet]


def _plan(width: float, height: float, paper: Paper, backs: Backs) -> _SheetPlan | None:
    """For faces of this size. They are turned if more fit so, or in duplex if none fits upright.

    A back goes below its front only if the paper has no room for it beside.
    """
    if backs == "fold":
        cut_outs = [(2 * width, height, False), (width, 2 * height, True)]
    else:
        cut_outs = [(width, height, False)]
    for wide, high, back_below in cut_outs:
        upright, turned = _places(wide, high, paper), _places(high, wide, paper)
        if upright and (backs == "duplex" or len(upright) >= len(turned)):
            return _SheetPlan(upright, False, back_below)
        if turned:
            return _SheetPlan(turned, True, back_below)
    return None


def _places(width: float, height: float, paper: Paper) -> list[Point]:
    """As many as fit, in rows, in the middle of the paper."""
    edges = 2 * (_UNPRINTABLE + _SHORTEST_OUTER_ARM) - _SLACK
    across, down = int((paper.width - edges) // width), int((paper.height - edges) // height)
    left, top = (paper.width - across * width) / 2, (paper.height - down * height) / 2
    return [(left + x * width, top + y * height) for y in range(down) for x in range(across)]


def _back_beside(front: Page, back: Page) -> Page:
    width, height = front.width, front.height
    fold = Line(width, 0, width, height, _FOLD_MARK)
    shapes = (Group(0, 0, front.shapes), Group(width, 0, back.shapes), fold)
    return Page(2 * width, height, shapes, front.bookmarks + back.bookmarks)


def _back_below(front: Page, back: Page) -> Page:
    """The back is upside down, so that it is upright once it is folded behind."""
    width, height = front.width, front.height
    fold = Line(0, height, width, height, _FOLD_MARK)
    shapes = (Group(0, 0, front.shapes), Group(width, 2 * height, back.shapes, angle=180), fold)
    below = tuple(mark._replace(y=height) for mark in back.bookmarks)
    return Page(width, 2 * height, shapes, front.bookmarks + below)


def _turned(cut_out: Page, clockwise: bool) -> Page:
    width, height = cut_out.height, cut_out.width
    if clockwise:
        group = Group(width, 0, cut_out.shapes, angle=90)
    else:
        group = Group(0, height, cut_out.shapes, angle=-90)
    return Page(width, height, (group,), tuple(mark._replace(y=0) for mark in cut_out.bookmarks))


def _sides(
    cut_outs: Sequence[Page], plan: _SheetPlan, paper: Paper, overleaf: bool = False
) -> list[Page]:
    """A sheet turns over like a page of a book, so `overleaf` left and right change places."""
    if plan.turned:
        cut_outs = [_turned(each, clockwise=not overleaf) for each in cut_outs]
    places = plan.places
    if overleaf:
        places = [(paper.width - x - cut_outs[0].width, y) for x, y in places]
    return [
        _side(list(zip(places, cut_outs[start:], strict=False)), paper)
        for start in range(0, len(cut_outs), len(places))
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
