"""Print range tables with exact odds: for a whole rule set, or for some ships, with charts.

CSV and JSON go to standard output unless -o is given."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from shipsheet._cli.arguments import add_job_options, add_sources
from shipsheet._cli.choices import choices_of
from shipsheet._cli.jobs import deliver_styled, destination, printable_job
from shipsheet._jobs.cards import range_file
from shipsheet._jobs.options import RANGES
from shipsheet._jobs.subjects import ships_of_a_whole_game, subjects_of

EXAMPLES = """
  shipsheet ranges expanse
  shipsheet ranges expanse --unit cm --scale 2    for a table where 1 mu is 2 cm
  shipsheet ranges heron.yaml -o heron.csv"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser, also="a rule set, a house-rules file, ")
    add_job_options(parser, RANGES)


def run(args: Namespace) -> int:
    choices = choices_of(args, RANGES)
    job = printable_job(args, whole_rule_sets=True)
    subjects = subjects_of(job.ships, job.rule_sets)
    piped = choices.format in ("csv", "json") and not args.output
    path = Path("-") if piped else destination(args, choices.format, "-ranges")
    make = partial(range_file, subjects, setup=choices.setup, targets=ships_of_a_whole_game(job))
    deliver_styled(make, choices.format, path, choices.setup.css)
    return 0
