"""The files that a file names, and keeping those names right when files move."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from shipsheet._designer.store import EVERY_SUFFIX, FileStore
from shipsheet._reading import yaml_edits
from shipsheet._reading.encodings import decode, encode_like
from shipsheet._reading.files import path_between
from shipsheet._reading.findings import InputError
from shipsheet._reading.nodes import Scalar
from shipsheet._reading.yaml_edits import Steps, root_of, walk

_OWN_WORDS = {"name", "names", "class", "notes", "description"}


def references_in(data: bytes, path: Path) -> Iterator[tuple[Steps, Path]]:
    """Each value that is the name of a file, with that file's path. A broken file has none."""
    with suppress(InputError):
        for steps, node in walk(root_of(decode(data, path.name))):
            name = node.text.strip() if isinstance(node, Scalar) else ""
            if name.lower().endswith(EVERY_SUFFIX) and _OWN_WORDS.isdisjoint(steps):
                yield steps, Path(os.path.normpath(path.parent / name.replace("\\", "/")))


def users_of(store: FileStore, used: Path) -> Iterator[Path]:
    """The other files that name this one."""
    for path in (path for path in store.files() if path != used):
        with suppress(InputError):
            data = store.read_bytes(path)
            may_name = used.suffix in decode(
                data, path.name
            )  # most name no file, and need no parsing
            if may_name and any(named == used for _, named in references_in(data, path)):
                yield path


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
