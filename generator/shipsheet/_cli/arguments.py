"""Arguments that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from shipsheet._cli.console import report
from shipsheet._drawing.paper import paper_names
from shipsheet._jobs.page_setup import PageSetup, page_setup
from shipsheet._measure import UNITS, measure_in
from shipsheet._reading.field_types import number_in
from shipsheet._reading.findings import Place
from shipsheet._reading.nodes import Scalar

_SOURCE = "a ship or fleet file, a folder, or a built-in name such as expanse/donnager"


class UsageError(Exception):
    """The command line itself is wrong."""


def add_sources(parser: ArgumentParser, also: str = "") -> None:
    parser.add_argument("sources", nargs="+", metavar="SOURCE", help=also + _SOURCE)
    parser.add_argument("--ruleset", help="the rule set for files that name none")
    add_house_rules(parser)
    parser.set_defaults(skip_other_yaml=False)
    parser.add_argument(
        "--only",
        action="append",
        default=[],
        metavar="NAME",
        help="just the ships with this name or class",
    )


def add_house_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="FILE", help="house rules to lay over the rule set")


def add_output(parser: ArgumentParser, formats: Sequence[str]) -> None:
    about = "a file, a folder, or - (default: in output/)"
    parser.add_argument("-o", "--output", metavar="FILE", help=about)
    parser.set_defaults(formats=formats, format=None)


def add_pages(parser: ArgumentParser, formats: Sequence[str]) -> None:
    add_output(parser, formats)
    if len(formats) > 1:
        parser.add_argument(
            "--format", type=str.lower, choices=formats, help="default: as FILE ends, or pdf"
        )
    parser.add_argument(
        "--paper",
        metavar="SIZE",
        help=f"{', '.join(paper_names())}, or like 210x148mm or 4x6in (default: a4, or letter "
        "where "
        "the locale uses it)",
    )
    parser.add_argument(
        "--theme", metavar="THEME", help="colour, plain or a file (default: colour)"
    )
    parser.add_argument(
        "--large-print", action="store_true", help="type and boxes half as large again"
    )
    parser.add_argument(
        "--unit", type=str.lower, choices=UNITS, default="mu", help="for distances (default: mu)"
    )
    parser.add_argument(
        "--scale", type=_scale, metavar="N", help="inches or cm to the mu (default: one inch)"
    )
    parser.add_argument("--force", action="store_true", help="print ships that break the rules")
    parser.set_defaults(
        compact=False, one_per_page=False, css=None, rulings=False, single_markers=False
    )


def add_sheet_choices(parser: ArgumentParser) -> None:
    parser.add_argument("--compact", action="store_true", help="leave out tables and order logs")
    parser.add_argument("--one-per-page", action="store_true", help="give each ship its own page")


def add_rulings(parser: ArgumentParser) -> None:
    parser.add_argument("--rulings", action="store_true", help="add a page that lists our rulings")


def add_css(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--css", type=Path, metavar="FILE", help="a style sheet of your own; its PDF needs Pango"
    )


def _scale(text: str) -> Fraction:
    number = number_in(Scalar(text, Place("")))
    if number is None:
        raise ArgumentTypeError(f"{text!r} is not a number such as 2, 0.5 or 2/3")
    return Fraction(number)


def setup_of(args: Namespace) -> PageSetup:
    try:
        setup = page_setup(
            args.paper, measure_in(args.unit, args.scale), args.theme, args.large_print
        )
    except ValueError as fault:
        raise UsageError(str(fault)) from None
    choices = {
        name: getattr(args, name)
        for name in ("compact", "one_per_page", "css", "rulings", "single_markers")
    }
    return setup._replace(tell=lambda note: report([note]), **choices)


def format_of(args: Namespace) -> str:
    """The format from --format or the output's ending. They must agree, to spare ship files."""
    suffix = "" if is_folder(args.output) else Path(args.output).suffix.lower().removeprefix(".")
    chosen: str = args.format or (suffix if suffix in args.formats else args.formats[0])
    if suffix and suffix != chosen and Path(args.output).suffix[1:2].isalpha():
        raise UsageError(f"{args.output} would hold {chosen.upper()}; give it the ending .{chosen}")
    return chosen


def is_folder(output: str | None) -> bool:
    return not output or output.endswith(("/", "\\")) or Path(output).is_dir()
