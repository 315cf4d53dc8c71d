"""From checked ships to their lines in a pack."""

from collections.abc import Iterator, Sequence

from shipsheet._content.battle import RosterShip
from shipsheet._content.firepower import Firepower
from shipsheet._content.game_content import content_of
from shipsheet._content.losses import can_lose
from shipsheet._content.own_symbols import with_own_symbols
from shipsheet._content.pack_items import PackItems
from shipsheet._content.rulings import marked
from shipsheet._jobs.emblems import ship_emblem
from shipsheet._jobs.looks import ship_looks
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from shipsheet._numbers import Exact, nearest
from shipsheet._rules.ship import CheckedShip
from shipsheet._wording import listed


def roster_ships(
    ships: Sequence[CheckedShip], colour: str, measure: Measure
) -> Iterator[RosterShip]:
    undamaged: dict[object, RosterShip] = {}  # like ships are worked out once
    for ship in ships:
        if like := None if ship.damage else undamaged.get(ship.design_key):
            items, power, at_stake = like.items, like.firepower, like.can_lose
        else:
            items, power = _in_play(ship)
            diagram = sheet_of(ship, 0, measure).design.diagram
            at_stake = tuple(can_lose(ship.state, diagram, ship.game.other_ids()))
        line = RosterShip(
            number=ship.shown_number,
            name=ship.title,
            ship_class=ship.ship_class if ship.name else "",
            points=ship.points_in_play,
            items=items,
            firepower=power,
            remark=". ".join(_remarks(ship)),
            looks=ship_looks(ship, colour),
            emblem=ship_emblem(ship),
            player=ship.line.player,
            arrives=ship.line.arrives,
            points_lost=_points_lost(ship) if ship.damage else None,
            can_lose=at_stake,
            known_as=ship.line.known_as if isinstance(ship.line.known_as, str) else "",
        )
        if not ship.damage:
            undamaged[ship.design_key] = line
        yield line


def _in_play(ship: CheckedShip) -> tuple[PackItems, Firepower | None]:
    content = content_of(ship.game)
    items = with_own_symbols(content.pack_items(ship.state), ship.game)
    if ship.state.wrecked:
        return PackItems(arcs=items.arcs), None
    return items, marked(content.firepower(ship.state), ship.game)


def _remarks(ship: CheckedShip) -> Iterator[str]:
    if not ship.legal:
        yield "Not legal"
    if ship.state.wrecked:
        yield "Wreck"
    elif ship.damage:
        losses = (loss.name.counted(loss.number) for loss in ship.state.losses())
        yield f"Lost: {listed(losses, 'and')}"
    if ship.line.arrives:
        yield f"Arrives in turn {ship.line.arrives}"


def _points_lost(ship: CheckedShip) -> Exact | None:
    if ship.state.wrecked:
        return ship.figure("points")
    points = ship.game.points_lost(ship.state)
    return None if points is None else nearest(points)
