"""Turn another program's file into ship files that you can edit. No file is overwritten."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._cli.arguments import add_sources
from shipsheet._cli.console import report, say
from shipsheet._cli.jobs import job_of, save
from shipsheet._formats.registry import format_of
from shipsheet._jobs.importing import fleet_keys, fleet_text, line_keys, ship_text
from shipsheet._jobs.loading import Job
from shipsheet._rules.fleet import Fleet
from shipsheet._rules.fleet_points import extras_with
from shipsheet._wording import listed
from shipsheet._writing import free_paths

EXAMPLES = """
  shipsheet import fleet.json -o ships/ --ruleset fleet-book    from ftLibShip
  shipsheet import Patrol.FTFleet -o ships/                     from Fleet Manager
  shipsheet import Imperium.cat -o ships/ --only Lunar          from BattleScribe"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser, also="an ftLibShip, Fleet Manager or BattleScribe file, ")
    parser.add_argument("-o", "--output", metavar="DIR", default="output", help="default: output/")


def run(args: Namespace) -> int:
    job = job_of(args)
    report(job.findings)
    if not job.whole or not job.ships:
        say("Nothing was imported.")
        return 1
    folder = Path(args.output)
    fleets = _fleets_with_lines(job)
    titles = [*(ship.title for ship in job.ships), *(fleet.name for fleet in fleets)]
    paths = list(free_paths(folder, titles, ".yaml"))
    texts = [
        ship_text(draft, ship, folder) for draft, ship in zip(job.drafts, job.ships, strict=True)
    ]
    for fleet in fleets:
        files = zip(job.drafts, paths, strict=False)
        lines = [(path.name, line_keys(d)) for d, path in files if d.number in fleet.numbers]
        texts.append(fleet_text(fleet.name, lines, fleet_keys(fleet)))
    save({path: text.encode() for path, text in zip(paths, texts, strict=True)})
    unlisted = [ship for ship in job.ships if not any(ship.number in f.numbers for f in fleets)]
    if extras := extras_with(unlisted):
        names = listed((each.name for each in extras), "and")
        say(f"No file has {names}: list what is not a ship under a fleet file's `extras`.")
    return 0 if job.printable(force=False) else 1


def _fleets_with_lines(job: Job) -> list[Fleet]:
    """Other programs' fleets whose squadrons or damage would be lost without a fleet file."""
    numbers = {draft.number for draft in job.drafts if draft.history or draft.line.squadron}
    return [
        fleet
        for fleet in job.fleets
        if format_of(Path(fleet.keys.place().file)) and not numbers.isdisjoint(fleet.numbers)
    ]
