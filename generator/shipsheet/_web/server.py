"""The designer's server, on this machine's loopback address alone."""

import logging
import socket
import threading
import webbrowser
from pathlib import Path

from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from shipsheet._designer.store import FileStore
from shipsheet._designer.workspace import Workspace
from shipsheet._web.app import make_app
from shipsheet._web.guards import REQUEST_BYTES

ADDRESS = "127.0.0.1"
# The browser keeps unsaved work by port, so the same one is tried each time.
USUAL_PORTS = range(8642, 8662)


def listen(port: int | None) -> socket.socket:
    """A socket on that port, or on the first usual one that is free."""
    for usual in USUAL_PORTS if port is None else ():
        try:
            return socket.create_server((ADDRESS, usual))
        except OSError:
            continue
    return socket.create_server((ADDRESS, port or 0))


def make_server(folder: Path, listener: socket.socket) -> BaseWSGIServer | MultiSocketServer:
    """The server, whose `run()` serves until Ctrl+C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a page asks for much at once
    return create_server(
        make_app(Workspace(FileStore(folder)), listener.getsockname()[1]),
        sockets=[listener],
        ident="shipsheet",
        max_request_body_size=REQUEST_BYTES,
        inbuf_overflow=REQUEST_BYTES,  # or bodies would go to files outside the folder
        outbuf_overflow=REQUEST_BYTES,
    )


def open_browser(url: str) -> None:
    """Opens the page in the background, since a text browser would not give the terminal back."""
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
