"""Draw each ship alone, on a clear ground. Pictures of different ships are to one scale."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._cli.arguments import add_job_options, add_sources, is_folder
from shipsheet._cli.choices import choices_of
from shipsheet._cli.jobs import DEFAULT_FOLDER, deliver, printable_job, save
from shipsheet._jobs.looks import portrait_files
from shipsheet._jobs.options import PORTRAITS
from shipsheet._writing import distinct_stems

EXAMPLES = """
  shipsheet portrait expanse/donnager -o donnager.png
  shipsheet portrait fleet.yaml --format png -o pictures/    a file for each ship"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser)
    add_job_options(parser, PORTRAITS)


def run(args: Namespace) -> int:
    format = choices_of(args, PORTRAITS).format
    ships = printable_job(args).ships
    files = portrait_files(ships, format)
    if not is_folder(args.output):
        deliver(files, Path(args.output))
        return 0
    stems = distinct_stems(ship.title for ship in ships)
    folder = Path(args.output or DEFAULT_FOLDER)
    save({folder / f"{stem}.{format}": file for stem, file in zip(stems, files, strict=True)})
    return 0
