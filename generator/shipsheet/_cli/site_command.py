"""Write the designer as static files for any web host. Visitors install nothing."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from pathlib import Path

from shipsheet._cli.arguments import UsageError
from shipsheet._cli.console import columns, say
from shipsheet._designer.store import EVERY_SUFFIX
from shipsheet._site.contents import SiteContents, SiteError
from shipsheet._site.publishing import publish
from shipsheet._site.runtime import VERSION
from shipsheet._wording import plural

EXAMPLES = f"""
  npm install --prefix .pyodide pyodide@{VERSION}
  shipsheet site ships/ -o site/ --runtime .pyodide/node_modules/pyodide"""

_MOST_STRANGERS = 20  # files of types that we never read; any more are only counted


def add_arguments(parser: ArgumentParser) -> None:
    about = "its ships, fleets and house rules are published (default: just the built-ins)"
    parser.add_argument("folder", nargs="?", metavar="FOLDER", help=about)
    parser.add_argument(
        "-o",
        "--output",
        metavar="DIR",
        type=Path,
        default="output/site",
        help="default: output/site",
    )
    parser.add_argument("--runtime", metavar="DIR", type=Path, help=f"a copy of Pyodide {VERSION}")
    about = "also publish scenarios that have sealed orders, and every comment"
    parser.add_argument("--with-secrets", action="store_true", help=about)


def _note(words: str) -> None:
    say(f"note: {words}")


def run(args: Namespace) -> int:
    if args.folder == "":
        raise UsageError("the folder's name is empty; name one that holds ships")
    folder = Path(args.folder) if args.folder else None
    try:
        contents = publish(folder, args.output, args.runtime, args.with_secrets, _note)
    except SiteError as fault:
        raise UsageError(str(fault)) from None
    print(args.output / "index.html")
    _say_contents(contents)
    say(f'To try it, run `python -m http.server --bind 127.0.0.1 --directory "{args.output}"`.')
    return 0


def _say_contents(contents: SiteContents) -> None:
    published, left_out = contents
    if published:
        say(f"Published {plural(len(published), 'file')}, which every visitor can read:")
        _say_files(published)
    else:
        say("Published just the built-ins.")
    if left_out:
        strangers = [name for name in left_out if not name.lower().endswith(EVERY_SUFFIX)]
        unnamed = set(strangers[_MOST_STRANGERS:])
        say(f"Left out {plural(len(left_out), 'file')}:")
        _say_files({name: why for name, why in left_out.items() if name not in unnamed})
        if unnamed:
            say(f"  and {len(unnamed):,} more, of types that shipsheet does not read")


def _say_files(remarks: Mapping[str, str]) -> None:
    say(columns(list(remarks.items())))
