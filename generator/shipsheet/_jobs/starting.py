"""The text of a ship file to start from."""

import re
from pathlib import Path

from shipsheet._checking.schema import schema_name, schema_text
from shipsheet._fleets.model import is_fleet, is_scenario, is_variant
from shipsheet._formats.registry import format_of
from shipsheet._jobs.built_ins import find_built_in
from shipsheet._jobs.importing import ship_text
from shipsheet._jobs.loading import Request, load_job
from shipsheet._jobs.page_checks import check_pages
from shipsheet._jobs.sources import files_of
from shipsheet._reading.encodings import decode
from shipsheet._reading.files import read_bytes
from shipsheet._reading.findings import InputError, Place, error, errors_in
from shipsheet._reading.nodes import Pairs, as_node
from shipsheet._reading.yaml_nodes import parse_yaml
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.layers import names_a_file
from shipsheet._rules.library import Library

_STARTER = "starter.yaml"


def starter(start: str, name: str | None, folder: Path) -> str:
    """A rule set's starter, or a copy of a built-in ship, for a file in `folder`."""
    if _names_a_ship(start):
        path = (find_built_in(start) or files_of(start))[0]
        text = _imported(path, folder) if format_of(path) else decode(read_bytes(path), str(path))
    else:
        layers = Library(check_pages=check_pages).named(start).rules.layers
        ours = next(layer for layer in reversed(layers) if layer.built_in)
        text = ours.path.with_name(_STARTER).read_text("utf-8")
        if ours is not layers[-1]:
            text = _with(text, "ruleset", layers[-1].name_from(folder))
    return _with(text, "name", name) if name else text


def _names_a_ship(start: str) -> bool:
    """Windows has a backslash where others have a slash."""
    if names_a_file(start):
        return False
    return "/" in start.replace("\\", "/").strip("/") or format_of(Path(start)) is not None


def _imported(path: Path, folder: Path) -> str:
    """The one ship in another program's file."""
    job = load_job(Request([str(path)]))
    if not job.whole:
        raise InputError(*errors_in(job.findings))
    if len(job.ships) != 1:
        message = f"this file has {len(job.ships)} ships; `shipsheet import` writes a file for each"
        raise InputError(error(Place(str(path)), "unknown-source", message))
    return ship_text(job.drafts[0], job.ships[0], folder)


def with_schema(text: str, path: Path) -> dict[Path, bytes]:
    """A ship's file, and beside it the schema to which its first line points an editor."""
    node = parse_yaml(text, str(path))[0].node
    if not isinstance(node, Pairs) or is_fleet(node) or is_scenario(node) or is_variant(node):
        return {path: text.encode()}
    game = Library(check_pages=check_pages).for_ship(node, path.parent)
    name = schema_name(game)
    pointer = f"# yaml-language-server: $schema=./{name}\n"
    return {path.with_name(name): schema_text(game).encode(), path: (pointer + text).encode()}


def _with(text: str, key: str, value: str) -> str:
    line = f"{key}: {flow(as_node(value, Place('')))}"
    changed, count = re.subn(rf"^{key}:.*", lambda _: line, text, count=1, flags=re.MULTILINE)
    return changed if count else re.sub(r"(?m)^(?=class:)", lambda _: f"{line}\n", text, count=1)
