"""Each ship's mean damage by range and arc. Ships that fire alike share a chart."""

from collections.abc import Iterable, Iterator, Sequence

from shipsheet._arcs import CLOCKWISE
from shipsheet._content.battle import Force, Vessel
from shipsheet._content.firepower import Firepower
from shipsheet._documents.cards.chart import TYPE_SIZE, Chart, Strip, chart_width, lay_out_charts
from shipsheet._documents.cards.frame import accent
from shipsheet._documents.pack import flow
from shipsheet._documents.pack.flow import Block
from shipsheet._documents.pack.nesting import nested
from shipsheet._documents.sheets import marks
from shipsheet._drawing.shapes import Line, Placed, Rect, Shape, Style, Text, tint
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import Piece, Room, stack
from shipsheet._typeset.text import lines
from shipsheet._wording import listed

_GAP = 2.5
_NARROWEST = 30.0
_AIR = 0.5
_NAMED = 4  # more ships than this are given by their numbers
_AXIS = Style(width=0.15)


def charts(forces: Sequence[Force], room: Room, measure: Measure, colour: str) -> Iterator[Block]:
    pieces: list[Piece] = []
    powers: list[Firepower] = []
    for force in forces:
        alike: dict[Firepower, list[Vessel]] = {}
        for vessel in force.vessels:
            if vessel.firepower and vessel.firepower.fires:
                alike.setdefault(vessel.firepower, []).append(vessel)
        for power, vessels in alike.items():
            pieces += _titled(power, vessels, room, measure, accent(force.colour))
            powers.append(power)
    if not pieces:
        return
    yield flow.heading("Firepower", room.width, colour, "Firepower")
    key = f"Mean damage in a turn by range and arc, as built, against {targets_of(powers)}."
    runs_out = any(fire.runs_out for power in powers for fire in power.fires)
    key += " Figures with + are from weapons that run out." if runs_out else ""
    key += "".join(dict.fromkeys(f" {power.note}" for power in powers if power.note))
    yield from flow.small_print(f"{key} Each chart has its own scale.", room.width, kept=True)
    yield from nested(pieces, room, _GAP)


def targets_of(powers: Iterable[Firepower]) -> str:
    """What they are reckoned against, without any wording that another only adds to."""
    targets = dict.fromkeys(power.target for power in powers)
    return listed(one for one in targets if sum(other.startswith(one) for other in targets) == 1)


def _titled(
    power: Firepower, vessels: Sequence[Vessel], room: Room, measure: Measure, colour: str
) -> list[Piece]:
    width = min(room.width, max(_NARROWEST, chart_width(power, measure) + _AIR))
    names = [f"{vessel.number} {vessel.name}" for vessel in vessels]
    if len(vessels) > _NAMED:
        names = [f"Ships {_runs([vessel.number for vessel in vessels])}"]
    title = stack(lines(" · ".join(names), width, flow.SMALL + 0.5, True, colour)[:12], 0, 0)
    return [stack([title, _drawn(c, colour)], 0, 0) for c in lay_out_charts(power, measure, width)]


def _runs(numbers: Sequence[int]) -> str:
    """`1–4, 7`; or `2, 4 … 12`, for a side that has every other number."""
    first, second, *_, last = numbers
    if second > first + 1 and list(numbers) == list(range(first, last + 1, second - first)):
        return f"{first}, {second} … {last}"
    have = set(numbers)
    firsts = [number for number in numbers if number - 1 not in have]
    lasts = [number for number in numbers if number + 1 not in have]
    return ", ".join(f"{a}–{b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True))


def _label(x: float, y: float, text: str, bold: bool = False) -> Text:
    return Text(x, y, text, TYPE_SIZE, bold, anchor="middle")


def _drawn(chart: Chart, colour: str) -> Piece:
    key = chart.left / 2 - 0.6
    shapes: list[Shape] = [_label(key, chart.height - 0.6, chart.unit)]
    shapes += [_label(x, chart.height - 0.6, text) for x, text in chart.ticks]
    for strip in chart.strips:
        shapes += _strip(strip, chart, key, colour)
    return Piece(chart.width, chart.height, tuple(shapes))


def _strip(strip: Strip, chart: Chart, key: float, colour: str) -> Iterator[Shape]:
    base = strip.base
    arcs = frozenset(arc for arc, (_, lit) in zip(CLOCKWISE, strip.ring, strict=True) if lit)
    yield from (
        Placed(key, base - 6.2, marks.ring(arcs, False, 6)),
        _label(key, base - 0.7, strip.name),
    )
    for x, width, height, figure in strip.bars:
        yield Rect(x + 0.5, base - height, width - 1, height, Style("", tint(colour, 0.75)))
        yield _label(x + width / 2, base - height - 0.6, figure, bold=True)
    for x, width, height, figure in strip.spans:
        yield Rect(x + 0.2, strip.spans_top, width - 0.4, height, Style(colour, "", 0.18), 1.2)
        yield _label(x + width / 2, strip.spans_top + 2.2, figure)
    yield Line(chart.left, base, chart.ticks[-1][0], base, _AXIS)
    yield from (Line(x, base, x, base + 0.6, _AXIS) for x, _ in chart.ticks)
