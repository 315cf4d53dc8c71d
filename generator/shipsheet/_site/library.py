"""Which of a club's files its site publishes: its ships, fleets and rules, and what they name."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from shipsheet._designer.open_document import is_theme, parse_documents
from shipsheet._designer.references import references_in
from shipsheet._designer.store import EVERY_SUFFIX, FileStore
from shipsheet._designer.zips import MOST_BYTES
from shipsheet._formats.registry import COMPANIONS, documents_in
from shipsheet._jobs.other_yaml import is_other_yaml
from shipsheet._reading import limits
from shipsheet._reading.art_fields import ART_SUFFIXES, read_art
from shipsheet._reading.findings import InputError, Place
from shipsheet._reading.folder_guard import guarding
from shipsheet._rules.layers import names_a_file


def library_files(folder: Path, site: Path, tell: Callable[[str], None]) -> dict[str, bytes]:
    """Other programs' settings, unused pictures and an earlier `site` are left out."""
    store, site = FileStore(folder), site.resolve()
    found = (path for path in store.files(EVERY_SUFFIX) if not path.is_relative_to(site))
    if len(paths := list(islice(found, limits.SHIPS + 1))) > limits.SHIPS:
        raise limits.too_many_ships(Place(str(folder)), "this folder has too many files")
    readable = (path for path in paths if not path.name.lower().endswith((*ART_SUFFIXES, ".css")))
    with guarding(store.folder):
        ours = {path for path in readable if _is_ours(store.read_bytes(path), path)}
    waiting = [path for path in sorted(ours) if names_a_file(path.name)]
    while waiting:
        path = waiting.pop()
        named = {each for _, each in references_in(store.read_bytes(path), path)}
        for lacking in sorted(named.difference(paths)):
            tell(f"{store.name(path)} names {lacking.name}, which the site will not have")
        new = named.intersection(paths) - ours
        ours |= new
        waiting += (each for each in new if names_a_file(each.name))
    if sum(path.stat().st_size for path in ours) > MOST_BYTES:
        most = f"{MOST_BYTES // 1_000_000} MB"
        raise limits.over_limit(Place(str(folder)), "these files are too large for a site", most)
    return {store.name(path): _for_a_browser(store.read_bytes(path), path) for path in sorted(ours)}


def _for_a_browser(data: bytes, path: Path) -> bytes:
    """A photo is turned and converted now, since a browser has no Pillow."""
    with suppress(ValueError):
        if path.suffix.lower() in ART_SUFFIXES:
            return read_art(data)[0].photo or data
    return data


def _is_ours(data: bytes, path: Path) -> bool:
    if path.suffix.lower() in (*COMPANIONS, ".cat", ".catz"):  # a catalogue may link to any other
        return True
    with suppress(InputError):
        if not names_a_file(path.name):
            return bool(documents_in(data, path))
        return not is_other_yaml(data, path) or is_theme(parse_documents(data, path)[0].node)
    return False
