"""Rules files, and the chain of those that each one extends."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from pathlib import Path

from shipsheet._paths import SHIPDATA
from shipsheet._reading.encodings import decode, encoding_notes
from shipsheet._reading.field_types import Report, Schema, Text
from shipsheet._reading.files import path_between, path_from, read_bytes
from shipsheet._reading.findings import Finding, InputError, Place, error
from shipsheet._reading.nodes import Node, Pairs, Scalar, is_empty
from shipsheet._reading.words import fold, quoted, suggestion
from shipsheet._reading.yaml_nodes import parse_yaml

RULES_FILE = "rules.yaml"
COMMON = "common"  # what every rule set shares; nobody plays it
SUFFIXES = (".yaml", ".yml")
_PART_KEYS = ("items", "figures", "factions", "card", "checks", "open-points", "symbols", "tracks")
_LONGEST_CHAIN = 20


def names_a_file(text: str) -> bool:
    return text.lower().endswith(SUFFIXES)


def is_part_of_rules(keys: Collection[str]) -> bool:
    """Whether a file with these keys is one section of a rules file."""
    return bool(keys) and all(key in _PART_KEYS for key in keys)


class Layer:
    """One rules file. A section may be the name of a file beside it, read only when needed."""

    def __init__(
        self, node: Pairs, path: Path, notes: Iterable[Finding] = (), in_place: bool = False
    ) -> None:
        """Rules that are `in_place` stand after `ruleset:` or `extends:`, in the file at `path`."""
        self.node, self.path, self.in_place = node, path, in_place
        self.notes = list(notes)  # on how its files were read
        self.built_in = path.parent.parent == SHIPDATA
        self.id = path.parent.name if path.name == RULES_FILE and path.parent.name else path.stem
        if in_place:
            self.id = fold(node.text("title")) or "house-rules"
        self._parts: dict[str, Node | None] = {}

    def name_from(self, folder: Path) -> str:
        """What a ship file in `folder` writes after `ruleset:`."""
        return self.id if self.built_in else path_between(folder, self.path)

    @property
    def nodes(self) -> list[Node]:
        """All that has been read of it."""
        return [self.node, *(part for part in self._parts.values() if part is not None)]

    def section(self, name: str) -> Node | None:
        node = self.node.get(name)
        if not (isinstance(node, Scalar) and names_a_file(node.text)):
            return None if node is None or is_empty(node) else node
        if name not in self._parts:
            part, notes = _read_pairs(self.path.parent / node.text, node.place)
            self.notes += notes
            if list(part.pairs) != [fold(name)]:
                message = f"as a part of {self.path.name}, this file must have one key, {name!r}"
                raise InputError(error(part.place, "bad-rules", message))
            self._parts[name] = part.get(name)
        return self._parts[name]


class RulesName(Text):
    """A rule set or a rules file. House rules that are written in place have no name."""

    def read(self, node: Node, what: str, report: Report) -> str:
        return "" if isinstance(node, Pairs) else super().read(node, what, report)

    def schema(self) -> Schema:
        return {"type": ["string", "object"]}


@cache
def built_in_ids() -> list[str]:
    folders = (path.parent.name for path in SHIPDATA.glob(f"*/{RULES_FILE}"))
    return sorted(name for name in folders if name != COMMON)


def built_in_base(layers: Sequence[Layer]) -> str:
    """The id of the built-in rule set that they are or extend, if any."""
    return next((layer.id for layer in reversed(layers) if layer.built_in), "")


def find_layers(name: str, folder: Path, named_at: Place, depth: int = 0) -> tuple[Layer, ...]:
    """The layers of the built-in rule set or the rules file with that name, lowest first."""
    if fold(name) in (COMMON, *built_in_ids()):
        return _built_in(fold(name))
    if not names_a_file(name):
        advice = suggestion(name, built_in_ids())
        message = f"there is no rule set {quoted(name)}; {advice} (or name a .yaml rules file)"
        raise InputError(error(named_at, "unknown-ruleset", message))
    if depth > _LONGEST_CHAIN:
        message = f"{quoted(name)} extends itself, directly or through others"
        raise InputError(error(named_at, "bad-rules", message))
    path = path_from(folder, name)
    node, notes = _read_pairs(path, named_at)
    return layers_of(Layer(node, path, notes), depth)


def layers_of(top: Layer, depth: int = 0) -> tuple[Layer, ...]:
    """All that the layer extends, and then the layer itself."""
    base = top.node.get("extends")
    if isinstance(base, Pairs):
        return (*layers_in_place(base, depth + 1), top)
    if not isinstance(base, Scalar):
        return (top,)
    return (*find_layers(base.text, top.path.parent, base.place, depth + 1), top)


def layers_in_place(rules: Pairs, depth: int = 0) -> tuple[Layer, ...]:
    """Of house rules that are written where their file's name would stand."""
    return layers_of(Layer(rules, Path(rules.place.file), in_place=True), depth)


@cache
def _built_in(name: str) -> tuple[Layer, ...]:
    path = SHIPDATA / name / RULES_FILE
    node, _ = _read_pairs(path, Place(str(path)))
    return layers_of(Layer(node, path))


def _read_pairs(path: Path, named_at: Place) -> tuple[Pairs, list[Finding]]:
    """A rules file's keys and values, with any note on its encoding."""
    data = read_bytes(path, named_at)
    documents = parse_yaml(decode(data, str(path)), str(path))
    if len(documents) != 1 or not isinstance(documents[0].node, Pairs):
        message = "a rules file is one set of keys and values, starting with `extends: RULESET`"
        raise InputError(error(Place(str(path)), "bad-rules", message))
    if documents[0].findings:
        raise InputError(*documents[0].findings)
    return documents[0].node, list(encoding_notes(data, str(path)))
