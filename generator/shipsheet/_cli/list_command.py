"""List the built-in rule sets and what comes with them. Any name shown is a SOURCE."""

from argparse import ArgumentParser, Namespace

from shipsheet._cli.console import columns
from shipsheet._jobs.built_ins import built_in_files
from shipsheet._jobs.loading import Request, load_job
from shipsheet._numbers import short
from shipsheet._rules.layers import built_in_ids
from shipsheet._rules.library import Library
from shipsheet._rules.ship import total_points
from shipsheet._wording import plural

EXAMPLES = """
  shipsheet list
  shipsheet list expanse"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("ruleset", nargs="?", metavar="RULESET", help="just this rule set")


def run(args: Namespace) -> int:
    games = [Library().named(name) for name in ([args.ruleset] if args.ruleset else built_in_ids())]
    for game in games:
        rows = [_row(name, str(path)) for name, path in built_in_files(game.rules.id).items()]
        print(f"{game.rules.id}: {game.rules.title}\n{columns(rows, right=(2,))}\n")
    print("The designs are model-made: our own reading, not official figures.")
    return 0


def _row(name: str, path: str) -> tuple[str, str, str]:
    job = load_job(Request([path]))
    ships = job.ships
    if job.scenarios:
        return name, f"Scenario: {job.title}", ""
    total = total_points(ships)
    what = ", ".join(filter(None, [ships[0].name, ships[0].ship_class]))
    return (
        name,
        what if len(ships) == 1 else f"Fleet: {job.title}, {plural(len(ships), 'ship')}",
        f"{short(total)} pts" if total else "",
    )
