"""The routes: the page and its files, and a POST to `/_/NAME` for each action."""

from io import BytesIO

from flask import Flask, Response, abort, jsonify, request, send_file
from werkzeug.exceptions import HTTPException

from shipsheet._designer.actions import ACTIONS, perform
from shipsheet._designer.answers import Download, headers_of
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.workspace import Workspace
from shipsheet._web.guards import REQUEST_BYTES, refuse_other_sites, with_safe_headers
from shipsheet._web.page import FONTS, STATIC, static_files

# Windows may have .js down as plain text, which browsers refuse to run.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_NEED_NO_BODY = ("settings", "files", "built-ins", "rule-sets")


def make_app(workspace: Workspace, port: int) -> Flask:
    def post(action: str) -> Response:
        answer = perform(workspace, action, {} if action in _NEED_NO_BODY else _body())
        return _attachment(answer) if isinstance(answer, Download) else jsonify(answer)

    def symbol(name: str) -> Response:
        picture = perform(workspace, "symbol", {"name": name, "mark": request.args.get("mark")})
        assert isinstance(picture, Download)
        return Response(picture.data, mimetype=_TYPES[".svg"])

    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = REQUEST_BYTES
    app.before_request(lambda: refuse_other_sites(request, port))
    app.after_request(with_safe_headers)
    app.add_url_rule("/", "page", lambda: send_file(STATIC / "index.html", "text/html"))
    app.get("/_/static/<name>")(_static)
    app.get("/_/font/<weight>")(_font)
    app.get("/_/symbol/<name>")(symbol)
    for action in ACTIONS:
        app.post(f"/_/{action}", defaults={"action": action})(post)
    app.register_error_handler(DesignerError, _designer_error)
    app.register_error_handler(HTTPException, _http_error)
    return app


def _body() -> object:
    try:
        return request.get_json()
    except RecursionError:
        return None


def _attachment(download: Download) -> Response:
    response = send_file(BytesIO(download.data), as_attachment=True, download_name=download.name)
    response.headers.update(headers_of(download))
    return response


def _static(name: str) -> Response:
    path = static_files().get(name) or abort(404)
    return send_file(path, _TYPES.get(path.suffix))


def _font(weight: str) -> Response:
    return send_file(FONTS.get(weight) or abort(404), "font/ttf")


def _designer_error(fault: DesignerError) -> tuple[Response, int]:
    return jsonify(message=str(fault)), fault.cause.value


def _http_error(fault: HTTPException) -> tuple[Response, int]:
    return jsonify(message=fault.description or ""), fault.code or 500
