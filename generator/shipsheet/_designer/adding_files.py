"""Dropped files, or a zip of them, into the folder under their own names."""

import os
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path

from shipsheet._designer.errors import DesignerError
from shipsheet._designer.file_changes import kept_copies
from shipsheet._designer.portable import portable_or_as_it_is
from shipsheet._designer.references import relinked
from shipsheet._designer.store import EVERY_SUFFIX, FileStore
from shipsheet._designer.zips import unzipped_files
from shipsheet._reading import limits
from shipsheet._reading.art_fields import ART_SUFFIXES, read_art
from shipsheet._reading.files import path_between
from shipsheet._rules.layers import names_a_file

NamedBytes = list[tuple[str, bytes]]


def add_files(store: FileStore, files: NamedBytes, answers: Mapping[str, str]) -> dict[str, object]:
    """Writes nothing while a name is taken by another file and `answers` has no word for it.

    The words are `both`, `replace` and `skip`. With `both`, the new file gets a free name, and the
    files that came with it are changed to use that.
    """
    left_out: list[str] = []
    arriving = dict(_usable(store, files, left_out))
    with store.lock:
        places = _places(store, arriving, answers)
        by_name = {path.name: path for path in arriving}
        is_clear = len(by_name) == len(arriving)

        def moved(named: Path) -> Path:
            """Files that were dropped loose no longer lie in the folders that they name."""
            if is_clear and named not in places and not os.path.lexists(named):
                named = by_name.get(named.name, named)
            return places.get(named, named)

        wanted = {
            places[path]: relinked(data, path, moved) if names_a_file(path.name) else data
            for path, data in arriving.items()
            if answers.get(store.name(path)) != "skip"
        }
        new = {path: data for path, data in wanted.items() if not _is_there(store, path, data)}
        taken = [path for path in new if os.path.lexists(path)]
        if clashes := [name for name in map(store.name, taken) if answers.get(name) != "replace"]:
            return {"clashes": clashes}
        store.write({**kept_copies(store, taken), **new})
    return {
        "clashes": [],
        "left_out": left_out,
        "saved": [store.name(path) for path in new],
        "unchanged": [store.name(path) for path in wanted if path not in new],
        "renamed": {store.name(old): store.name(now) for old, now in places.items() if old != now},
    }


def _is_there(store: FileStore, path: Path, data: bytes) -> bool:
    """A zip of the folder has each picture without its metadata, and that is no other file."""
    own = store.bytes_if_any(path)
    return own is not None and (data == own or data == portable_or_as_it_is(store, path, own))


def _usable(
    store: FileStore, files: NamedBytes, left_out: list[str]
) -> Iterator[tuple[Path, bytes]]:
    seen: dict[Path, bytes] = {}
    for outer, packed in files:
        is_zip = outer.lower().endswith(".zip")
        for name, data in unzipped_files(outer, packed) if is_zip else [(Path(outer).name, packed)]:
            try:
                path = store.path(name, EVERY_SUFFIX)
            except DesignerError as fault:
                left_out.append(str(fault))
                continue
            if len(data) > limits.FILE_BYTES:
                left_out.append(f"{name} is too large; the limit is {limits.FILE_SIZE}")
            elif seen.setdefault(path, data) != data:
                left_out.append(f"a second, different {name}; drop it by itself")
            else:
                yield path, data


def _places(
    store: FileStore, arriving: Mapping[Path, bytes], answers: Mapping[str, str]
) -> dict[Path, Path]:
    places = {path: path for path in arriving}
    for path in (each for each in arriving if answers.get(store.name(each)) == "both"):
        others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        places[path] = next(
            o for o in others if not os.path.lexists(o) and o not in places.values()
        )
    return places


def add_picture(store: FileStore, beside: Path, name: str, data: bytes) -> str:
    """Saves it once, and gives the name by which the file `beside` can use it."""
    try:
        read_art(data)
    except ValueError as fault:
        raise DesignerError(f"{name} {fault}") from None
    if Path(name).suffix.lower() not in ART_SUFFIXES:
        raise DesignerError(f"{name} needs a name that ends in .png, .jpg or .svg")
    return path_between(
        beside.parent, store.folder / save_once(store, beside.with_name(Path(name).name), data)
    )


def save_once(store: FileStore, path: Path, data: bytes) -> str:
    """Saves the data near that path, unless a file there holds it. Gives the file's name."""
    suffix = path.suffix.lower()
    for other in sorted(path.parent.glob(f"[!.]*{suffix}")):
        is_plain = other.is_file() and not other.is_symlink()
        if is_plain and other.stat().st_size == len(data) and store.read_bytes(other) == data:
            return store.name(other)
    return store.create(path.parent, path.stem, data, suffix).file
