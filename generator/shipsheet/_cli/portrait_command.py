"""Draw each ship alone, on a clear ground. Pictures of different ships are to one scale."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._cli.arguments import add_output, add_sources, format_of, is_folder
from shipsheet._cli.jobs import DEFAULT_FOLDER, deliver, printable_job, save
from shipsheet._jobs.looks import PORTRAIT_FORMATS, portrait_files
from shipsheet._writing import distinct_stems

EXAMPLES = """
  shipsheet portrait expanse/donnager -o donnager.png
  shipsheet portrait fleet.yaml --format png -o pictures/    a file for each ship"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser)
    add_output(parser, PORTRAIT_FORMATS)
    parser.add_argument(
        "--format", type=str.lower, choices=PORTRAIT_FORMATS, help="default: as FILE ends, or svg"
    )
    parser.add_argument("--force", action="store_true", help="draw ships that break the rules")


def run(args: Namespace) -> int:
    format = format_of(args)
    ships = printable_job(args).ships
    files = portrait_files(ships, format)
    if not is_folder(args.output):
        deliver(files, Path(args.output))
        return 0
    stems = distinct_stems(ship.title for ship in ships)
    folder = Path(args.output or DEFAULT_FOLDER)
    save({folder / f"{stem}.{format}": file for stem, file in zip(stems, files, strict=True)})
    return 0
