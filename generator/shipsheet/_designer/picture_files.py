"""The folder's pictures: listing them, showing one, and deleting one for good."""

from itertools import islice
from pathlib import Path

from shipsheet._designer.answers import Answer, Download
from shipsheet._designer.arguments import Arguments
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.store import FileStore
from shipsheet._designer.workspace import Workspace
from shipsheet._drawing.art import art_stamp
from shipsheet._drawing.shapes import Page, Placed
from shipsheet._drawing.svg import paint_svg
from shipsheet._jobs.threads import one_at_a_time
from shipsheet._reading import limits
from shipsheet._reading.art_fields import ART_SUFFIXES, read_art
from shipsheet._reading.files import file_stamp, path_between

_THUMBNAIL_MM = 35


def picture_cards(store: FileStore, folder: Path) -> list[dict[str, object]]:
    """Each has the `name` by which a file in that folder would use it."""
    cards: list[dict[str, object]] = []
    for path in islice(store.files(ART_SUFFIXES), limits.SHIPS):
        if stamp := file_stamp(path):
            _, size, _ = stamp
            name = path_between(folder, path)
            cards.append(
                {"file": store.name(path), "name": name, "bytes": size, "stamp": str(stamp)}
            )
    return cards


def pictures_for(workspace: Workspace, arguments: Arguments) -> Answer:
    store = workspace.store
    return {"pictures": picture_cards(store, store.path(arguments.text("file", "")).parent)}


@one_at_a_time
def thumbnail(store: FileStore, name: str) -> Download:
    """Drawn as it is on a sheet, so that nothing in the file itself reaches the page."""
    try:
        art, _ = read_art(store.read_bytes(store.path(name, ART_SUFFIXES)))
    except ValueError as fault:
        raise DesignerError(f"{name} {fault}") from None
    stamp = art_stamp(art, _THUMBNAIL_MM, _THUMBNAIL_MM)
    page = Page(stamp.width, stamp.height, (Placed(stamp.width / 2, stamp.height / 2, stamp),))
    return Download("picture.svg", paint_svg(page, clear=True).encode())


def erase_picture(workspace: Workspace, arguments: Arguments) -> Answer:
    """No copy is kept, so it works when a browser's storage is full."""
    store = workspace.store
    with store.lock:
        store.write({store.path(arguments.text("file"), ART_SUFFIXES): None})
    return {}
