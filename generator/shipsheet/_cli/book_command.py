"""Make a fleet book: a page for each class, with its portrait, data, bill and diagram."""

from argparse import ArgumentParser, Namespace
from functools import partial

from shipsheet._cli.arguments import add_css, add_pages, add_sources, format_of, setup_of
from shipsheet._cli.jobs import deliver_styled, destination, printable_job
from shipsheet._jobs.book import BOOK_FORMATS, book_file

EXAMPLES = """
  shipsheet book expanse
  shipsheet book ships/ --title "The Outer League" --css club.css
  shipsheet book Imperium.cat --format html     one file, which reads well on a phone"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser)
    add_pages(parser, BOOK_FORMATS)
    add_css(parser)
    parser.add_argument("--title", default="", help="default: the fleet's or the rule set's name")


def run(args: Namespace) -> int:
    format, setup = format_of(args), setup_of(args)
    make = partial(book_file, printable_job(args).ships, setup=setup, title=args.title)
    deliver_styled(make, format, destination(args, format, "-book"), args.css)
    return 0
