"""Write ships as another program's file, or as stat blocks. What has no place in it is reported."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from shipsheet._cli.arguments import add_job_options, add_sources, is_folder
from shipsheet._cli.choices import choices_of
from shipsheet._cli.console import report, say
from shipsheet._cli.jobs import deliver, destination, job_of, save
from shipsheet._formats.ftlibship import export as ftlibship
from shipsheet._formats.stat_blocks import export as stat_blocks
from shipsheet._jobs.exporting import fleet_name
from shipsheet._jobs.options import EXPORT, STAT_BLOCKS, JobKind
from shipsheet._reading.findings import Finding
from shipsheet._rules.ship import CheckedShip
from shipsheet._writing import free_paths

EXAMPLES = """
  shipsheet export heron.yaml --to ftlibship -o heron.json    one ship
  shipsheet export ships/ --to ftlibship -o fleet.json        several, as a fleet
  shipsheet export ships/ --to ftlibship -o builder/          a file for each
  shipsheet export heron.yaml --to text -o -                  a stat block, to paste in a forum"""


class _Target(NamedTuple):
    job: JobKind
    export_ship: Callable[[CheckedShip], tuple[Any, list[Finding]]]
    file_of: Callable[[Sequence[Any], str | None], bytes]  # with the name of their fleet


_TARGETS = {
    "ftlibship": _Target(EXPORT, ftlibship.export_ship, ftlibship.file_of),
    "text": _Target(
        STAT_BLOCKS, stat_blocks.export_ship, lambda ships, _: stat_blocks.file_of(ships)
    ),
}


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser)
    parser.add_argument(
        "--to", type=str.lower, choices=_TARGETS, required=True, help="the kind of file"
    )
    add_job_options(parser, EXPORT)


def run(args: Namespace) -> int:
    target = _TARGETS[args.to]
    format = choices_of(args, target.job).format
    path = destination(args, format)
    job = job_of(args)
    ships = []
    for ship in job.ships:
        with job.going_on():
            written, findings = target.export_ship(ship)
            ships.append(written)
            job.report(*findings)
    report(job.findings)
    if not (job.printable(args.force) and ships):
        reason = "; --force exports it anyway" if ships else ": there is no ship here"
        say(f"Nothing was exported{reason if job.whole else ''}.")
        return 1
    if args.output and is_folder(args.output):
        paths = free_paths(Path(args.output), (ship.title for ship in job.ships), f".{format}")
        save({each: target.file_of([ship], None) for each, ship in zip(paths, ships, strict=True)})
    else:
        deliver([target.file_of(ships, fleet_name(job))], path)
    return 0
