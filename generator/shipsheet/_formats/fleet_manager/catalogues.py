"""Finding the designs that a fleet takes from the program's catalogues."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from shipsheet._reading.encodings import decode
from shipsheet._reading.field_types import Report
from shipsheet._reading.files import files_beside, read_bytes
from shipsheet._reading.findings import InputError, Place, errors_in, warning
from shipsheet._reading.json_nodes import parse_json
from shipsheet._reading.nodes import Items, Node, Pairs, items_of
from shipsheet._reading.words import quoted
from shipsheet._reading.yaml_writer import flow

_FILES_TRIED = 100  # in one folder


def is_catalogue(node: Node) -> bool:
    return (
        isinstance(node, Pairs) and isinstance(node.get("designs"), Items) and not node.get("kind")
    )


def catalogue_designs(
    ids: Collection[str], path: Path, lent: Mapping[Path, bytes], report: Report
) -> dict[str, Pairs]:
    """Those that are in the catalogues given with the fleet; failing that, in those beside it."""
    found: dict[str, Pairs] = {}
    for files in (iter(lent.items()), _json_beside(path)):
        wanted = set(ids) - found.keys()
        for other, data in files if wanted else ():
            for design in _designs_in(data, other, wanted):
                first = found.setdefault(design.text("id"), design)
                if first is not design and flow(first) != flow(design):
                    message = (
                        f"{Path(first.place.file).name} has another {quoted(design.text('id'))}, "
                        "which is the one used; keep one, or give the right one with the fleet"
                    )
                    report.append(warning(design.place, "two-readings", message))
    return found


def _json_beside(path: Path) -> Iterator[tuple[Path, bytes]]:
    others = (each for each in files_beside(path) if each.suffix.lower() == ".json")
    for other in sorted(others, key=lambda p: ("catalog" not in p.name.lower(), p))[:_FILES_TRIED]:
        with suppress(InputError):
            yield other, read_bytes(other, Place(str(path)))


def _designs_in(data: bytes, path: Path, ids: Collection[str]) -> Iterator[Pairs]:
    """A file is parsed only if it may be the catalogue, so that no other's faults are reported."""
    try:
        text = decode(data, str(path))
    except InputError:
        return
    books = list(dict.fromkeys(map(_book_of, ids)))[:_FILES_TRIED]
    if '"designs"' not in text or not any(book in text for book in books):
        return
    whole = parse_json(text, str(path))
    if isinstance(whole.node, Pairs) and is_catalogue(whole.node):
        if errors_in(whole.findings):
            raise InputError(*whole.findings)
        designs = (each for each in items_of(whole.node.get("designs")) if isinstance(each, Pairs))
        yield from (design for design in designs if design.text("id") in ids)


def _book_of(id: str) -> str:
    """`fb:fb2:` of `fb:fb2:ph-phyaa`."""
    return id[: id.rfind(":") + 1]
