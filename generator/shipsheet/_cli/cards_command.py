"""Print quick-reference cards: for a whole rule set, or only what some ships need."""

from argparse import ArgumentParser, Namespace
from functools import partial

from shipsheet._cli.arguments import add_job_options, add_sources
from shipsheet._cli.choices import choices_of
from shipsheet._cli.jobs import deliver_styled, destination, printable_job
from shipsheet._jobs.cards import card_file
from shipsheet._jobs.options import CARDS
from shipsheet._jobs.subjects import subjects_of

EXAMPLES = """
  shipsheet cards expanse                 two sides of one sheet
  shipsheet cards expanse --size poker    to cut out; print on both sides
  shipsheet cards expanse --size poker --backs fold
  shipsheet cards heron.yaml --unit cm
  shipsheet cards expanse --css club.css  in your club's own style"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser, also="a rule set, a house-rules file, ")
    add_job_options(parser, CARDS)


def run(args: Namespace) -> int:
    choices = choices_of(args, CARDS)
    job = printable_job(args, whole_rule_sets=True)
    subjects = subjects_of(job.ships, job.rule_sets)
    ending = "-cards" if choices.size == "page" else f"-{choices.size}-cards"
    make = partial(card_file, subjects, size=choices.size, setup=choices.setup)
    path = destination(args, choices.format, ending)
    deliver_styled(make, choices.format, path, choices.setup.css)
    return 0
