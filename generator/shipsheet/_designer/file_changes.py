"""Renaming, duplicating and deleting the folder's files, and bringing deleted ones back."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from shipsheet._designer.deleted_files import DeletedFile, deleted_files, places_to_keep
from shipsheet._designer.errors import DesignerError, ErrorCause
from shipsheet._designer.references import deleted_users_of, following, relinked, users_of
from shipsheet._designer.store import EVERY_SUFFIX, Changes, FileStore, SavedFile
from shipsheet._reading.findings import InputError
from shipsheet._rules.layers import names_a_file
from shipsheet._writing import file_stem


def safe_stem(typed: str) -> str:
    """As it was typed, if every system can have a file of that name."""
    if not re.search(r"[^\W_]", typed):
        raise DesignerError("a file's name needs a letter or a figure")
    is_device = file_stem(typed) == f"{typed.lower()}-ship"  # as `nul` is, on Windows
    is_safe = re.fullmatch(r"\w[\w '()+-]{0,99}", typed) and not is_device
    return typed if is_safe else file_stem(typed)


def new_path(store: FileStore, path: Path, name: str, exact: bool) -> Path:
    """Where a rename would put the file. An `exact` name is one that it has had before."""
    stem = name if exact else safe_stem(name.strip().removesuffix(path.suffix))
    new = store.path(store.name(path).removesuffix(path.name) + stem + path.suffix, EVERY_SUFFIX)
    if new.parent != path.parent:
        raise DesignerError("a file can be renamed only within its folder", ErrorCause.FORBIDDEN)
    if os.path.lexists(new):
        raise DesignerError(f"there is a file called {store.name(new)} already")
    return new


def rename(store: FileStore, path: Path, name: str, exact: bool) -> dict[str, object]:
    """The files that name it are changed too, and so are the deleted ones."""
    with store.lock:
        new, data = new_path(store, path, name, exact), store.read_bytes(path)
        if names_a_file(path.name):  # one of its ships may be based on another
            data = relinked(data, path, following(path, new))
        users = list(users_of(store, path))
        changes = _pointed_at(store, path, new, users, deleted_users_of(store, path))
        store.write({new: data, **changes, path: None})
    return {"file": store.name(new), "changed": [store.name(each) for each in users]}


def repoint(store: FileStore, old: Path, new: Path, chosen: Collection[str]) -> None:
    """Has some users of one file use another. They are chosen by name, or by id if deleted."""
    with store.lock:
        users = [each for each in users_of(store, old) if store.name(each) in chosen]
        deleted = [each for each in deleted_users_of(store, old) if each.id in chosen]
        store.write(_pointed_at(store, old, new, users, deleted))


def _pointed_at(
    store: FileStore, old: Path, new: Path, users: list[Path], deleted: list[DeletedFile]
) -> Changes:
    moved = following(old, new)
    changes = {each: relinked(store.read_bytes(each), each, moved) for each in users}
    for each in deleted:
        with suppress(InputError):  # it is said to have errors if it is ever brought back
            data = store.read_bytes(each.kept)
            changes[each.kept] = relinked(data, store.folder / each.name, moved)
    return changes


def duplicate(store: FileStore, path: Path, data: bytes) -> str:
    return store.create(path.parent, f"{path.stem} copy", data, path.suffix.lower()).file


def kept_copies(store: FileStore, paths: list[Path]) -> Changes:
    """What to write so that these files can be brought back, once they are deleted or replaced."""
    places = places_to_keep(store.folder, [store.name(path) for path in paths])
    return {place: store.read_bytes(path) for place, path in zip(places, paths, strict=True)}


def replace(store: FileStore, name: str, text: str, version: str) -> SavedFile:
    """Saves over that version of a file, which can then be brought back."""
    with store.lock:
        path, data = store.path(name), store.to_save(name, text, version)
        store.write({**kept_copies(store, [path]), path: data})
    return SavedFile.holding(name, data)


def delete(store: FileStore, path: Path) -> str:
    """Gives the id that `restore` takes."""
    with store.lock:
        kept = kept_copies(store, [path])
        store.write({**kept, path: None})
    return next(iter(kept)).name


def restore(store: FileStore, id: str) -> dict[str, str]:
    """Under the name that it `was` deleted by, or beside the file that has taken that."""
    with store.lock:
        deleted = _deleted(store, id)
        path = store.path(deleted.name, EVERY_SUFFIX)
        if os.path.lexists(path):
            (path,) = store.free_paths(path.parent, [path.stem], path.suffix)
        store.write({path: store.read_bytes(deleted.kept), deleted.kept: None})
    return {"file": store.name(path), "was": deleted.name}


def forget(store: FileStore, id: str) -> None:
    with store.lock:
        store.write({_deleted(store, id).kept: None})


def _deleted(store: FileStore, id: str) -> DeletedFile:
    for each in deleted_files(store.folder):
        if each.id == id:
            return each
    raise DesignerError("that file is no longer among the deleted ones", ErrorCause.NOT_FOUND)
