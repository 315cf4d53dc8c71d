"""Templates: arcs, the clock, blasts, and the features of a scenario's table."""

from collections import Counter
from collections.abc import Iterator, Sequence

from shipsheet._arcs import CLOCKWISE
from shipsheet._content.battle import Battle
from shipsheet._content.pack_items import Disc, Stretch
from shipsheet._documents.pack.counters import counter_size, hexagon
from shipsheet._documents.pack.frame import cut_line, mm_per_mu
from shipsheet._documents.pack.nesting import CutOut, nested
from shipsheet._drawing import paths
from shipsheet._drawing.shapes import BLACK, Circle, Group, Line, Path, Shape, Style
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import Piece, Room, Strip, height_of, stack
from shipsheet._typeset.flow import flow
from shipsheet._typeset.prose import paragraph, small_print
from shipsheet._typeset.text import centred, fits, lines
from shipsheet._typeset.theme import COLOUR, TYPE, shade

_DIAL = 30.5  # its radius
_GAP = 3.0  # over the templates
_MOST = 6  # of one template
_HEAD_ROOM = 10.0  # for a caption
_POINT = 6.0  # the radius of the marker for a feature that has no size


def templates(
    battle: Battle, room: Room, measure: Measure, colour: str, before: Sequence[Strip]
) -> Iterator[Strip]:
    """They start in the room that the strips `before` leave on their last page."""
    brought, scale = battle.items, mm_per_mu(measure)
    pieces, too_large, notes = [], [], []
    has_arcs = any(items.arcs for items in brought)
    if has_arcs and min(room.width, room.height) >= 2 * _DIAL:
        pieces += [_arcs(counter_size(scale), colour), _clock(counter_size(scale), colour)]
    elif has_arcs:
        advice = "The arc and clock templates are too large for this paper: print them on larger."
        notes += paragraph(advice, room.width, small_print())
    wanted = Counter(disc for items in brought for disc in items.discs if disc.rings)
    discs = [disc for disc, n in wanted.items() for _ in range(min(n, _MOST) if disc.stays else 1)]
    features = battle.area.features if battle.area else ()
    discs += [Disc(each.name, (Stretch(each.radius, ""),)) for each in features]
    largest = min(room.width, room.height - _HEAD_ROOM)
    for disc in discs:
        if disc.rings[-1].up_to * scale <= largest:
            pieces.append(_disc(disc, measure, largest, colour))
        else:
            too_large.append(f"{disc.title}, radius {measure.length(disc.rings[-1].up_to)}")
    if too_large:
        advice = f"Too large for this paper, so measure from the centre: {'; '.join(too_large)}."
        notes += paragraph(advice, room.width, small_print())
    yield from notes
    pages = flow([*before, *notes], room.height)
    left = room.height - height_of(pages[-1]) - _GAP if pages else room.height
    for at, piece in enumerate(nested(pieces, room, left)):
        yield Strip(piece, _GAP, bookmarks=() if at else ("Templates",))


def _dial(shapes: list[Shape], counter: float, key: str) -> CutOut:
    middle: list[Shape] = [
        hexagon(counter),
        centred(f"{key.capitalize()} template", 0, -2.6, TYPE.small, "bold"),
    ]
    middle += [
        centred(text, 0, y, TYPE.small, colour=COLOUR.quiet)
        for text, y in (("Cut out, and lay", 0.2), ("over a counter", 2.7))
    ]
    drawing = (*shapes, Circle(0, 0, _DIAL, cut_line()), *middle)
    dial = Group(_DIAL, _DIAL, drawing, key=f"{key}-template")
    return CutOut(Piece(2 * _DIAL, 2 * _DIAL, (dial,)), is_round=True)


def _arcs(counter: float, colour: str) -> CutOut:
    shapes: list[Shape] = []
    corner = counter / 3**0.5
    for at, arc in enumerate(CLOCKWISE):
        start, end = 60 * at - 30, 60 * at + 30
        inner = [("L", paths.at_bearing(corner, bearing)) for bearing in (end, start)]
        outline = (*paths.arc(0, 0, _DIAL, start, end), *inner, paths.CLOSE)
        shapes.append(Path(outline, Style(BLACK, shade(colour, 0.06 if at else 0.25), 0.2)))
        shapes.append(centred(arc, *paths.at_bearing(_DIAL - 8, 60 * at), 14, "bold"))
    return _dial(shapes, counter, "arc")


def _clock(counter: float, colour: str) -> CutOut:
    """With the points to port and to starboard that turn a ship from 12 to each hour."""
    shapes: list[Shape] = [Path(paths.sector(0, 0, _DIAL - 3, _DIAL, -15, 15), Style("", colour))]
    for hour in range(1, 13):
        ends = (paths.at_bearing(radius, 30 * hour) for radius in (_DIAL - 3.5, _DIAL))
        shapes.append(Line(*next(ends), *next(ends), Style(width=0.4)))
        shapes.append(centred(str(hour), *paths.at_bearing(_DIAL - 6.5, 30 * hour), 10, "bold"))
        turn = f"S{hour}" if hour < 6 else f"P{12 - hour}" if 6 < hour < 12 else ""
        if turn:
            spot = paths.at_bearing(_DIAL - 11.8, 30 * hour)
            shapes.append(centred(turn, *spot, TYPE.small, colour=COLOUR.quiet))
    return _dial(shapes, counter, "clock")


def _disc(disc: Disc, measure: Measure, largest: float, colour: str) -> CutOut:
    """Whole, or a quarter of it if the paper is too small."""
    scale, reach = mm_per_mu(measure), disc.rings[-1].up_to
    radius = float(reach * scale) or _POINT
    whole = 2 * radius <= largest
    shapes: list[Shape] = []
    for at, (up_to, words) in reversed(list(enumerate(disc.rings))):
        outer, inner = float(up_to * scale) or _POINT, disc.rings[at - 1].up_to * scale if at else 0
        style = Style(BLACK, shade(colour, 0.04 if at % 2 else 0.1), 0.2)
        quarter = (*paths.arc(0, 0, outer, 90, 180), ("L", (0.0, 0.0)), paths.CLOSE)
        shapes.append(Circle(0, 0, outer, style) if whole else Path(quarter, style))
        if words and fits(words, (outer - inner) * 0.9, TYPE.note, "bold"):
            spot = paths.at_bearing((outer + inner) / 2, 180 if whole else 135)
            shapes.append(centred(words, *spot, TYPE.note, "bold"))
    shapes.append(Circle(0, 0, 0.5, Style("", BLACK)))
    size = 2 * radius if whole else radius
    across = (
        f"{measure.length(2 * reach)} across"
        if whole
        else f"a quarter, radius {measure.length(reach)}"
    )
    title = f"{disc.title}: {across}" if reach else disc.title
    centre = radius if whole else 0
    drawing = Piece(size, size, (Group(centre, centre, tuple(shapes), key="disc"),))
    if radius > 22 and fits(title, radius * (1.5 if whole else 0.8), TYPE.note + 1, "bold"):
        x, y = (radius, radius - 5) if whole else (radius / 2, 4)
        name = centred(title, x, y, TYPE.note + 1, "bold")
        return CutOut(drawing._replace(shapes=(*drawing.shapes, name)), is_round=whole)
    return CutOut(stack([drawing, *lines(title, max(size, 30), TYPE.note, "bold")[:3]], 0.5))
