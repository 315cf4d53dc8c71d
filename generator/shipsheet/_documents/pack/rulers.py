"""Range rulers at true size, in strips to be glued end to end."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._content.battle import Battle
from shipsheet._content.pack_items import Lane, PackItems, Stretch
from shipsheet._documents.pack.frame import advice_over, cut_line, mm_per_mu
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import BLACK, Group, Line, Rect, Shape, Style, TextLine
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import Piece, Strip
from shipsheet._typeset.prose import heading
from shipsheet._typeset.text import baseline, centred, fits, shortened
from shipsheet._typeset.theme import COLOUR, TYPE, shade

_LONGEST = 1600.0  # a longer strip of paper cannot be handled
_MOST_LANES = 10
_SCALE = 5.6  # the edge with the ticks
_LANE = 3.3
_TAB = 9.0
_TICK = Style(width=0.2)


def lanes_of(brought: Sequence[PackItems], meets_strangers: bool = False) -> list[Lane]:
    """Each once, and the longest first, so that a ruler tapers. Strangers may count as anything."""
    present = {"", *(word for items in brought for word in items.counts_as)}
    every = (each for items in brought for each in items.lanes)
    lanes = dict.fromkeys(each for each in every if meets_strangers or each.against in present)
    titles: dict[tuple[Stretch, ...], dict[str, None]] = {}
    for each in lanes:
        if each.stretches and not any(_is_start_of(each, other) for other in lanes):
            titles.setdefault(each.stretches, {})[each.title] = None
    merged = [Lane(_joined(list(names)), stretches) for stretches, names in titles.items()]
    reach: dict[str, Fraction] = {}  # what stands before a comma in a title keeps lanes together
    for each in merged:
        kind = each.title.partition(",")[0]
        reach[kind] = max(reach.get(kind, Fraction(0)), each.stretches[-1].up_to)
    ranks = sorted(reach, key=lambda kind: -reach[kind])
    return sorted(
        merged,
        key=lambda each: (ranks.index(each.title.partition(",")[0]), -each.stretches[-1].up_to),
    )


def _joined(titles: list[str]) -> str:
    """`Beam / Graser, stealth 1`, and not `Beam, stealth 1 / Graser, stealth 1`."""
    heads, tails = zip(*(title.partition(",")[::2] for title in titles), strict=True)
    if len(set(tails)) > 1:
        return " / ".join(titles)
    return ",".join(filter(None, [" / ".join(heads), tails[0]]))


def _is_start_of(one: Lane, other: Lane) -> bool:
    """A lane that only stops short of another of its name says nothing more."""
    count = len(one.stretches)
    if one.title != other.title or len(other.stretches) < count or one.stretches == other.stretches:
        return False
    last, beside = one.stretches[-1], other.stretches[count - 1]
    same = one.stretches[:-1] == other.stretches[: count - 1] and last.words == beside.words
    return same and last.up_to <= beside.up_to


def rulers(battle: Battle, width: float, measure: Measure, colour: str) -> Iterator[Strip]:
    if not (lanes := lanes_of(battle.items, battle.has_strangers)):
        return
    yield heading("Range ruler", width, colour)
    advice = (
        f"In {measure.unit_name}. Glue each strip over the tab of the one before, with the ticks "
        "in "
        "line. A range on a band's limit is in the nearer band."
    )
    if lanes[0].stretches[-1].up_to * mm_per_mu(measure) > _LONGEST:
        advice += f" It stops at about {_LONGEST / 1000:g} m; use a tape beyond that."
    yield from advice_over(advice, width)
    count = math.ceil(len(lanes) / _MOST_LANES)
    each = math.ceil(len(lanes) / count)
    for at in range(count):
        letter = chr(ord("A") + at % 26) if count > 1 else ""
        ruler = _Ruler(lanes[at * each : (at + 1) * each], width, measure, colour, letter)
        yield from (Strip(strip, 2) for strip in ruler.strips())
    if any(items.drifts for items in battle.items):
        yield from advice_over("A short one, for burns and pushes:", width)
        yield from (Strip(strip, 1) for strip in _Ruler((), width, measure, colour, "").strips())


class _Ruler:
    """Lengths along it are in the players' unit until they are drawn."""

    def __init__(
        self, lanes: Sequence[Lane], width: float, measure: Measure, colour: str, letter: str
    ) -> None:
        self.lanes, self.measure, self.colour, self.letter = lanes, measure, colour, letter
        self.mm = mm_per_mu(measure) / float(measure.scale)
        self.per_strip = int((width - _TAB) / self.mm)
        ends = (math.ceil(measure.convert(each.stretches[-1].up_to)) for each in lanes)
        reach = max(ends, default=self.per_strip)
        self.length = min(reach, int(_LONGEST / self.mm))

    def strips(self) -> Iterator[Piece]:
        for start in range(0, self.length, self.per_strip):
            yield self._strip(start, min(start + self.per_strip, self.length))

    def _reaching(self, start: int) -> Sequence[Lane]:
        """Down to the last that is still running; those above it keep their places."""
        ends = [self.measure.convert(each.stretches[-1].up_to) for each in self.lanes]
        return self.lanes[: max((at + 1 for at, end in enumerate(ends) if end > start), default=0)]

    def _strip(self, start: int, end: int) -> Piece:
        lanes, length = self._reaching(start), (end - start) * self.mm
        height = _SCALE + _LANE * len(lanes)
        shapes: list[Shape] = []
        for at, lane in enumerate(lanes):
            shapes += self._lane(lane, start, end, _SCALE + at * _LANE)
        shapes += [*self._scale(start, end), Rect(0, 0, length, height, cut_line())]
        if end < self.length:
            tab = _SCALE + _LANE * len(self._reaching(end))
            shapes.append(Rect(length, 0, _TAB, tab, Style(COLOUR.quiet, "#eeeeee", 0.15)))
            for text, y in (("Glue", 2.8), (f"{self.letter} {end}".strip(), 5.6)):
                shapes.append(centred(text, length + _TAB / 2, y, TYPE.small, colour=COLOUR.quiet))
        return Piece(length + _TAB, height, (Group(0, 0, tuple(shapes), key="ruler"),))

    def _scale(self, start: int, end: int) -> Iterator[Shape]:
        for number in range(start, end + 1):
            x = (number - start) * self.mm
            yield Line(x, 0, x, _SCALE - 1.2, _TICK)
            if number < end:
                yield Line(x + self.mm / 2, 0, x + self.mm / 2, 1.5, _TICK)
            if number > start:
                yield TextLine(x - 0.7, 4.4, str(number), 8, "bold", anchor="end")
        first = f"{self.letter} {start} {self.measure.unit}".strip()
        if fits(first, self.mm - 5.5, TYPE.small):
            yield TextLine(0.7, 4.4, first, TYPE.small, colour=COLOUR.quiet)

    def _lane(self, lane: Lane, start: int, end: int, y: float) -> Iterator[Shape]:
        over = Fraction(0)
        for at, (up_to, words) in enumerate(lane.stretches):
            limit = self.measure.convert(up_to)
            left = max(float(over - start), 0) * self.mm
            right = (min(float(limit), end) - start) * self.mm
            over = limit
            if right <= left:
                continue
            fill = shade(self.colour, 0.05 if at % 2 else 0.17)
            yield Rect(left, y, right - left, _LANE, Style("#ffffff", fill, 0.2))
            if limit <= end:
                yield Line(right, y, right, y + _LANE, Style(BLACK, width=0.5))
            yield from self._words(lane.title, words, self.measure.number(up_to), left, right, y)

    def _words(
        self, title: str, words: str, limit: str, left: float, right: float, y: float
    ) -> Iterator[Shape]:
        """As much as there is room for: what holds in the band, its limit, then whose it is."""
        line, room = baseline(y + _LANE / 2, TYPE.small), right - left - 2
        choices = (f"{words} · to {limit}", words)
        said = next((text for text in choices if fits(text, room, TYPE.small, "bold")), "")
        if said:
            yield TextLine(right - 1, line, said, TYPE.small, "bold", anchor="end")
        room -= text_width(said, TYPE.small, "bold") + 2
        if room > 30 or fits(title, room, TYPE.small):
            yield TextLine(left + 1, line, shortened(title, room, TYPE.small, 1)[0], TYPE.small)
