"""Say what one turn of each ship's fire does to each enemy, at every range."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._cli.arguments import UsageError, add_pages, add_sources, format_of, setup_of
from shipsheet._cli.jobs import deliver, destination, printable_job
from shipsheet._jobs.threats import THREAT_FORMATS, sides_of, threat_file

EXAMPLES = """
  shipsheet versus expanse/scirocco expanse/leonidas
  shipsheet versus mars.yaml earth.yaml --format csv
  shipsheet versus expanse/ceres-run                    the sides of a scenario"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser)
    add_pages(parser, THREAT_FORMATS)


def run(args: Namespace) -> int:
    format, setup = format_of(args), setup_of(args)
    if len(args.sources) > 2:
        raise UsageError(
            "give two sides, or one scenario; put several ships in a fleet or a folder"
        )
    jobs = [printable_job(Namespace(**vars(args) | {"sources": [each]})) for each in args.sources]
    piped = format != "pdf" and not args.output
    path = Path("-") if piped else destination(args, format, "-threats")
    deliver([threat_file(sides_of(jobs), format, setup)], path)
    return 0
