"""One of the folder's files, fit to leave this machine: with no path of it, and no camera data."""

import os
import re
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from shipsheet._designer.references import references_in
from shipsheet._designer.store import FileStore
from shipsheet._formats.registry import format_of
from shipsheet._metadata import embedded_without_metadata, without_metadata
from shipsheet._reading import yaml_edits
from shipsheet._reading.encodings import decode, encode_like
from shipsheet._reading.files import path_between
from shipsheet._reading.findings import InputError
from shipsheet._reading.folder_guard import lies_in
from shipsheet._reading.nodes import Scalar
from shipsheet._reading.picture_sources import is_data_address
from shipsheet._reading.yaml_comments import with_comments
from shipsheet._rules.layers import names_a_file

_FOLDERS_OF_A_PATH = re.compile(
    r"(?<![\w/:.~-])(?:file:/*)?(?:"
    r"(?:[A-Za-z]:[\\/]|/home/|/Users/)(?:[^\\/\n]+[\\/])+"  # where a name may have spaces
    r"|/(?:[\w.-]+/){2,})"
)


def portable(store: FileStore, path: Path, data: bytes) -> bytes:
    """Raises `InputError` for text that cannot be read, or cannot be changed safely."""
    if format_of(path):
        return data
    is_css = path.suffix.lower() == ".css"
    if not (is_css or names_a_file(path.name)):
        return without_metadata(data)
    text = decode(data, path.name)
    plain = embedded_without_metadata(text) if is_css else _portable_yaml(store, path, text)
    return data if plain == text else encode_like(plain, data)


def portable_or_as_it_is(store: FileStore, path: Path, data: bytes) -> bytes:
    """For a copy of a user's own files, from which none may be missing."""
    with suppress(InputError):
        return portable(store, path, data)
    return data


def _portable_yaml(store: FileStore, path: Path, text: str) -> str:
    file_names = {steps for steps, _ in references_in(text.encode(), path)}
    for steps, node in yaml_edits.walk(yaml_edits.root_of(text)):
        if not isinstance(node, Scalar):
            continue
        if node.text.lstrip().startswith("<"):
            value = without_metadata(node.text.encode()).decode()
        elif is_data_address(node.text):
            value = embedded_without_metadata(node.text)
        elif steps in file_names or (_is_absolute(node.text) and _lies_in(store, node.text)):
            value = _name_from(store, path.parent, node.text)
        else:
            continue
        if value != node.text:
            text = _with_value(text, steps, node.text, value)
    return with_comments(text, lambda _, comment: _FOLDERS_OF_A_PATH.sub("", comment))


def _is_absolute(name: str) -> bool:
    return name.startswith(("/", "\\")) or PureWindowsPath(name).is_absolute()


def _lies_in(store: FileStore, name: str) -> bool:
    return Path(name).is_absolute() and lies_in(Path(name), store.folder)


def _name_from(store: FileStore, folder: Path, name: str) -> str:
    """By a way that stays in the store. Of a whole path to somewhere else, just its last part."""
    is_inside = lies_in(folder / name, store.folder)
    goes_outside = os.path.normpath(f"{store.name(folder)}/{name}").startswith("..")
    if _is_absolute(name) and not _lies_in(store, name):
        return PureWindowsPath(name).name
    if _is_absolute(name) or (is_inside and goes_outside):
        return path_between(folder, (folder / name).resolve())
    return name


def _with_value(text: str, steps: yaml_edits.Steps, old: str, new: str) -> str:
    if getattr(yaml_edits.node_at(yaml_edits.root_of(text), steps), "text", "") == new:
        return text  # it is an alias of one that has been changed
    try:
        return yaml_edits.set_value(text, steps, new)
    except InputError:
        if old not in text:
            raise
        changed = text.replace(old, new)  # an edit refuses a value that an alias repeats
        yaml_edits.root_of(changed)
        return changed
