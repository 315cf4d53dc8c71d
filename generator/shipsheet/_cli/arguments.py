"""Arguments that several commands share. A job's flags come from the table of options."""

from argparse import ArgumentParser
from pathlib import Path

from shipsheet._jobs.options import (
    EVENT,
    FORMAT,
    RULES,
    SOURCE_OPTIONS,
    JobKind,
    JobOption,
    OptionKind,
)

_SOURCE = "a ship or fleet file, a folder, or a built-in name such as expanse/donnager"


class UsageError(Exception):
    """The command line itself is wrong."""


def add_sources(parser: ArgumentParser, also: str = "") -> None:
    parser.add_argument("sources", nargs="+", metavar="SOURCE", help=also + _SOURCE)
    for option in SOURCE_OPTIONS:
        _add_option(parser, option)
    parser.set_defaults(skip_other_yaml=False)


def add_house_rules(parser: ArgumentParser) -> None:
    _add_option(parser, RULES)


def add_event(parser: ArgumentParser) -> None:
    _add_option(parser, EVENT)


def add_job_options(parser: ArgumentParser, job: JobKind) -> None:
    about = "a file, a folder, or - (default: in output/)"
    parser.add_argument("-o", "--output", metavar="FILE", help=about)
    for option in job.options:
        _add_option(parser, option)
    parser.set_defaults(format=None)


def _add_option(parser: ArgumentParser, option: JobOption) -> None:
    """The values are only gathered here. `choices_of` reads and checks them."""
    if option.kind is OptionKind.FLAG:
        parser.add_argument(option.flag, action="store_true", help=option.help)
    elif option.kind is OptionKind.CHOICE:
        default = f"as FILE ends, or {option.default}" if option.name == FORMAT.name else None
        parser.add_argument(
            option.flag,
            metavar="{" + ",".join(option.choices) + "}",
            help=f"{option.help} (default: {default or option.default})",
        )
    elif option.kind in (OptionKind.NAMES, OptionKind.WORDS):
        start = None if option.default is None else list(option.default)
        parser.add_argument(
            option.flag, action="append", default=start, metavar=option.metavar, help=option.help
        )
    else:
        parser.add_argument(option.flag, metavar=option.metavar, help=option.help)


def is_folder(output: str | None) -> bool:
    return not output or output.endswith(("/", "\\")) or Path(output).is_dir()
