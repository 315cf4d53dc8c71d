"""Keeps other sites that are open in the same browser away from the folder."""

from flask import Request, Response, abort

from shipsheet._web.page import CONTENT_POLICY

REQUEST_BYTES = 30_000_000  # the largest file that we read, once it is base64

_NAMES = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": f"{CONTENT_POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def refuse_other_sites(request: Request, port: int) -> None:
    """Checks Host as well as Origin, since a site may point its own name at this machine."""
    hosts = [f"{name}:{port}" for name in _NAMES] + (list(_NAMES) if port == 80 else [])
    host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
    if host not in hosts or origin not in (None, f"http://{host}"):
        abort(403, f"the designer answers only its own page, http://{hosts[0]}/")


def with_safe_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
