"""Print quick-reference cards: for a whole rule set, or only what some ships need."""

from argparse import ArgumentParser, Namespace
from functools import partial

from shipsheet._cli.arguments import (
    UsageError,
    add_css,
    add_pages,
    add_rulings,
    add_sources,
    format_of,
    setup_of,
)
from shipsheet._cli.jobs import deliver_styled, destination, printable_job
from shipsheet._jobs.cards import CARD_FORMATS, CARD_SIZES, card_file
from shipsheet._jobs.subjects import subjects_of
from shipsheet._typeset.card_sheets import CARD_PAPERS, cards_fit

EXAMPLES = """
  shipsheet cards expanse                 two sides of one sheet
  shipsheet cards expanse --size poker    to cut out; print on both sides
  shipsheet cards heron.yaml --unit cm
  shipsheet cards expanse --css club.css  in your club's own style"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser, also="a rule set, a house-rules file, ")
    add_pages(parser, CARD_FORMATS)
    add_css(parser)
    add_rulings(parser)
    parser.add_argument(
        "--size", type=str.lower, choices=CARD_SIZES, default="page", help="default: page"
    )


def run(args: Namespace) -> int:
    format, setup = format_of(args), setup_of(args)
    if (
        format == "pdf"
        and (card := CARD_PAPERS.get(args.size))
        and not cards_fit(card, setup.paper)
    ):
        raise UsageError(f"{setup.paper.name} paper is too small for {args.size} cards")
    job = printable_job(args, whole_rule_sets=True)
    subjects = subjects_of(job.ships, job.rule_sets)
    ending = "-cards" if args.size == "page" else f"-{args.size}-cards"
    path = destination(args, format, ending)
    make = partial(card_file, subjects, size=args.size, setup=setup)
    deliver_styled(make, format, path, args.css)
    return 0
