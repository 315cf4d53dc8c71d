"""List the built-in rule sets and what comes with them. Any name shown is a SOURCE."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._cli.console import columns, report
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.differences import own_designs
from shipsheet._jobs.fleet_totals import fleet_totals
from shipsheet._jobs.loading import Request, load_job
from shipsheet._numbers import short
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
    job = load_job(Request([folder]))
    rows = [_ship_row(ship) for ship in own_designs(job)]
    print("\n".join([columns(rows, right=(3,)), *fleet_totals(job)]))
    report(errors_in(job.findings) if not job.whole else ())
    return int(not job.whole)


def _ship_row(ship: CheckedShip) -> tuple[str, ...]:
    points, title = ship.figure("points"), ", ".join(filter(None, [ship.name, ship.ship_class]))
    state = "" if ship.legal else "not legal"
    return (
        ship.entry.place().file,
        title,
        ship.game.rules.id,
        f"{short(points)} pts" if points else "",
        state,
    )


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
