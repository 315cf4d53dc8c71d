"""Which reader a file needs.

A format's module has `read(data: bytes, path: Path) -> list[Document]`. It gives each ship as the
nodes of one of our own ship files, placed in the foreign file, so that all else is shared. Ships
that make up a fleet are given together, by `imported_fleets.fleet_document`.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from shipsheet._formats.share_codes import code_in, unpacked
from shipsheet._reading.encodings import decode
from shipsheet._reading.files import read_bytes
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.nodes import Pairs
from shipsheet._reading.yaml_nodes import Document, parse_yaml
from shipsheet._rules.game import Game


class Format(NamedTuple):
    module: str
    suffixes: tuple[str, ...]
    fleets: tuple[str, ...]  # those of its suffixes whose files may hold a fleet
    companions: tuple[str, ...] = ()  # suffixes of files that hold no ships
    borrows: bool = False  # its `read` also takes the catalogues that are given with its files


_JSON = Format("json_files", (".json",), fleets=(".json",))
FORMATS: tuple[Format, ...] = (
    Format(
        "battlescribe",
        (".cat", ".catz", ".ros", ".rosz"),
        fleets=(".ros", ".rosz"),
        companions=(".gst", ".gstz"),
    ),
    Format(
        "fleet_manager",
        (".ftdesign", ".ftfleet", ".ftcampaign", ".ftbackup"),
        fleets=(".ftfleet", ".ftcampaign", ".ftbackup"),
        borrows=True,
    ),
    _JSON,
)
TEXT = Format("stat_blocks", (".txt",), fleets=())  # only where it is named, never from a folder
SUFFIXES = (".yaml", ".yml", *(suffix for format in FORMATS for suffix in format.suffixes))
FLEET_SUFFIXES = tuple(suffix for format in FORMATS for suffix in format.fleets)
BORROWERS = tuple(suffix for format in FORMATS if format.borrows for suffix in format.fleets)
COMPANIONS = tuple(suffix for format in FORMATS for suffix in format.companions)


def format_of(path: Path) -> Format | None:
    """None for our own YAML."""
    suffix = path.suffix.lower()
    return next(
        (each for each in (*FORMATS, TEXT) if suffix in each.suffixes + each.companions), None
    )


def is_bystander(path: Path) -> bool:
    """Whether a folder passes over this file. A format may say so with `is_bystander`."""
    is_format_table = path.absolute().parts[-3:-1] == ("shipdata", "formats")
    if path.name.endswith(".schema.json") or (is_format_table and path.suffix == ".yaml"):
        return True
    format = format_of(path)
    reader = format and import_module(f"shipsheet._formats.{format.module}")
    judge = getattr(reader, "is_bystander", None)
    try:
        return bool(judge and judge(read_bytes(path, Place(str(path))), path))
    except InputError:
        return False  # it is reported when it is read as a ship


def documents_in(
    data: bytes,
    path: Path,
    game_for: Callable[[Pairs], Game[Any]] | None = None,
    lent: Mapping[Path, bytes] = {},
) -> list[Document]:
    """Only a stat block needs `game_for`: its words are those of the rules that it names."""
    format = format_of(path)
    if format in (None, _JSON, TEXT) and (code := code_in(decode(data, str(path)))):
        data, format = unpacked(code, Place(str(path))), _JSON
    if format:
        reader = import_module(f"shipsheet._formats.{format.module}")
        more = [game_for] if format is TEXT else [lent] if format.borrows else []
        documents: list[Document] = reader.read(data, path, *more)
        return documents
    if not (documents := parse_yaml(decode(data, str(path)), str(path))):
        message = "this file is empty; `shipsheet new` writes a ship to start from"
        raise InputError(error(Place(str(path)), "unreadable-file", message))
    return documents
