"""The `shipsheet` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import gc
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from shipsheet._cli.arguments import UsageError
from shipsheet._cli.console import own_streams, report, say
from shipsheet._drawing.fonts import FontError
from shipsheet._reading.findings import InputError
from shipsheet._reading.folder_guard import guarding
from shipsheet._reading.words import suggestion
from shipsheet._version import __version__
from shipsheet._writing import cannot_write

COMMANDS = {
    "print": "print record sheets",
    "check": "check ships and rules files",
    "show": "show derived values and the bill",
    "cards": "print quick-reference cards",
    "ranges": "print range tables with exact odds",
    "pack": "print all that a game needs, in one PDF",
    "versus": "say what each ship's fire does to each enemy",
    "diff": "say which ships change, between two versions or under house rules",
    "book": "make a fleet book",
    "portrait": "draw ships alone, for forums and virtual tabletops",
    "import": "turn another program's file into ship files",
    "export": "write ships as another program's file, or as stat blocks",
    "new": "write a ship file to start from",
    "serve": "design ships in the browser",
    "site": "write the designer as a static web site",
    "list": "list the built-in rule sets and ships",
    "explain": "explain a check, a ruling or a system",
    "rules": "print a rule set's whole data, to copy from",
    "schema": "write JSON Schema for editors",
}
# A job keeps most of what it makes, so the usual search for garbage every 700 objects is wasted.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_ABOUT = "Check starship designs against the rules, and print what the table needs."
_EXAMPLES = """examples:
  shipsheet print expanse/donnager        a built-in ship, into output/
  shipsheet new expanse -o heron.yaml     start a ship of your own
  shipsheet check heron.yaml              is it legal?
  shipsheet cards expanse                 the rules on one sheet

`shipsheet COMMAND --help` says more. Exit status: 0 done, 1 the input has errors, 2 wrong usage."""


def _parser(wanted: str) -> argparse.ArgumentParser:
    """The parser. It loads the wanted command's module, and no other."""
    layout = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(
        "shipsheet", description=_ABOUT, epilog=_EXAMPLES, formatter_class=layout
    )
    parser.add_argument("--version", action="version", version=f"shipsheet {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", title="commands")
    if wanted not in COMMANDS:
        for name, summary in COMMANDS.items():
            commands.add_parser(name, help=summary)
        return parser
    module = import_module(f"shipsheet._cli.{wanted}_command")
    command = commands.add_parser(
        wanted,
        description=module.__doc__,
        epilog=f"examples:{module.EXAMPLES}",
        formatter_class=layout,
        allow_abbrev=False,  # or each new flag could break someone's abbreviation
    )
    module.add_arguments(command)
    command.set_defaults(run=module.run, parser=command)
    return parser


def main(argv: Sequence[str]) -> int:
    parser = _parser(argv[0] if argv else "")
    if argv and argv[0] not in COMMANDS and not argv[0].startswith("-"):
        parser.error(f"there is no command {argv[0]!r}; {suggestion(argv[0], COMMANDS)}")
    args, rest = parser.parse_known_args(argv)
    if "run" not in args:
        parser.print_help(sys.stderr)
        return 2
    if rest:  # sources may stand on both sides of the flags
        args = args.parser.parse_intermixed_args(argv[1:])
    try:
        with guarding(None):  # so that no output replaces a file that was read
            status: int = args.run(args)
        sys.stdout.flush()
    except UsageError as fault:
        args.parser.error(str(fault))
    except InputError as fault:
        report(fault.findings)
        return 1
    except FontError as fault:
        say(f"shipsheet: {fault}")
        return 1
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        return 1
    except OSError as fault:
        say(f"shipsheet: {cannot_write(fault)}")
        return 1
    except KeyboardInterrupt:
        say("shipsheet: stopped; no file was left half written")
        return 130
    return status


def run() -> NoReturn:
    """The process's entry point."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # and so tidy up
    with own_streams():
        status = main(sys.argv[1:])
    gc.freeze()  # or Python would search all of it for garbage again, just before it exits
    sys.exit(status)
