"""Write the designer as static files for any web host. Visitors install nothing."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from shipsheet._cli.arguments import UsageError
from shipsheet._cli.console import say
from shipsheet._site.building import holds_another_page, site_files, write_site
from shipsheet._site.library import library_files
from shipsheet._site.runtime import VERSION, WrongRuntimeError
from shipsheet._wording import plural

EXAMPLES = f"""
  npm install --prefix .pyodide pyodide@{VERSION}
  shipsheet site ships/ -o site/ --runtime .pyodide/node_modules/pyodide"""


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


def _note(words: str) -> None:
    say(f"note: {words}")


def run(args: Namespace) -> int:
    if args.folder is not None and not os.path.isdir(args.folder):  # noqa: PTH112 (as in `serve`)
        raise UsageError(f"{args.folder} is not a folder; name one that holds ships")
    if args.folder and Path(args.folder).resolve().is_relative_to(args.output.resolve()):
        raise UsageError(f"{args.folder} lies in {args.output}; name another folder for the site")
    if holds_another_page(args.output):
        raise UsageError(f"{args.output} holds another index.html; name another folder")
    library = library_files(Path(args.folder), args.output, _note) if args.folder else {}
    try:
        if args.runtime is None:
            raise WrongRuntimeError("a site needs --runtime, a copy of Pyodide")
        files = site_files(library, args.runtime, _note)
    except WrongRuntimeError as fault:
        raise UsageError(str(fault)) from None
    write_site(files, args.output)
    print(args.output / "index.html")
    say(
        f"Its library has {plural(len(library), 'file')}, which every visitor can read. "
        f'To try it, run `python -m http.server --bind 127.0.0.1 --directory "{args.output}"`.'
    )
    return 0
