"""The files that a file names, and keeping those names right when files move."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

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
_LISTS_OF_SHIPS = ("ships", "fleet")
_SOURCES = (*_LISTS_OF_SHIPS, "design")


def references_in(data: bytes, path: Path) -> Iterator[tuple[Steps, Path]]:
    """Each value that is the name of a file, with that file's path. A broken file has none."""
    with suppress(InputError):
        for steps, node in walk(root_of(decode(data, path.name))):
            name = node.text.strip() if isinstance(node, Scalar) else ""
            if name.lower().endswith(EVERY_SUFFIX) and _OWN_WORDS.isdisjoint(steps):
                yield steps, _path_of(name, path)


def _path_of(name: str, named_in: Path) -> Path:
    return Path(os.path.normpath(named_in.parent / name.strip().replace("\\", "/")))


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


def _gathered_in(data: bytes, path: Path, files: list[Path]) -> set[Path]:
    """Those of the files that a fleet takes by naming their folder, or by a wildcard."""
    gathered: set[Path] = set()
    with suppress(InputError):
        text = decode(data, path.name)
        if not any(key in text.lower() for key in _LISTS_OF_SHIPS):
            return gathered
        for steps, node in walk(root_of(text)):
            keys = [step for step in steps if isinstance(step, str)]
            if not (isinstance(node, Scalar) and node.text and keys and keys[-1] in _SOURCES):
                continue
            source = _path_of(node.text, path)
            if os.path.isdir(source):  # noqa: PTH112 (`Path` raises on a name that is too long)
                gathered |= {each for each in files if each.is_relative_to(source)}
            elif "*" in node.text or "?" in node.text:
                gathered |= {each for each in files if each.match(str(source).replace("[", "[[]"))}
    return gathered


class Users(NamedTuple):
    """The other files that use one."""

    naming: list[Path]
    gathering: list[Path]  # they name its folder, or a wildcard that it fits
    indirect: list[Path]  # they use one of the others

    @property
    def all(self) -> list[Path]:
        return self.naming + self.gathering + self.indirect


def all_users_of(store: FileStore, used: Path) -> Users:
    files = list(store.files())
    contents = {path: _data_of(store, path) for path in files if path != used}
    named = {
        path: _named_in(data, path, (used.suffix, *SUFFIXES)) for path, data in contents.items()
    }
    gathered = {path: _gathered_in(data, path, files) for path, data in contents.items()}
    users = Users(
        naming=[path for path in contents if used in named[path]],
        gathering=[path for path in contents if used in gathered[path] - named[path]],
        indirect=[],
    )
    while True:
        known = set(users.all)
        others = (path for path in contents if path not in known)
        found = [path for path in others if known & (named[path] | gathered[path])]
        if not found:
            return users
        users.indirect.extend(found)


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
    files = list(store.files())

    def needs(data: bytes, path: Path) -> set[Path]:
        return _named_in(data, path, SUFFIXES) | _gathered_in(data, path, files)

    seen, waiting, used = {path}, needs(data, path), []
    while waiting := waiting - seen:
        seen.add(needed := waiting.pop())
        if name := store.link_to(needed):
            used.append(name)
            waiting |= needs(_data_of(store, needed), needed)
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
