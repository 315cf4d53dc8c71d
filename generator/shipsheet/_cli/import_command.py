"""Turn another program's file into ship files that you can edit. No file is overwritten."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._cli.arguments import add_sources
from shipsheet._cli.console import report, say
from shipsheet._cli.jobs import job_of, save
from shipsheet._jobs.importing import ship_text
from shipsheet._rules.fleet_points import extras_with
from shipsheet._wording import listed
from shipsheet._writing import free_paths

EXAMPLES = """
  shipsheet import fleet.json -o ships/ --ruleset fleet-book    from ftLibShip
  shipsheet import Imperium.cat -o ships/ --only Lunar          from BattleScribe"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser, also="an ftLibShip or BattleScribe file, ")
    parser.add_argument("-o", "--output", metavar="DIR", default="output", help="default: output/")


def run(args: Namespace) -> int:
    job = job_of(args)
    report(job.findings)
    if not job.whole or not job.ships:
        say("Nothing was imported.")
        return 1
    folder = Path(args.output)
    paths = free_paths(folder, (ship.title for ship in job.ships), ".yaml")
    texts = (
        ship_text(draft, ship, folder) for draft, ship in zip(job.drafts, job.ships, strict=True)
    )
    save({path: text.encode() for path, text in zip(paths, texts, strict=True)})
    if extras := extras_with(job.ships):
        names = listed((each.name for each in extras), "and")
        say(f"No file has {names}: list what is not a ship under a fleet file's `extras`.")
    return 0 if job.printable(force=False) else 1
