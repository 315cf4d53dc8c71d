"""The routes. All but `/` are under a private prefix, and change with the page that uses them."""

from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import quote

from flask import Blueprint, Flask, Response, abort, current_app, jsonify, request, send_file
from werkzeug.exceptions import HTTPException

from shipsheet._drawing import fonts
from shipsheet._drawing.paper import paper_named, paper_names
from shipsheet._drawing.shapes import Page, Placed
from shipsheet._drawing.svg import paint_svg
from shipsheet._drawing.symbols import mark_size, symbol_names, symbol_stamp
from shipsheet._formats.registry import SUFFIXES
from shipsheet._measure import UNITS
from shipsheet._reading import limits
from shipsheet._reading.findings import InputError
from shipsheet._rules.layers import built_in_ids
from shipsheet._web import requests, starts
from shipsheet._web.bench import on_bench
from shipsheet._web.downloads import download
from shipsheet._web.editing import Edit, edited
from shipsheet._web.guards import REQUEST_BYTES, refuse_strangers, with_safe_headers
from shipsheet._web.importing import DROPPABLE, imported, ships_in
from shipsheet._web.offers import berth_for, offers_for
from shipsheet._web.refusals import RefusedError
from shipsheet._web.requests import part
from shipsheet._web.shelf import built_in_cards, folder_cards, rule_sets_of
from shipsheet._web.view import view_of
from shipsheet._web.workshop import Workshop
from shipsheet._writing import cannot_write

PRIVATE = "/_"

_STATIC = Path(__file__).with_name("static")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FONTS = {"regular": fonts.REGULAR, "bold": fonts.BOLD}
_SYMBOL_MM = 7.0
_MOST_MESSAGES = 5

routes = Blueprint("private", __name__, url_prefix=PRIVATE)


def make_app(workshop: Workshop, port: int) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=REQUEST_BYTES, WORKSHOP=workshop)
    app.before_request(lambda: refuse_strangers(request, port))
    app.after_request(with_safe_headers)
    app.add_url_rule("/", "page", lambda: send_file(_STATIC / "index.html", "text/html"))
    app.register_blueprint(routes)
    for kind in (RefusedError, InputError, OSError, HTTPException):
        app.register_error_handler(kind, _refusal)
    return app


def _workshop() -> Workshop:
    workshop: Workshop = current_app.config["WORKSHOP"]
    return workshop


def _refusal(fault: Exception) -> tuple[Response, int]:
    message, status = str(fault), getattr(fault, "status", 400)
    if isinstance(fault, InputError):
        places = ((f"{f.file}:{f.line}: " if f.file else "", f) for f in fault.findings)
        message = "\n".join([place + f.message for place, f in places][:_MOST_MESSAGES])
    elif isinstance(fault, HTTPException):
        message, status = fault.description or "", fault.code or 500
    elif isinstance(fault, OSError):
        message = cannot_write(fault)
    return jsonify(message=_workshop().shortened(message)), status


@routes.get("/static/<name>")
def static(name: str) -> Response:
    """With types of our own: Windows may have .js down as plain text, which browsers refuse."""
    path = next((each for each in _STATIC.iterdir() if each.name == name), None) or abort(404)
    return send_file(path, _TYPES.get(path.suffix))


@routes.get("/font/<weight>")
def font(weight: str) -> Response:
    return send_file(_FONTS.get(weight) or abort(404), "font/ttf")


@routes.get("/symbol/<name>")
def symbol(name: str) -> Response:
    if name not in symbol_names():
        abort(404)
    mark = "".join(filter(str.isascii, request.args.get("mark", "")[:4]))
    stamp = symbol_stamp(name, _SYMBOL_MM, mark if mark_size(name, _SYMBOL_MM, mark) else "")
    side = _SYMBOL_MM + 1
    picture = paint_svg(Page(side, side, (Placed(side / 2, side / 2, stamp),)))
    return Response(picture, mimetype=_TYPES[".svg"])


@routes.post("/settings")
def settings() -> dict[str, Any]:
    return {
        "folder": str(_workshop().folder),
        "papers": paper_names(),
        "paper": paper_named(None).name,
        "units": list(UNITS),
        "file_bytes": limits.FILE_BYTES,
        "file_size": limits.FILE_SIZE,
        "suffixes": DROPPABLE,
    }


@routes.post("/files")
def files() -> dict[str, object]:
    return {"files": folder_cards(_workshop())}


@routes.post("/built-ins")
def built_ins() -> dict[str, object]:
    return {"built_ins": built_in_cards()}


@routes.post("/rule-sets")
def rule_sets() -> dict[str, object]:
    return {"rule_sets": rule_sets_of(_workshop())}


@routes.post("/open")
def open_file() -> dict[str, str]:
    text, version = _workshop().read(part("file", str))
    return {"text": text, "version": version}


@routes.post("/new")
def new() -> dict[str, str]:
    workshop = _workshop()
    if name := part("built_in", str, ""):
        return {"text": starts.copy_of_built_in(name)}
    if not (name := part("ruleset", str, "")):
        return {"text": starts.NEW_FLEET}
    with workshop.job() as job:
        game = job.library.named(name if name in built_in_ids() else str(workshop.path(name)))
        return {"text": starts.new_ship(game, workshop.folder)}


@routes.post("/view")
def view() -> dict[str, Any]:
    return view_of(_workshop(), requests.work(), requests.edits(), *requests.page())


@routes.post("/offers")
def offers() -> dict[str, Any]:
    with on_bench(_workshop(), requests.work()) as bench:
        return {"offers": offers_for(_workshop(), bench, requests.steps())}


@routes.post("/enlist")
def enlist() -> dict[str, str]:
    """The fleet's text with one more of the named ship."""
    workshop, work = _workshop(), requests.work()
    with on_bench(workshop, work) as bench:
        entry = berth_for(workshop.path(part("ship", str)), part("pick", str, ""), bench)
        return {"text": edited(work.text, bench, Edit("add", ("ships",), entry))}


@routes.post("/save")
def save() -> dict[str, str]:
    """With no version, as a new file beside the named one."""
    workshop, work, version = _workshop(), requests.work(), part("version", str, "")
    if work.file and version:
        return {"file": work.file, "version": workshop.save(work.file, work.text, version)}
    beside = workshop.path(work.file)
    file, version = workshop.create(beside, part("title", str, ""), work.text.encode())
    return {"file": file, "version": version}


@routes.post("/import")
def import_files() -> dict[str, Any]:
    workshop = _workshop()
    if not (name := part("file", str, "")):
        return imported(workshop, requests.dropped_files())
    path, notes = workshop.path(name, SUFFIXES), list[str]()
    return {"ships": ships_in(workshop, path, workshop.bytes_of(path), notes), "notes": notes}


@routes.post("/download")
def download_file() -> Response:
    with on_bench(_workshop(), requests.work()) as bench:
        name, data = download(bench, part("what", str), *requests.page())
    response = send_file(BytesIO(data), as_attachment=True, download_name=name)
    response.headers["File-Name"] = quote(name)
    return response
