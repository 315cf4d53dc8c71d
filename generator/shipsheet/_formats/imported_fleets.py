"""Another program's fleet as the nodes of a fleet file."""

from collections.abc import Mapping, Sequence

from shipsheet._reading.findings import Finding, Place
from shipsheet._reading.nodes import as_pairs
from shipsheet._reading.yaml_nodes import Document
from shipsheet._rules.common_keys import NAME


def fleet_document(
    keys: Mapping[str, object],
    ships: Sequence[Document],
    place: Place,
    findings: Sequence[Finding] = (),
) -> Document:
    """`keys` are a fleet file's, and any that is empty is left out. Each ship gets a line."""
    lines = [as_pairs({"design": ship.node}, ship.node.place) for ship in ships]
    given = {key: value for key, value in keys.items() if value}
    node = as_pairs({**given, "ships": lines}, place)
    return Document(node, tuple(findings), designs=tuple(ships))


def usable_name(text: str) -> str:
    """As much of it as a fleet file's `name` can hold, since the file is not ours to refuse."""
    name = "".join(filter(str.isprintable, " ".join(text.split())))
    return name if len(name) <= NAME.longest else f"{name[: NAME.longest - 3]}..."
