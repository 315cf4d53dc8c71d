"""Print record sheets (SSDs). A ship with errors is refused, unless --force is given."""

from argparse import ArgumentParser, Namespace

from shipsheet._cli.arguments import UsageError, add_job_options, add_sources
from shipsheet._cli.choices import choices_of
from shipsheet._cli.jobs import deliver, destination, printable_job
from shipsheet._cli.progress import progress_line
from shipsheet._cli.watch import watch
from shipsheet._jobs.options import SHEETS
from shipsheet._jobs.sheet_files import sheet_files

EXAMPLES = """
  shipsheet print heron.yaml                  writes output/heron.pdf
  shipsheet print expanse --paper letter      every built-in Expanse ship
  shipsheet print fleet.yaml --size poker     a card for each ship; print on both sides
  shipsheet print fleet.yaml --size tarot --backs fold
  shipsheet print fleet.yaml --format html    to mark damage on a tablet
  shipsheet print ships/ --compact -o all.pdf
  shipsheet print heron.yaml -o heron.svg --watch"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser)
    add_job_options(parser, SHEETS)
    parser.add_argument(
        "--watch", action="store_true", help="print again each time a file is saved"
    )


def run(args: Namespace) -> int:
    if not args.watch:
        return _print(args)
    if args.output == "-":
        raise UsageError("--watch needs a file to write; name one with -o, or leave -o out")
    return watch(lambda: _print(args), args.sources)


def _print(args: Namespace) -> int:
    choices = choices_of(args, SHEETS)
    job = printable_job(args)
    with progress_line() as progress:
        setup = choices.setup._replace(progress=progress)
        files = sheet_files(job.ships, choices.format, setup, job.title, choices.size)
    ending = "" if choices.size == "page" else f"-{choices.size}"
    deliver(files, destination(args, choices.format, ending))
    return 0
