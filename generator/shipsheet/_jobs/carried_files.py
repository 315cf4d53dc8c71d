"""How a file that we write gets its house rules and pictures: by their names, or in place."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from shipsheet._metadata import without_metadata
from shipsheet._reading.art_fields import read_art
from shipsheet._reading.files import path_between
from shipsheet._reading.nodes import Node, Scalar
from shipsheet._reading.picture_sources import data_address, picture_path, picture_source
from shipsheet._rules.layers import Layer
from shipsheet._rules.rules_in_place import written_out

_LARGE_PHOTO = 1_000_000  # bytes; a larger one is cut down to what a page needs


class CarriedFiles:
    """For a file that may go anywhere. Each picture is in it once, without its metadata."""

    def __init__(self) -> None:
        self._stand_ins: dict[bytes | str, str] = {}  # a word for each picture, until `finished`
        self._addresses: dict[str, str] = {}  # by that word

    def picture(self, given: Scalar) -> Scalar:
        source = picture_source(given)
        if source not in self._stand_ins:
            data = _to_pass_on(source)
            word = f"picture-{hashlib.sha256(data).hexdigest()}"
            self._stand_ins[source], self._addresses[word] = word, data_address(data)
        return Scalar(self._stand_ins[source], given.place)

    def rules(self, layers: Sequence[Layer]) -> Node:
        return written_out(layers, self.picture)

    def finished(self, parts: Sequence[str]) -> list[str]:
        """The parts of the file's text, in their order, once all have been written."""
        text = "\0".join(parts)
        for number, (word, address) in enumerate(self._addresses.items(), start=1):
            anchor = f"&picture-{number} " if text.count(word) > 1 else ""
            text = text.replace(word, f'{anchor}"{address}"', 1).replace(word, f"*picture-{number}")
        return text.split("\0")


def _to_pass_on(source: bytes | str) -> bytes:
    data = without_metadata(source.encode() if isinstance(source, str) else source)
    if len(data) > _LARGE_PHOTO and (photo := read_art(source)[0].photo):
        return min(data, photo, key=len)
    return data


class FilesBeside(CarriedFiles):
    """For a file that will lie in this folder, and so can go on following the others."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder

    def picture(self, given: Scalar) -> Scalar:
        if (path := picture_path(given)) is None:
            return super().picture(given)
        return Scalar(path_between(self._folder, path), given.place, plain=False)

    def rules(self, layers: Sequence[Layer]) -> Node:
        top = layers[-1]
        if top.in_place:
            return super().rules(layers)
        return Scalar(top.name_from(self._folder), top.node.place, plain=False)
