"""The ships and fleets that a file may name, at what they would cost under its rules."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from shipsheet._designer.home_page import built_in_cards, folder_cards, imported_fleet_cards
from shipsheet._designer.open_document import OpenDocument, base_of
from shipsheet._designer.starting_values import TRIAL
from shipsheet._designer.wording import points_text, text_of
from shipsheet._designer.workspace import Workspace
from shipsheet._formats.registry import SUFFIXES
from shipsheet._jobs.fleet_totals import ships_of
from shipsheet._reading.files import path_between
from shipsheet._reading.findings import InputError
from shipsheet._reading.nodes import Node, Pairs, as_node, as_pairs
from shipsheet._reading.yaml_edits import Steps, node_at
from shipsheet._reading.yaml_nodes import Document
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.fleet_points import fleet_points
from shipsheet._rules.game import Game
from shipsheet._rules.rules_in_place import identities_of
from shipsheet._rules.ship import CheckedShip


def design_offers(
    workspace: Workspace, opened: OpenDocument, path: Steps, holds: str
) -> Iterator[dict[str, Any]]:
    """The folder's and the built-ins. Once a fleet has rules, only those that come under them.

    A fleet in the folder that has other rules of the same family is shown with that as its problem.
    """
    store, rules = workspace.store, _rules_in_force(opened, path)
    game = None if path[-1] == "based_on" else _game_of(opened, rules)
    imported = imported_fleet_cards(workspace) if holds == "fleet" else []
    for card in (*folder_cards(workspace), *imported, *built_in_cards(workspace)):
        name = card.get("file") or card["built_in"]
        file = store.path(name, SUFFIXES) if "file" in card else None
        source = path_between(opened.path.parent, file) if file else name
        is_own_fleet = holds == "fleet" and file is not None
        if card["kind"] != holds or (game and not is_own_fleet and card["game"] != base_of(game)):
            continue
        if file == opened.path and card["document"] == opened.document:
            continue
        pick, points = card["title"] if card["several"] else "", card["points"]
        if game and holds == "ship":
            ship = _as_listed(workspace, opened.path, rules, line_for(source, pick))
            if not ship or not _same_rules(ship.game, game):
                continue
            points = points_text(ship.points_in_play)
        problem = ""
        if game and is_own_fleet:
            ships = _as_a_side(workspace, opened.path, rules, source)
            if ships and ships[0].game.rules.family == game.rules.family:
                points, problem = points_text(fleet_points(ships)), _other_rules(ships[0], game)
            elif card["game"] != base_of(game):
                continue
        yield {
            "title": card["title"],
            "group": "In this folder" if file else card["rules"],
            "hint": " · ".join(filter(None, [card["subtitle"], name])),
            "words": card["words"],
            "entry": flow(line_for(source, pick)),
            "source": source,
            "pick": pick,
            **({"points": points} if points else {}),
            **({"problem": problem} if problem else {}),
        }


def line_for(source: str, pick: str) -> Node:
    """A fleet's line for a design."""
    return as_node({"design": source, "pick": pick} if pick else source, TRIAL)


def takes(workspace: Workspace, fleet: OpenDocument, line: Node) -> bool:
    """Whether the ship of that line would be under the same rules as the rest of the fleet."""
    rules = _rules_in_force(fleet, ())
    game, ship = _game_of(fleet, rules), _as_listed(workspace, fleet.path, rules, line)
    return not (game and ship) or _same_rules(ship.game, game)


def _game_of(opened: OpenDocument, rules: Pairs) -> Game[Any] | None:
    """That of the fleet's first ship, or else the one that it names."""
    job = opened.job
    job.read_ships()
    if job.ships:
        return job.ships[0].game
    with suppress(InputError):
        return job.library.for_ship(rules, opened.path.parent)
    return None


def _rules_in_force(opened: OpenDocument, path: Steps) -> Pairs:
    """A scenario's word stands over its fleet's."""
    fleet = node_at(opened.node, path[:3]) if path[:1] == ("sides",) else None
    owners = [each for each in (fleet, opened.node) if isinstance(each, Pairs)]
    given = ((key, each.get(key)) for each in owners for key in ("ruleset", "rulings"))
    return as_pairs({key: node for key, node in given if text_of(node)}, TRIAL)


def _as_listed(workspace: Workspace, path: Path, rules: Pairs, line: Node) -> CheckedShip | None:
    fleet = Pairs(rules.pairs | as_pairs({"ships": [line]}, TRIAL).pairs, TRIAL)
    with workspace.job() as job:
        with job.going_on():
            job.add_document(Document(fleet), path)
        job.read_ships()
    return next(iter(job.ships), None)


def _as_a_side(workspace: Workspace, path: Path, rules: Pairs, source: str) -> list[CheckedShip]:
    """The fleet's ships, as they would be read in a scenario with those rules."""
    sides = [{"name": name, "fleet": source} for name in ("One", "Other")]
    scenario = Pairs(rules.pairs | as_pairs({"sides": sides}, TRIAL).pairs, TRIAL)
    with workspace.job() as job:
        with job.going_on():
            job.add_document(Document(scenario), path)
        job.read_ships()
    return ships_of(job.fleets[0], job) if job.fleets else []


def _other_rules(ship: CheckedShip, game: Game[Any]) -> str:
    if _same_rules(ship.game, game):
        return ""
    return f"Read under {ship.game.rules.title}, but this scenario is under {game.rules.title}"


def _same_rules(one: Game[Any], other: Game[Any]) -> bool:
    identities = identities_of([one, other])
    return identities[one] == identities[other]
