"""The files in a site's folder that a build of ours wrote. No build touches any other."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from shipsheet._designer.store import version_of
from shipsheet._site.contents import SiteError
from shipsheet._wording import listed
from shipsheet._writing import write_files

LIST = "shipsheet-site.txt"
SITE_MARK = "<html data-site"
_HEADING = (
    "# The files that `shipsheet site` wrote. Its next build replaces these, and no others.\n"
)
_LINE = re.compile(r"(?m)^([0-9a-f]{64})  (.+)$")
_SAFE_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*")
_WORKER_START = re.compile(r'const BUILD = "(build-[0-9a-f]{12})";\s+const FILES = (\[.*\]);')
_BUILD = re.compile(r'"(build-[0-9a-f]{12})/static/main\.js"')
_IN_A_BUILD = (
    "static/*",
    "font/*",
    "worker/*",
    "*.bin",
    "library.zip",
    "lists.json",
    "portraits.json",
)
_LICENCES_START = re.compile(r"Pyodide [\d.]+\s+Mozilla Public License 2\.0: ")
_MOST_NAMED = 8

Written = set[tuple[str, str]]  # each file's name, with the SHA-256 of what was put in it


def write_site(files: Mapping[str, bytes], folder: Path) -> list[str]:
    """Replaces the last build. Gives those of its files that stay, since they have been changed.

    Raises `SiteError`, having written nothing, if any other file is in the way.
    """
    earlier = _last_build(folder)
    ours = {name for name, _ in earlier if _is_as_written(folder, name, earlier)}
    theirs = {name for name in files.keys() - ours if _contents(folder, name) == files[name]}
    wanted = {name: data for name, data in files.items() if name not in theirs}
    _refuse_clashes(folder, [name for name in wanted if name not in ours])
    written = {(name, version_of(data)) for name, data in wanted.items()}
    # Until the old files have gone, the list has both builds, in case this one is cut short.
    both = {folder / LIST: _list_of(earlier | written)}
    write_files(both | {folder / name: data for name, data in wanted.items()})
    for name in sorted(ours - files.keys()):
        _remove(folder, name)
    write_files({folder / LIST: _list_of(written)})
    old_names = {name for name, _ in earlier} - files.keys()
    return sorted(name for name in old_names if os.path.lexists(folder / name))


def refuse_another_page(folder: Path) -> None:
    """The commonest clash, which can be known before the slow work of a build."""
    if SITE_MARK.encode() not in (_contents(folder, "index.html") or SITE_MARK.encode()):
        raise SiteError(f"{folder} holds another index.html; name another folder")


def _refuse_clashes(folder: Path, names: list[str]) -> None:
    clashes = {clash for name in names if (clash := _in_the_way(folder, name))}
    if not _text_of(folder, LIST).startswith(_HEADING) and os.path.lexists(folder / LIST):
        clashes.add(LIST)
    if clashes:
        named = sorted(clashes)[:_MOST_NAMED]
        if len(clashes) > len(named):
            named.append(f"{len(clashes) - len(named)} more")
        them = "them" if len(clashes) > 1 else "it"
        raise SiteError(
            f"the site would replace {listed(named, 'and')} in {folder}, but no build left "
            f"{them} so; nothing was written. Move {them} away, or name another folder"
        )


def _in_the_way(folder: Path, name: str) -> str:
    """The file itself, or a file or a link that stands where it needs a folder."""
    for parent in reversed(Path(name).parents[:-1]):
        path = folder / parent
        if path.is_symlink() or (path.exists() and not path.is_dir()):
            return parent.as_posix()
    return name if os.path.lexists(folder / name) else ""


def _contents(folder: Path, name: str) -> bytes | None:
    """Of a plain file that is reached through no link."""
    path = folder / name
    with suppress(OSError):
        if _in_the_way(folder, name) == name and path.is_file() and not path.is_symlink():
            return path.read_bytes()
    return None


def _text_of(folder: Path, name: str) -> str:
    return (_contents(folder, name) or b"").decode(errors="replace").replace("\r\n", "\n")


def _is_as_written(folder: Path, name: str, written: Written) -> bool:
    """Git and FTP may have changed a text's line ends, which is no change of the user's."""
    if (data := _contents(folder, name)) is None:
        return False
    return any((name, version_of(each)) in written for each in (data, data.replace(b"\r\n", b"\n")))


def _last_build(folder: Path) -> Written:
    text = _text_of(folder, LIST)
    lines = _LINE.findall(text) if text.startswith(_HEADING) else []
    written = {(name, digest) for digest, name in lines}
    for name in _files_of_an_unlisted_build(folder, {name for name, _ in written}):
        if (data := _contents(folder, name)) is not None:
            written.add((name, version_of(data)))
    return {(name, digest) for name, digest in written if _SAFE_NAME.fullmatch(name)}


def _files_of_an_unlisted_build(folder: Path, known: set[str]) -> Iterator[str]:
    """Version 0.1.0 kept no list. Its page names its build, and its service worker the files."""
    page = _text_of(folder, "index.html")
    in_page = _BUILD.search(page) if SITE_MARK in page else None
    worker = _WORKER_START.match(_text_of(folder, "service-worker.js"))
    builds = {found[1] for found in (in_page, worker) if found}
    if not builds.difference(name.partition("/")[0] for name in known):
        return
    if in_page:
        yield "index.html"
    if worker:
        yield "service-worker.js"
        yield from re.findall(r'"((?:build|pyodide)-[^"]+)"', worker[2])
    elif in_page:  # a club has put in a worker of its own
        paths = (path for each in _IN_A_BUILD for path in (folder / in_page[1]).glob(each))
        yield from (path.relative_to(folder).as_posix() for path in paths)
    if _LICENCES_START.match(_text_of(folder, "licences.txt")):
        yield "licences.txt"


def _list_of(written: Written) -> bytes:
    return (_HEADING + "".join(f"{digest}  {name}\n" for name, digest in sorted(written))).encode()


def _remove(folder: Path, name: str) -> None:
    """With each folder that this leaves empty."""
    (folder / name).unlink()
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
