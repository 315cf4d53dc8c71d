"""Writing files whole or not at all, under names that stay in their folder."""

import errno
import os
import re
import stat
import sys
from collections.abc import Callable, Container, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # Windows opens these in any folder


def file_stem(name: str) -> str:
    """The name made safe for a file: `../A/B` gives `a-b`."""
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:60].strip("-") or "ship"
    return f"{stem}-ship" if _DEVICES.fullmatch(stem) else stem


def distinct_stems(
    names: Iterable[str], is_taken: Callable[[str], bool] = lambda _: False
) -> list[str]:
    """A file's stem for each name. A second ship of one name gets a number."""
    stems: dict[str, None] = {}
    copies: dict[str, int] = {}
    for plain in map(file_stem, names):
        stem = plain
        while stem in stems or is_taken(stem):
            copies[plain] = copies.get(plain, 1) + 1
            stem = f"{plain}-{copies[plain]}"
        stems[stem] = None
    return list(stems)


def free_paths(
    folder: Path, names: Iterable[str], suffix: str, reserved: Container[Path] = ()
) -> list[Path]:
    """A path for each name, none of them reserved, or taken on disk or by another."""

    def is_taken(stem: str) -> bool:
        path = folder / f"{stem}{suffix}"
        return path in reserved or os.path.lexists(path)

    return [folder / f"{stem}{suffix}" for stem in distinct_stems(names, is_taken)]


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Writes the files. None is replaced until all are safely on disk beside their places."""
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in contents.items():
            if path.exists() and not path.is_file():
                path.write_bytes(data)  # a pipe or a device cannot be replaced
                continue
            with suppress(FileNotFoundError):
                path.stat()  # a link that loops is an OSError here, but not in `resolve`
            target = path.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_name(f".shipsheet-{os.getpid()}-{id(drafts)}-{len(drafts)}.part")
            drafts[draft] = target
            draft.write_bytes(data)
            if target.exists():
                draft.chmod(target.stat().st_mode)
        for draft, path in drafts.items():
            draft.replace(path)
    except OSError as fault:
        raise OSError(fault.errno, fault.strerror, str(path)) from None
    except UnicodeEncodeError:
        reason = "this locale has no such letters for a file's name; use one with UTF-8"
        raise OSError(errno.EILSEQ, reason, str(path)) from None
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.chmod(stat.S_IWRITE)  # or Windows would not delete a read-only one
            with suppress(OSError):
                draft.unlink()


def cannot_write(fault: OSError) -> str:
    reason = (fault.strerror or str(fault)).lower()
    message = f"cannot write {fault.filename or 'the output'}: {reason}"
    if _may_be_open(fault):
        return f"{message}; if it is open in another program, close it there and try again"
    return message


def _may_be_open(fault: OSError) -> bool:
    """Windows refuses to replace a file that is open, as it does one that is not ours to write."""
    if sys.platform != "win32" or not isinstance(fault, PermissionError):
        return False
    return bool(fault.filename) and os.path.isfile(fault.filename)  # noqa: PTH113 (never raises)
