"""A ship packed into the end of a link, and unpacked from one that anybody may have made."""

import base64
import zlib

from shipsheet._art import Artwork
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.open_document import OpenDocument
from shipsheet._designer.store import FileStore
from shipsheet._fleets.model import is_fleet, is_scenario, is_variant
from shipsheet._jobs.importing import ship_text
from shipsheet._jobs.loading import is_rules
from shipsheet._reading.encodings import decode
from shipsheet._reading.findings import InputError, errors_in
from shipsheet._reading.nodes import Pairs
from shipsheet._reading.yaml_nodes import parse_yaml

_MOST_BYTES = 30_000  # of the ship's text
_TOO_LARGE = f"a link holds a ship of at most {_MOST_BYTES:,} letters"


def code_of(store: FileStore, opened: OpenDocument) -> dict[str, object]:
    """The ship written out in full, with a note of each file that it cannot take along."""
    job = opened.job
    job.read_ships()
    if not job.whole:
        raise InputError(*errors_in(job.findings))
    if opened.spec.kind != "ship" or not job.ships:
        raise DesignerError("only a ship can be shared as a link")
    draft, ship, notes = job.drafts[0], job.ships[0], []
    for key in ("picture", "emblem"):
        if isinstance(ship.entry[key], Artwork):
            draft = draft._replace(node=draft.node.without(key))
            notes.append(f"Its {key} is not in the link.")
    if not (top := ship.game.rules.layers[-1]).built_in:
        notes.append(f"Whoever opens it needs the house rules {top.name_from(store.folder)}.")
    data = ship_text(draft, ship, store.folder).encode()
    if len(data) > _MOST_BYTES:
        raise DesignerError(f"{_TOO_LARGE}; download the file, and send that")
    code = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    return {"code": code, "notes": notes}


def text_in(code: str) -> str:
    """One ship that stands alone, and nothing else."""
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(code[: 2 * _MOST_BYTES] + "==")
        data = unpacker.decompress(packed, _MOST_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) > _MOST_BYTES:
        raise DesignerError(_TOO_LARGE)
    if not unpacker.eof:
        raise DesignerError("this link is damaged or cut short; copy all of it again")
    text = decode(data, "the link")
    nodes = [document.node for document in parse_yaml(text, "the link")]
    others = (is_fleet, is_scenario, is_variant, is_rules)
    if len(nodes) != 1 or not isinstance(nodes[0], Pairs) or any(test(nodes[0]) for test in others):
        raise DesignerError("this link holds something other than one ship, so it was not opened")
    return text
