"""The fleet file for the game after this one, all but its damage."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from shipsheet._art import Artwork
from shipsheet._content.tablet import NextFleetText
from shipsheet._fleets.campaigns import as_typed, counted_on
from shipsheet._jobs.carried_files import CarriedFiles, FilesBeside
from shipsheet._reading.nodes import Node, Pairs, Scalar, as_pairs, is_empty
from shipsheet._reading.yaml_nodes import Document
from shipsheet._reading.yaml_writer import write_yaml
from shipsheet._rules.fleet import Fleet
from shipsheet._rules.ship import CheckedShip

_AS_TYPED = ("points_limit", "colour", "style", "description", "notes")


def next_fleet_text(name: str, ships: Sequence[CheckedShip], folder: Path | None) -> NextFleetText:
    """The ships are of one fleet and one rule set.

    A file that will lie in `folder` names its house rules and pictures. With none, it holds them.
    """
    files = FilesBeside(folder) if folder else CarriedFiles()
    parts = [_fleet_keys(name, ships, files), *(_line(ship, ships, files) for ship in ships)]
    place = ships[0].place
    head, *lines = files.finished([write_yaml(Document(as_pairs(each, place))) for each in parts])
    return NextFleetText(head, tuple(lines))


def _fleet_keys(name: str, ships: Sequence[CheckedShip], files: CarriedFiles) -> dict[str, object]:
    fleet = ships[0].line.in_fleet
    keys, whole = fleet.keys, fleet.is_all_in(ships)
    emblem = as_typed(fleet, "emblem")
    if isinstance(keys.emblem, Artwork) and isinstance(emblem, Scalar):
        emblem = files.picture(emblem)
    campaign: dict[str, object] = {"game": fleet.game + 1}
    if whole and (lost := list(_lost_ships(fleet))):
        campaign["lost"] = lost
    return _without_blanks(
        {
            "name": counted_on(name),
            **{key: as_typed(fleet, key) for key in _AS_TYPED},
            "extras": as_typed(fleet, "extras") if whole else None,
            "campaign": campaign,
            "rulings": keys.rulings,
            "emblem": emblem,
            "ruleset": files.rules(ships[0].game.rules.layers),
        }
    )


def _lost_ships(fleet: Fleet) -> Iterator[dict[str, object]]:
    for position, ship in enumerate(fleet.roll, start=1):
        if ship.is_lost:
            keys = {"name": ship.title, "position": position, "number": ship.fixed_number}
            yield _without_blanks(keys)


def _line(
    ship: CheckedShip, saved: Sequence[CheckedShip], files: CarriedFiles
) -> dict[str, object]:
    """A number is written only if it must be, since a ship has another as one of a side."""
    line, fleet = ship.line, ship.line.in_fleet
    if not line.position:
        return {"design": _design(ship, ship.name, files)}
    is_whole = fleet.is_all_in(saved)
    return _without_blanks(
        {
            "name": ship.name if ship.name != line.design_name else "",
            "number": fleet.roll[line.position - 1].fixed_number if is_whole else line.number,
            "squadron": line.squadron,
            "player": line.player,
            "design": _design(ship, line.design_name if ship.name else "", files),
        }
    )


def _design(ship: CheckedShip, name: str, files: CarriedFiles) -> Pairs:
    """Its stated figures would be wrong after the first refit, but a waiver may rest on them."""
    node, top = ship.entry.node, ship.game.rules.layers[-1]
    first = {"ruleset": top.id if top.built_in else "", "name": name}
    changed: dict[str, object] = {"rulings": _own_rulings(ship)}
    for key in ("picture", "emblem"):
        if isinstance(ship.entry[key], Artwork) and isinstance(art := node.get(key), Scalar):
            changed[key] = files.picture(art)
    rest = node.without("format", *first, *changed)
    if not ship.entry["waive"]:
        rest = rest.without("stated")
    before, after = (as_pairs(_without_blanks(keys), node.place) for keys in (first, changed))
    return Pairs(before.pairs | rest.pairs | after.pairs, node.place)


def _own_rulings(ship: CheckedShip) -> Node | None:
    """Without those that it has from its fleet, which the next game may change."""
    own, fleets = ship.entry.node.get("rulings"), ship.line.in_fleet.keys.rulings
    if not (isinstance(own, Pairs) and isinstance(fleets, Pairs)):
        return own
    own = own.without(*(key for key in own.pairs if own.get(key) == fleets.get(key)))
    return own if own.pairs else None


def _without_blanks(keys: Mapping[str, object]) -> dict[str, object]:
    return {
        key: value
        for key, value in keys.items()
        if value and not (isinstance(value, Scalar) and is_empty(value))
    }
