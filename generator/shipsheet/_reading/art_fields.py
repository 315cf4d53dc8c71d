"""The keys that hold a club's own pictures and descriptions."""

from functools import lru_cache

from shipsheet._art import Artwork, Emblem
from shipsheet._looks import emblem_names
from shipsheet._reading import limits
from shipsheet._reading.field_types import (
    Choice,
    FieldType,
    Lines,
    Report,
    Schema,
    Text,
    UnreadableError,
    refuse,
)
from shipsheet._reading.findings import InputError, warning
from shipsheet._reading.nodes import Node, Scalar
from shipsheet._reading.picture_formats import looks_like_xml, other_format
from shipsheet._reading.picture_sources import (
    is_data_address,
    is_own_emblem,
    picture_path,
    picture_source,
)
from shipsheet._wording import listed

ART_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".svg")


@lru_cache(maxsize=64)  # many ships may share one
def read_art(source: bytes | str) -> tuple[Artwork, list[str]]:
    """By what it holds, whatever its name ends in."""
    if isinstance(source, str) or (looks_like_xml(source) and not other_format(source)):
        from shipsheet._reading.svg.reader import read_svg

        return read_svg(source)
    if name := other_format(source):
        raise ValueError(f"is {name}, which cannot be used; save it as a PNG, JPEG or SVG")
    from shipsheet._reading.photos import read_photo

    return read_photo(source)


class Picture(FieldType[Artwork]):
    """The path of a PNG, JPEG or SVG from the folder of the file that names it; or its source."""

    def read(self, node: Node, what: str, report: Report) -> Artwork:
        inline = isinstance(node, Scalar) and picture_path(node) is None
        if not (isinstance(node, Scalar) and is_data_address(node.text)):
            text = Text(limits.LETTERS if inline else 500).read(node, what, report)
            node = Scalar(text, node.place)
        name = f"this {what}" if inline else node.text
        try:
            art, left_out = read_art(picture_source(node))
        except InputError as fault:
            report += fault.findings
            raise UnreadableError from None
        except ValueError as fault:
            code = "over-limit" if "the limit" in str(fault) else "bad-picture"
            refuse(report, node.place, code, f"{name} {fault}")
        if left_out:
            message = f"{name} is drawn without its {listed(left_out, 'and')}"
            report.append(warning(node.place, "picture-part", message))
        return art

    def schema(self) -> Schema:
        return {"type": "string"}

    def stand_in(self) -> Artwork:
        return Artwork(1, 1)


class EmblemOrPicture(FieldType[Emblem]):
    def read(self, node: Node, what: str, report: Report) -> Emblem:
        if isinstance(node, Scalar) and is_own_emblem(node):
            return Picture().read(node, what, report)
        return Choice(emblem_names()).read(node, what, report)

    def schema(self) -> Schema:
        return {"type": "string", "examples": emblem_names()}

    def stand_in(self) -> Emblem:
        return ""


DESCRIPTION = Lines(limits.DESCRIPTION_LETTERS)
