"""Renaming, duplicating and deleting the folder's files, and bringing deleted ones back."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

from shipsheet._designer.errors import DesignerError, ErrorCause
from shipsheet._designer.references import relinked, users_of
from shipsheet._designer.store import EVERY_SUFFIX, Changes, FileStore
from shipsheet._writing import file_stem, free_paths

_DELETED = ".deleted"  # hidden, so that no command reads it
_ENTRY = re.compile(r"(\d{1,9})-(.+)")


def safe_stem(typed: str) -> str:
    """As it was typed, if every system can have a file of that name."""
    if not re.search(r"[^\W_]", typed):
        raise DesignerError("a file's name needs a letter or a figure")
    is_device = file_stem(typed) == f"{typed.lower()}-ship"  # as `nul` is, on Windows
    is_safe = re.fullmatch(r"\w[\w '()+-]{0,99}", typed) and not is_device
    return typed if is_safe else file_stem(typed)


def rename(store: FileStore, path: Path, name: str, exact: bool) -> dict[str, object]:
    """The files that name it are changed too. An `exact` name is one that it has had before."""
    stem = name if exact else safe_stem(name.strip().removesuffix(path.suffix))
    new = store.path(store.name(path).removesuffix(path.name) + stem + path.suffix, EVERY_SUFFIX)
    if new.parent != path.parent:
        raise DesignerError("a file can be renamed only within its folder", ErrorCause.FORBIDDEN)
    with store.lock:
        if os.path.lexists(new):
            raise DesignerError(f"there is a file called {store.name(new)} already")
        users = list(users_of(store, path))
        changes = {
            each: relinked(store.read_bytes(each), each, lambda old: new if old == path else old)
            for each in users
        }
        store.write({new: store.read_bytes(path), **changes, path: None})
    return {"file": store.name(new), "changed": [store.name(each) for each in users]}


def duplicate(store: FileStore, path: Path) -> str:
    return store.create(
        path.parent, f"{path.stem} copy", store.read_bytes(path), path.suffix.lower()
    ).file


def deleted_files(store: FileStore) -> list[dict[str, str]]:
    """The last to go comes first."""
    names = (path.name for path in (store.folder / _DELETED).glob("*"))
    found = sorted(filter(None, map(_ENTRY.fullmatch, names)), key=lambda each: -int(each[1]))
    return [{"id": each[0], "file": unquote(each[2])} for each in found]


def kept_copies(store: FileStore, paths: list[Path]) -> Changes:
    """What to write so that these files can be brought back, once they are deleted or replaced."""
    last = max((int(each["id"].partition("-")[0]) for each in deleted_files(store)), default=0)
    names = (store.name(path).replace("%", "%25").replace("/", "%2F") for path in paths)
    return {
        store.folder / _DELETED / f"{number}-{name}": store.read_bytes(path)
        for number, (path, name) in enumerate(zip(paths, names, strict=True), start=last + 1)
    }


def delete(store: FileStore, path: Path) -> str:
    """Gives the id that `restore` takes."""
    with store.lock:
        kept = kept_copies(store, [path])
        store.write({**kept, path: None})
    return next(iter(kept)).name


def restore(store: FileStore, id: str) -> str:
    """Under its old name, or beside the file that has taken that."""
    with store.lock:
        kept, path = _deleted(store, id)
        if os.path.lexists(path):
            (path,) = free_paths(path.parent, [path.stem], path.suffix)
        store.write({path: store.read_bytes(kept), kept: None})
    return store.name(path)


def forget(store: FileStore, id: str) -> None:
    with store.lock:
        store.write({_deleted(store, id)[0]: None})


def _deleted(store: FileStore, id: str) -> tuple[Path, Path]:
    """Where the file is kept, and where it was."""
    for each in deleted_files(store):
        if each["id"] == id and (kept := store.folder / _DELETED / id).resolve() == kept:
            return kept, store.path(each["file"], EVERY_SUFFIX)
    raise DesignerError("that file is no longer among the deleted ones", ErrorCause.NOT_FOUND)
