"""The files that a file names, and keeping those names right when files move."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from shipsheet._designer.deleted_files import DeletedFile, deleted_files
from shipsheet._designer.store import EVERY_SUFFIX, FileStore
from shipsheet._reading import yaml_edits
from shipsheet._reading.encodings import decode, encode_like
from shipsheet._reading.files import path_between
from shipsheet._reading.findings import InputError
from shipsheet._reading.nodes import Scalar
from shipsheet._reading.yaml_edits import Steps, root_of, walk
from shipsheet._rules.layers import SUFFIXES, names_a_file

_OWN_WORDS = {"name", "names", "class", "notes", "description"}


def references_in(data: bytes, path: Path) -> Iterator[tuple[Steps, Path]]:
    """Each value that is the name of a file, with that file's path. A broken file has none."""
    with suppress(InputError):
        for steps, node in walk(root_of(decode(data, path.name))):
            name = node.text.strip() if isinstance(node, Scalar) else ""
            if name.lower().endswith(EVERY_SUFFIX) and _OWN_WORDS.isdisjoint(steps):
                yield steps, Path(os.path.normpath(path.parent / name.replace("\\", "/")))


def names(data: bytes, path: Path, used: Path) -> bool:
    """Whether a file with this data, at this path, names the other."""
    return used in _named_in(data, path, (used.suffix,))


def _named_in(data: bytes, path: Path, suffixes: tuple[str, ...]) -> set[Path]:
    """Most files name none with these suffixes, and need no parsing."""
    with suppress(InputError):
        text = decode(data, path.name).lower()
        if any(suffix.lower() in text for suffix in suffixes):
            return {named for _, named in references_in(data, path)}
    return set()


def _data_of(store: FileStore, path: Path) -> bytes:
    try:
        return store.read_bytes(path)
    except InputError:
        return b""


def users_of(store: FileStore, used: Path) -> Iterator[Path]:
    """The other files that name this one."""
    others = (path for path in store.files() if path != used)
    return (path for path in others if names(_data_of(store, path), path, used))


def all_users_of(store: FileStore, used: Path) -> tuple[list[Path], list[Path]]:
    """The other files that name this one, and those that reach it only through them."""
    named = {
        path: _named_in(_data_of(store, path), path, (used.suffix, *SUFFIXES))
        for path in store.files()
        if path != used
    }
    direct = [path for path in named if used in named[path]]
    indirect: list[Path] = []
    newest = direct
    while newest:
        known = {*direct, *indirect}
        newest = [path for path in named if path not in known and named[path] & known]
        indirect += newest
    return direct, indirect


def deleted_users_of(store: FileStore, used: Path) -> list[DeletedFile]:
    """The deleted files that would name this one if they were brought back."""
    return [
        each
        for each in deleted_files(store.folder)
        if names_a_file(each.name)
        and each.name != store.name(used)
        and names(_data_of(store, each.kept), store.folder / each.name, used)
    ]


def all_used_by(store: FileStore, data: bytes, path: Path) -> list[str]:
    """The names of the folder's other YAML files that this one needs, at any remove."""
    seen, waiting, used = {path}, _named_in(data, path, SUFFIXES), []
    while waiting := waiting - seen:
        seen.add(named := waiting.pop())
        if name := store.link_to(named):
            used.append(name)
            waiting |= _named_in(_data_of(store, named), named, SUFFIXES)
    return sorted(used)


def following(old: Path, new: Path) -> Callable[[Path], Path]:
    """For `relinked`, when one file has moved."""
    return lambda path: new if path == old else path


def relinked(data: bytes, path: Path, moved: Callable[[Path], Path]) -> bytes:
    """The file, with the new name of each file that has moved."""
    changes = [(steps, moved(old)) for steps, old in references_in(data, path) if moved(old) != old]
    if not changes:
        return data
    text = decode(data, path.name)
    for steps, new in changes:
        name = path_between(path.parent, new)
        if getattr(yaml_edits.node_at(root_of(text), steps), "text", "") != name:  # an alias has it
            text = yaml_edits.set_value(text, steps, name)
    return encode_like(text, data)
