"""Which of a club's files its site publishes: those that load as ours, and what they need."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from shipsheet._designer.needs import FolderLoader, Loaded
from shipsheet._designer.portable import portable
from shipsheet._designer.store import EVERY_SUFFIX, FileStore
from shipsheet._designer.zips import MOST_BYTES
from shipsheet._fleets.sealed_orders import has_sealed_orders, without_secret_comments
from shipsheet._formats.registry import SUFFIXES, format_of
from shipsheet._jobs.other_yaml import is_other_yaml
from shipsheet._reading import limits
from shipsheet._reading.art_fields import ART_SUFFIXES, read_art
from shipsheet._reading.encodings import decode, encode_like
from shipsheet._reading.findings import InputError, Place
from shipsheet._reading.folder_guard import lies_in
from shipsheet._rules.layers import names_a_file
from shipsheet._site.contents import SiteContents

_SEALED = "has sealed orders"
_NOT_OURS = "is not a ship, fleet, scenario, rules file or theme"
_UNUSED = "is used by nothing that is published"


class ClubLibrary(NamedTuple):
    files: dict[str, bytes]  # by name, as they are published
    contents: SiteContents


class _HeldBackError(Exception):
    """Says why, in words that follow the file's name."""


def club_library(folder: Path, site: Path, with_secrets: bool = False) -> ClubLibrary:
    """Hidden files and the `site` itself are passed over. Each other file is accounted for."""
    chooser = _Chooser(FileStore(folder), site.resolve(), with_secrets)
    paths = list(chooser.paths())
    candidates = [path for path in paths if path.suffix.lower() in SUFFIXES]
    if len(candidates) > limits.SHIPS:
        raise limits.too_many_ships(Place(str(folder)), "this folder has too many files")
    for path in candidates:
        chooser.consider(path)
    library = chooser.library(paths)
    if len(library.files) > limits.SHIPS:
        raise limits.too_many_ships(Place(str(folder)), "this folder has too many files")
    if sum(map(len, library.files.values())) > MOST_BYTES:
        most = f"{MOST_BYTES // 1_000_000} MB"
        raise limits.over_limit(Place(str(folder)), "these files are too large for a site", most)
    return library


class _Chooser:
    def __init__(self, store: FileStore, site: Path, with_secrets: bool) -> None:
        self._store, self._site, self._with_secrets = store, site, with_secrets
        self._loader = FolderLoader(store)
        self._published: dict[Path, bytes] = {}
        self._reasons: dict[Path, str] = {}
        self._in_sealed_games: dict[Path, Path] = {}  # a scenario that uses each

    def paths(self) -> Iterator[Path]:
        for parent, folders, names in os.walk(self._store.folder):
            shown = (name for name in sorted(folders) if not name.startswith("."))
            folders[:] = [name for name in shown if Path(parent, name) != self._site]
            yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))

    def consider(self, path: Path) -> None:
        """Publishes the file with all that it needs, or else none of them."""
        try:
            self._require_in_folder(path)
            loaded = self._loader.load(path)
            if self._is_sealed(path):
                self._in_sealed_games |= dict.fromkeys(loaded.needs, path)
                raise _HeldBackError(f"{_SEALED}; --with-secrets publishes it")
            if not loaded.loads:
                raise _HeldBackError(self._why_not_ours(path, loaded))
            files = {path: self._for_visitors(path)}
            files |= {each: self._needed(each) for each in sorted(loaded.needs)}
        except _HeldBackError as reason:
            self._reasons[path] = str(reason)
        else:
            self._published |= files

    def library(self, paths: list[Path]) -> ClubLibrary:
        name, published = self._store.name, sorted(self._published)
        left_out = {name(path): self._reason(path) for path in paths if path not in self._published}
        contents = SiteContents({name(path): self._remark(path) for path in published}, left_out)
        return ClubLibrary({name(path): self._published[path] for path in published}, contents)

    def _reason(self, path: Path) -> str:
        usual = _UNUSED if path.suffix.lower() in EVERY_SUFFIX else _NOT_OURS
        return self._reasons.get(path, usual)

    def _remark(self, path: Path) -> str:
        remarks = []
        if self._published[path] != self._store.read_bytes(path):
            is_text = names_a_file(path.name)
            remarks.append("without comments or paths" if is_text else "without metadata")
        if self._with_secrets and self._has_sealed_orders(path):
            remarks.append("with its sealed orders")
        if scenario := self._in_sealed_games.get(path):
            remarks.append(f"used by {self._store.name(scenario)}, which {_SEALED}")
        return "; ".join(remarks)

    def _require_in_folder(self, path: Path) -> None:
        folder = self._store.folder
        if not (path.is_relative_to(folder) and lies_in(path, folder)):
            raise _HeldBackError("leads out of the folder")
        for each in (path, path.resolve()):
            if any(part.startswith(".") for part in each.relative_to(folder).parts):
                raise _HeldBackError("is hidden")
            if each.is_relative_to(self._site):
                raise _HeldBackError("is in the site's own folder")

    def _has_sealed_orders(self, path: Path) -> bool:
        with suppress(InputError):
            is_yaml = not format_of(path) and path.suffix.lower() not in ART_SUFFIXES
            return is_yaml and has_sealed_orders(decode(self._store.read_bytes(path), path.name))
        return False

    def _is_sealed(self, path: Path) -> bool:
        return not self._with_secrets and self._has_sealed_orders(path)

    def _why_not_ours(self, path: Path, loaded: Loaded) -> str:
        """It quotes nothing from the file, since a build's log may be public."""
        if not loaded.errors:
            return _UNUSED  # a section of rules, or a library of catalogues
        with suppress(InputError):
            if format_of(path) or is_other_yaml(self._store.read_bytes(path), path):
                return "holds no ship that can be read" if format_of(path) else _NOT_OURS
        if loaded.reaches_outside:
            return "needs a file from outside the folder; copy that in"
        return f"does not load [{loaded.errors[0].code}]; `shipsheet check` on it says why"

    def _needed(self, path: Path) -> bytes:
        try:
            self._require_in_folder(path)
            if self._is_sealed(path):
                raise _HeldBackError(f"{_SEALED}; --with-secrets publishes both")
            return self._for_visitors(path)
        except _HeldBackError as reason:
            raise _HeldBackError(f"needs {path.name}, which {reason}") from None

    def _for_visitors(self, path: Path) -> bytes:
        if path in self._published:
            return self._published[path]
        try:
            data = self._store.read_bytes(path)
            if names_a_file(path.name) and not self._with_secrets:
                data = encode_like(without_secret_comments(decode(data, path.name)), data)
            return portable(self._store, path, _for_a_browser(data, path))
        except InputError:
            words = "holds a path or a drawing's metadata that cannot be taken out; remove it"
            raise _HeldBackError(words) from None


def _for_a_browser(data: bytes, path: Path) -> bytes:
    """A photo is turned and converted now, since a browser has no Pillow."""
    if path.suffix.lower() not in SUFFIXES:
        with suppress(ValueError):
            artwork, _ = read_art(data)
            return artwork.photo or data
    return data
