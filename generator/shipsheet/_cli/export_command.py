"""Write ships as another program's file. What has no place in it is reported."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._cli.arguments import add_job_options, add_sources, is_folder
from shipsheet._cli.choices import choices_of
from shipsheet._cli.console import report, say
from shipsheet._cli.jobs import deliver, destination, job_of, save
from shipsheet._formats.ftlibship.export import export_ship, file_of
from shipsheet._jobs.exporting import fleet_name
from shipsheet._jobs.options import EXPORT
from shipsheet._writing import free_paths

EXAMPLES = """
  shipsheet export heron.yaml --to ftlibship -o heron.json    one ship
  shipsheet export ships/ --to ftlibship -o fleet.json        several, as a fleet
  shipsheet export ships/ --to ftlibship -o builder/          a file for each"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser)
    parser.add_argument(
        "--to", type=str.lower, choices=("ftlibship",), required=True, help="the other program"
    )
    add_job_options(parser, EXPORT)


def run(args: Namespace) -> int:
    path = destination(args, choices_of(args, EXPORT).format)
    job = job_of(args)
    ships = []
    for ship in job.ships:
        with job.going_on():
            written, findings = export_ship(ship)
            ships.append(written)
            job.report(*findings)
    report(job.findings)
    if not (job.printable(args.force) and ships):
        reason = "; --force exports it anyway" if ships else ": there is no ship here"
        say(f"Nothing was exported{reason if job.whole else ''}.")
        return 1
    if args.output and is_folder(args.output):
        paths = free_paths(Path(args.output), (ship.title for ship in job.ships), ".json")
        save({each: file_of([ship]) for each, ship in zip(paths, ships, strict=True)})
    else:
        deliver([file_of(ships, fleet_name(job))], path)
    return 0
