"""From what stands after a side's `fleet:`, or a fleet's `based_on:`, to the fleet's nodes."""

from collections.abc import Sequence
from pathlib import Path

from shipsheet._fleets.designs import Designs
from shipsheet._fleets.keys import NEXT_FLEET
from shipsheet._fleets.model import Draft, is_fleet
from shipsheet._reading import limits
from shipsheet._reading.findings import InputError, error
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, as_pairs, is_empty, shown
from shipsheet._wording import plural

_MOST_GAMES = 200


def is_fleet_file(found: Draft, designs: Designs) -> bool:
    """A later game that changes no ship has no key that tells it from a variant of a design."""
    if is_fleet(found.node):
        return True
    bases = _bases_of(found, designs)
    # Another program's fleet of one ship may just as well be the base of a variant.
    return bool(bases) and all(is_fleet(base.node) and len(base.designs) != 1 for base in bases)


def fleet_named(node: Node, folder: Path, designs: Designs, needs: str = "a side has one") -> Draft:
    if isinstance(node, Items):
        node = as_pairs({"ships": node}, node.place)
    if isinstance(node, Pairs):
        return Draft(node, folder)
    fleets = [each for each in designs.open(node, folder) if _may_be_a_fleet(each, designs)]
    # In a folder, another program's fleet may be there only for its designs.
    fleets = [each for each in fleets if not each.designs] or fleets
    if len(fleets) != 1:
        message = (
            f"{shown(node)} holds {plural(len(fleets), 'fleet')}, and {needs}; "
            "name a fleet file, or list the ships here in square brackets"
        )
        raise InputError(error(node.place, "bad-value", message))
    return fleets[0]


def games_up_to(last: Draft, designs: Designs) -> list[Draft]:
    """The fleet of each game of a campaign, from the first to this one."""
    games = [last]
    while (base := games[0].node.get("based_on")) is not None:
        if not isinstance(base, Scalar):
            message = f"based_on names the last game's fleet file, not {shown(base)}"
            raise InputError(error(base.place, "bad-value", message))
        earlier = fleet_named(base, games[0].folder, designs, "a fleet is based on one")
        if _file_of(earlier) in map(_file_of, games):
            message = (
                f"this fleet is based on itself, by way of {shown(base)}; write the first out "
                "in full"
            )
            raise InputError(error(base.place, "circular-design", message))
        if len(games) >= _MOST_GAMES:
            raise limits.over_limit(base.place, "too many fleets in a chain", _MOST_GAMES)
        games.insert(0, earlier)
    return games


def _may_be_a_fleet(found: Draft, designs: Designs) -> bool:
    if is_fleet(found.node):
        return True
    bases = _bases_of(found, designs)
    return bool(bases) and all(is_fleet(base.node) for base in bases)


def _bases_of(found: Draft, designs: Designs) -> Sequence[Draft]:
    """What its `based_on` names, if all its keys are those of a later game's fleet."""
    base = found.node.get("based_on")
    if not isinstance(base, Scalar) or is_empty(base):
        return ()
    if found.node.without(*NEXT_FLEET.form.fields).pairs:
        return ()
    return designs.open(base, found.folder)


def _file_of(fleet: Draft) -> Path:
    return Path(fleet.node.place.file).resolve()
