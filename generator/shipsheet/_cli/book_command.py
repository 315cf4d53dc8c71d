"""Make a fleet book: a page for each class, with its portrait, data, bill and diagram."""

from argparse import ArgumentParser, Namespace

from shipsheet._cli.arguments import add_job_options, add_sources
from shipsheet._cli.choices import choices_of
from shipsheet._cli.jobs import deliver_styled, destination, printable_job
from shipsheet._cli.progress import progress_line
from shipsheet._cli.weasyprint_progress import weasyprint_reporting_to
from shipsheet._jobs.book import book_file
from shipsheet._jobs.options import BOOK

EXAMPLES = """
  shipsheet book expanse
  shipsheet book ships/ --title "The Outer League" --css club.css
  shipsheet book Imperium.cat --format html     one file, which reads well on a phone"""


def add_arguments(parser: ArgumentParser) -> None:
    add_sources(parser)
    add_job_options(parser, BOOK)


def run(args: Namespace) -> int:
    choices = choices_of(args, BOOK)
    ships = printable_job(args).ships

    def make(format: str) -> bytes:
        with progress_line() as progress, weasyprint_reporting_to(progress):
            setup = choices.setup._replace(progress=progress)
            return book_file(ships, format, setup, choices.title)

    path = destination(args, choices.format, "-book")
    deliver_styled(make, choices.format, path, choices.setup.css)
    return 0
