"""From what stands after `design:` or `based_on:` to a ship's nodes."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from shipsheet._fleets.model import Draft, is_fleet, is_scenario, is_variant
from shipsheet._fleets.picking import called, title_of
from shipsheet._fleets.variants import InFleet, vary
from shipsheet._reading import limits
from shipsheet._reading.files import path_between
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.nodes import Node, Pairs, Scalar, is_empty, shown
from shipsheet._reading.words import fold, quoted, suggestion
from shipsheet._rules.game import Game
from shipsheet._rules.history import DamageStep
from shipsheet._rules.library import Library

Opener = Callable[[str, Path, Place], Sequence[Draft]]
"""All that a source holds, given the folder where paths start and the line that names it."""


class Designs:
    """The designs of one job. Each source is opened once."""

    def __init__(self, opener: Opener, library: Library) -> None:
        self._opener, self._library = opener, library
        self._opened: dict[tuple[str, Path], Sequence[Draft]] = {}
        self._under_way: dict[Place, str] = {}  # the variants that wait for their bases
        self.files_used: set[str] = set()  # those from which a design has been taken

    def open(self, name: Scalar, folder: Path) -> Sequence[Draft]:
        if (name.text, folder) not in self._opened:
            self._opened[name.text, folder] = self._opener(name.text, folder, name.place)
        return self._opened[name.text, folder]

    def find(
        self, design: Node, pick: Node | None, folder: Path, in_fleet: InFleet | None = None
    ) -> Draft:
        if isinstance(design, Pairs):
            return self.resolved(Draft(design, folder), in_fleet)
        if not isinstance(design, Scalar) or is_empty(design):
            message = f"a design is a file, a built-in name or a ship's keys, not {shown(design)}"
            raise InputError(error(design.place, "bad-value", message))
        found = [ship for each in self.open(design, folder) for ship in each.designs or [each]]
        ships = [each for each in found if not (is_fleet(each.node) or is_scenario(each.node))]
        if not ships:
            message = f"{quoted(design.text)} holds no single ship; name a ship's own file"
            raise InputError(error(design.place, "bad-value", message))
        picked = _picked(ships, design, pick)
        self.files_used.add(picked.node.place.file)
        return self.resolved(picked, in_fleet)

    def resolved(self, draft: Draft, in_fleet: InFleet | None = None) -> Draft:
        """A variant with its base's keys filled in; any other ship as it is."""
        base = draft.node.get("based_on")
        if base is None or not is_variant(draft.node):
            return draft
        self._refuse_circle(base)
        self._under_way[_identity(base.place)] = shown(base)
        try:
            found = self.find(base, draft.node.get("pick"), draft.folder, in_fleet)
            variant, _ = vary(found, draft, self.game_of, in_fleet)
            return variant
        finally:
            self._under_way.popitem()

    def refitted(self, ship: Draft, refit: Draft) -> tuple[Draft, DamageStep]:
        """The ship, and the step in its history that says how it came from what it was."""
        refitted, stages = vary(ship, refit, self.game_of)
        return refitted, DamageStep("refit", ship.node, stages)

    def game_of(self, draft: Draft) -> Game[Any] | None:
        try:
            return self._library.for_ship(draft.node, draft.folder, draft.usual_ruleset)
        except InputError:  # its fleet may yet give it rules; if not, reading it will say so
            return None

    def _refuse_circle(self, base: Node) -> None:
        if (here := _identity(base.place)) in self._under_way:
            circle = list(self._under_way)[list(self._under_way).index(here) :]
            first = circle.index(min(circle))  # the same message from wherever it is entered
            names = [self._under_way[place] for place in circle[first:] + circle[:first]]
            message = (
                f"this design is based on itself, by way of {', then '.join(names)}; "
                "base one of them on a ship that is written out in full"
            )
            place = base.place if not first else _as_near(min(circle), base.place)
            raise InputError(error(place, "circular-design", message))
        if len(self._under_way) >= limits.NESTING:
            raise limits.over_limit(base.place, "too many variants in a chain", limits.NESTING)


def _identity(place: Place) -> Place:
    """One file has many paths."""
    return place._replace(file=str(Path(place.file).resolve()))


def _as_near(place: Place, other: Place) -> Place:
    """With its path spelt from where the other's starts."""
    near = place._replace(file=path_between(Path(), Path(place.file)))
    return place if Path(other.file).is_absolute() else near


def _picked(ships: Sequence[Draft], source: Scalar, pick: Node | None) -> Draft:
    place = source.place
    if pick is not None and not is_empty(pick):
        if not isinstance(pick, Scalar):
            message = f"pick takes one ship's name or class, not {shown(pick)}"
            raise InputError(error(pick.place, "bad-value", message))
        ships = [ships[index] for index in called(pick.text, [s.node for s in ships], pick.place)]
        ships = [ship for ship in ships if fold(title_of(ship.node)) == fold(pick.text)] or ships
        place = pick.place
    if len(ships) > 1:
        titles = suggestion("", dict.fromkeys(title_of(ship.node) for ship in ships))
        message = (
            f"{len(ships)} ships in {quoted(source.text)} would fit; "
            f"name one with `pick:` ({titles})"
        )
        raise InputError(error(place, "which-design", message))
    return ships[0]
