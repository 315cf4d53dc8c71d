"""Another program's fleet as the nodes of a fleet file."""

from collections.abc import Mapping, Sequence

from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, Place, note
from shipsheet._reading.nodes import Node, as_node, as_pairs
from shipsheet._reading.yaml_nodes import Document
from shipsheet._rules.common_keys import NAME

_JOINERS = "\u200c\u200d"  # not printable by themselves, but part of some words and emoji


def fleet_document(
    keys: Mapping[str, object],
    ships: Sequence[Document],
    place: Place,
    findings: Sequence[Finding] = (),
    line_keys: Sequence[Mapping[str, object]] = (),
) -> Document:
    """`keys` are a fleet file's, and any that is empty is left out.

    Each ship gets a line, which has its `line_keys` too, if any are given.
    """
    lines = [
        as_pairs({"design": ship.node, **own}, ship.node.place)
        for ship, own in zip(ships, line_keys or [{}] * len(ships), strict=True)
    ]
    given = {key: value for key, value in keys.items() if value}
    node = as_pairs({**given, "ships": lines}, place)
    return Document(node, tuple(findings), designs=tuple(ships))


def usable_name(text: str) -> str:
    """As much of it as a fleet file's `name` can hold, since the file is not ours to refuse."""
    name = "".join(
        each for each in " ".join(text.split()) if each.isprintable() or each in _JOINERS
    )
    return name if len(name) <= NAME.longest else f"{name[: NAME.longest - 3]}..."


def usable_notes(text: str, place: Place, report: list[Finding], advice: str = "") -> Node:
    """As much of it as `notes` can hold. `advice` ends the note that says so."""
    if len(text) > limits.NOTES:
        text = text[: limits.NOTES - 3] + "..."
        message = f"the notes are cut at {limits.NOTES:,} letters{advice}"
        report.append(note(place, "not-carried-over", message))
    return as_node(text, place)
