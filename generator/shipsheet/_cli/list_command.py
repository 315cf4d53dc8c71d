"""List the built-in rule sets and what comes with them. Any name shown is a SOURCE."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from shipsheet._cli.console import columns, report
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.differences import own_designs
from shipsheet._jobs.fleet_totals import fleet_totals, ships_of
from shipsheet._jobs.loading import Job, Request, load_job
from shipsheet._jobs.sources import files_of
from shipsheet._numbers import Exact, short
from shipsheet._reading.findings import errors_in
from shipsheet._reading.words import fold
from shipsheet._rules.fleet_points import fleet_points
from shipsheet._rules.layers import built_in_ids
from shipsheet._rules.library import Library
from shipsheet._rules.ship import CheckedShip
from shipsheet._wording import plural

EXAMPLES = """
  shipsheet list
  shipsheet list expanse
  shipsheet list ships/"""


class _FolderRow(NamedTuple):
    file: str
    title: str
    ruleset: str
    points: str
    state: str


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "ruleset", nargs="?", metavar="RULESET", help="just this rule set; or a folder of your own"
    )


def run(args: Namespace) -> int:
    if args.ruleset and fold(args.ruleset) not in built_in_ids() and Path(args.ruleset).is_dir():
        return _list_folder(args.ruleset)
    games = [Library().named(name) for name in ([args.ruleset] if args.ruleset else built_in_ids())]
    for game in games:
        rows = [_row(name, str(path)) for name, path in built_in_files(game.rules.id).items()]
        print(f"{game.rules.id}: {game.rules.title}\n{columns(rows, right=(2,))}\n")
    print("The designs are model-made: our own reading, not official figures.")
    return 0


def _list_folder(folder: str) -> int:
    """What its files hold. A built-in ship is not listed just because a fleet has it."""
    job = load_job(Request([folder]))
    own = {str(path) for path in files_of(folder)} if job.ships else set()
    ships = (ship for ship in own_designs(job) if ship.entry.place().file in own)
    rows = [*map(_ship_row, ships), *_fleet_rows(job)]
    totals = dict.fromkeys(fleet_totals(job))
    print("\n".join([columns(rows, right=(3,)), *totals]))
    report(errors_in(job.findings) if not job.whole else ())
    return int(not job.whole)


def _ship_row(ship: CheckedShip) -> _FolderRow:
    title = ", ".join(filter(None, [ship.name, ship.ship_class]))
    return _folder_row(ship.entry.place().file, title, [ship], ship.figure("points"))


def _fleet_rows(job: Job) -> Iterator[_FolderRow]:
    """A side has no row of its own, though its fleet's file has."""
    sides = [side.fleet for scenario in job.scenarios for side in scenario.sides]
    for fleet in job.fleets:
        file, ships = fleet.keys.place().file, ships_of(fleet, job)
        if ships and not any(fleet is side for side in sides):
            title = f"Fleet: {fleet.name}, {plural(len(ships), 'ship')}"
            yield _folder_row(file, title, ships, fleet_points(ships))
    for scenario in job.scenarios:
        if ships := [ship for side in scenario.sides for ship in ships_of(side.fleet, job)]:
            yield _folder_row(scenario.keys.place().file, f"Scenario: {scenario.name}", ships, None)


def _folder_row(
    file: str, title: str, ships: Sequence[CheckedShip], points: Exact | None
) -> _FolderRow:
    state = "" if all(ship.legal for ship in ships) else "not legal"
    price = f"{short(points)} pts" if points else ""
    return _FolderRow(file, title, ships[0].game.rules.id, price, state)


def _row(name: str, path: str) -> tuple[str, str, str]:
    job = load_job(Request([path]))
    ships = job.ships
    if job.scenarios:
        return name, f"Scenario: {job.title}", ""
    total = fleet_points(ships)
    what = ", ".join(filter(None, [ships[0].name, ships[0].ship_class]))
    return (
        name,
        what if len(ships) == 1 else f"Fleet: {job.title}, {plural(len(ships), 'ship')}",
        f"{short(total)} pts" if total else "",
    )
