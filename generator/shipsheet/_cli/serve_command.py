"""Design ships in the browser. The page reads and saves ordinary ship files in one folder."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from shipsheet._cli.arguments import UsageError
from shipsheet._cli.console import say
from shipsheet._web.server import ADDRESS, listen, make_server, open_browser

EXAMPLES = """
  shipsheet serve                 the ships in this folder
  shipsheet serve ships/ --port 8000 --no-browser"""
# Windows has its own numbers for a socket's errors, for which `os.strerror` has no words.
_WINDOWS_REASONS = {
    10013: "another program holds it, or Windows has reserved it",
    10048: "address already in use",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", default=".", metavar="FOLDER", help="default: here")
    parser.add_argument(
        "--port", type=_port, metavar="N", help="0 for any (default: 8642, or the next one free)"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _reason(fault: OSError) -> str:
    number = fault.errno or 0
    return _WINDOWS_REASONS.get(number) or os.strerror(number).lower()


def run(args: Namespace) -> int:
    if not os.path.isdir(args.folder):  # noqa: PTH112 (`Path` raises on a name that is too long)
        raise UsageError(f"{args.folder} is not a folder; make it, or name one that holds ships")
    try:
        listener = listen(args.port)
    except OSError as fault:
        say(f"shipsheet: cannot listen on port {args.port}: {_reason(fault)}; try another --port")
        return 1
    folder = Path(args.folder).resolve()
    server = make_server(folder, listener)
    _, port = listener.getsockname()
    url = f"http://{ADDRESS}:{port}/"
    print(url, flush=True)
    say(f"The designer is serving {folder}. Press Ctrl+C to stop.")
    if not args.no_browser:
        open_browser(url)
    server.run()
    return 0
