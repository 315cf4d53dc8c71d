"""Say what one turn of each ship's fire does to each enemy, at every range."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._cli.arguments import UsageError, add_job_options, add_sources
from shipsheet._cli.choices import choices_of
from shipsheet._cli.jobs import deliver, destination, printable_job
from shipsheet._jobs.options import THREATS
from shipsheet._jobs.threats import sides_of, threat_file

EXAMPLES = """
  shipsheet versus expanse/scirocco expanse/leonidas
  shipsheet versus mars.yaml earth.yaml --format csv
  shipsheet versus expanse/ceres-run                    the sides of a scenario"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser)
    add_job_options(parser, THREATS)


def run(args: Namespace) -> int:
    choices = choices_of(args, THREATS)
    if len(args.sources) > 2:
        raise UsageError(
            "give two sides, or one scenario; put several ships in a fleet or a folder"
        )
    jobs = [printable_job(Namespace(**vars(args) | {"sources": [each]})) for each in args.sources]
    piped = choices.format != "pdf" and not args.output
    path = Path("-") if piped else destination(args, choices.format, "-threats")
    deliver([threat_file(sides_of(jobs), choices.format, choices.setup)], path)
    return 0
