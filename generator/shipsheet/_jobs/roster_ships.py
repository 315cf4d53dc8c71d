"""From checked ships to their lines in a pack."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import cast

from shipsheet._content.battle import CanLose, RosterShip
from shipsheet._content.firepower import Firepower
from shipsheet._content.game_content import content_of
from shipsheet._content.losses import what_is_left
from shipsheet._content.own_symbols import with_own_symbols
from shipsheet._content.pack_items import PackItems
from shipsheet._content.rulings import marked
from shipsheet._jobs.looks import ship_emblem, ship_looks
from shipsheet._numbers import Exact, nearest
from shipsheet._rules.damage import gathered
from shipsheet._rules.ship import CheckedShip
from shipsheet._wording import listed


def roster_ships(ships: Sequence[CheckedShip], colour: str) -> Iterator[RosterShip]:
    worked_out: dict[object, tuple[PackItems, Firepower | None]] = {}
    for ship in ships:
        design, content = ship.design_key, content_of(ship.game)
        if ship.damage or design not in worked_out:
            items = with_own_symbols(content.pack_items(ship.state), ship.game)
            power = marked(content.firepower(ship.state), ship.game)
            if not ship.damage:
                worked_out[design] = items, power
        else:
            items, power = worked_out[design]
        lost = ship.damage.totals
        told = lost | ({"crew": crew} if lost and (crew := _crew_lost(ship)) else {})
        remarks = [] if ship.legal else ["Not legal"]
        if ship.state.wrecked:
            items, power = PackItems(arcs=items.arcs), None
            remarks.append("Wreck")
        elif lost:
            remarks.append(
                f"Lost: {listed((f'{n} {_in_words(key)}' for key, n in told.items()), 'and')}"
            )
        remarks += [f"Arrives in turn {ship.line.arrives}"] * bool(ship.line.arrives)
        titles = ship.title, ship.ship_class if ship.name else ""
        items, remark = what_is_left(items, lost), ". ".join(remarks)
        yield RosterShip(
            ship.shown_number,
            *titles,
            ship.points_in_play,
            items,
            power,
            remark,
            ship_looks(ship, colour),
            ship_emblem(ship),
            ship.line.arrives,
            _points_lost(ship) if lost else None,
            tuple(_can_lose(ship)),
        )


def _points_lost(ship: CheckedShip) -> Exact | None:
    points = ship.game.points_lost(ship.state)
    return ship.figure("points") if ship.state.wrecked else points and nearest(points)


def _crew_lost(ship: CheckedShip) -> int:
    """The stars in its crossed boxes."""
    rows, stars = (ship.derived.values.get(key) for key in ("hull_rows", "crew_stars"))
    if not (rows and stars):
        return 0
    starts = accumulate(cast(list[int], rows.value), initial=0)
    lost = list(zip(starts, ship.damage.lost.get("hull", ()), strict=False))
    return sum(0 < star - start <= n for star in cast(list[int], stars.value) for start, n in lost)


def _can_lose(ship: CheckedShip) -> Iterator[CanLose]:
    game = ship.game
    spent = game.ammunition_keys(ship.design)
    for key, groups in gathered(game.damage_groups(ship.design)).items():
        kind = "hull" if key == game.hull_key else "ammunition" if key in spent else "system"
        if left := sum(group.size for group in groups) - ship.damage.total(key):
            yield CanLose(key, left, kind)


def _in_words(key: str) -> str:
    return key.upper() if len(key) <= 3 else key.replace("-", " ")  # PDS, ECM
