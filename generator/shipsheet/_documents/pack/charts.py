"""Each ship's mean damage by range and arc. Ships that fire alike share a chart."""

from collections.abc import Iterable, Iterator, Sequence

from shipsheet._content.battle import Force, RosterShip
from shipsheet._content.firepower import Firepower, arrival_sentences
from shipsheet._documents.firepower_chart import bar_chart_of
from shipsheet._documents.pack.frame import advice_over
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import Piece, Room, Strip, packed, rows_of, stack
from shipsheet._typeset.chart import BarChart, draw_bar_chart
from shipsheet._typeset.prose import heading
from shipsheet._typeset.text import line, line_height, shortened
from shipsheet._typeset.theme import TYPE, ink
from shipsheet._wording import listed

_GAP = 2.5
_NARROWEST = 30.0
_AIR = 0.5
_TITLE_LINES = 12
_NAMED = 4  # more ships than this are given by their numbers
_MOST_IN_HALF_A_PAGE = 24
_WORTH_DISORDER = 3.0  # millimetres saved


def charts(forces: Sequence[Force], room: Room, measure: Measure, colour: str) -> Iterator[Strip]:
    alike: dict[tuple[int, Firepower], list[RosterShip]] = {}
    for at, force in enumerate(forces):
        for ship in force.ships:
            if ship.firepower and ship.firepower.fire.bands:
                alike.setdefault((at, ship.firepower), []).append(ship)
    powers = [power for _, power in alike]
    pieces: list[Piece] = []
    for (at, power), ships in alike.items():
        if chart := bar_chart_of(power, measure, powers):
            pieces += _titled(chart, ships, room, ink(forces[at].colour))
    if not pieces:
        return
    yield heading("Firepower", room.width, colour)
    key = [f"Mean damage if all fire once, by range and arc, against {targets_of(powers)}."]
    if any(power.fire.any_runs_out for power in powers):
        key.append("Figures with + are from weapons that run out.")
    key += arrival_sentences((chase for power in powers for chase in power.chases), measure)
    key += dict.fromkeys(power.note for power in powers if power.note)
    yield from advice_over(" ".join([*key, "All are to one scale."]), room.width)
    yield from _fitted(pieces, room)


def targets_of(powers: Iterable[Firepower]) -> str:
    """The targets that the charts assume, less any that is the start of another's name."""
    targets = dict.fromkeys(power.target for power in powers)
    return listed(one for one in targets if sum(other.startswith(one) for other in targets) == 1)


def _titled(chart: BarChart, ships: Sequence[RosterShip], room: Room, colour: str) -> list[Piece]:
    width = min(room.width, max(_NARROWEST, chart.least_width + _AIR))
    names = [f"{ship.number} {ship.name}" for ship in ships]
    if len(ships) > _NAMED:
        names = [f"Ships {_runs([ship.number for ship in ships])}"]
    size = TYPE.note + 0.5
    most_lines = max(1, min(_TITLE_LINES, int(room.height / 3 / line_height(size))))
    texts = shortened(" · ".join(names), width, size, most_lines, "bold")
    title = stack([line(text, size, "bold", colour) for text in texts], 0, 0)
    pieces = draw_bar_chart(chart, width, colour, room.height - title.height)
    return [stack([title, piece], 0, 0) for piece in pieces]


def _runs(numbers: Sequence[int]) -> str:
    """`1–4, 7`; or `2, 4 … 12`, for a side that has every other number."""
    first, second, *_, last = numbers
    if second > first + 1 and list(numbers) == list(range(first, last + 1, second - first)):
        return f"{first}, {second} … {last}"
    have = set(numbers)
    firsts = [number for number in numbers if number - 1 not in have]
    lasts = [number for number in numbers if number + 1 not in have]
    return ", ".join(f"{a}–{b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True))


def _fitted(pieces: Sequence[Piece], room: Room) -> list[Strip]:
    """The charts in as little height as may be; in rows, if that would take half a page."""
    if len(pieces) <= _MOST_IN_HALF_A_PAGE:
        in_order = packed(pieces, _GAP, room.width)
        by_height = packed(sorted(pieces, key=lambda piece: -piece.height), _GAP, room.width)
        best = by_height if by_height.height < in_order.height - _WORTH_DISORDER else in_order
        if best.height <= room.height / 2:
            return [Strip(best, 2)]
    return rows_of(pieces, _GAP, room.width)
