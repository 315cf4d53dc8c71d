"""A rule set: layers of rules data laid over each other, with its switches set."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property, reduce
from typing import Any, NamedTuple, TypeVar

from shipsheet._looks import STYLES
from shipsheet._reading.art_fields import DESCRIPTION, EmblemOrPicture
from shipsheet._reading.field_types import Choice, Colour, FieldType, Report, Text
from shipsheet._reading.forms import Field, Form, is_absent, read_whole
from shipsheet._reading.nodes import Node, Pairs
from shipsheet._reading.records import RecordOf
from shipsheet._rules.layers import Layer
from shipsheet._rules.sections import SWITCHES, SwitchOption
from shipsheet._rules.upgrades import upgraded_section

T = TypeVar("T")


def _choice_of(options: Collection[str]) -> Choice:
    """A choice of these options. YAML tools turn `on` and `off` into `true` and `false`."""
    words = {"true": "on", "yes": "on", "false": "off", "no": "off"}
    return Choice(options, aliases={word: to for word, to in words.items() if to in options})


def _giver_of_default(name: str, sections: list[Node | None]) -> int:
    """The index of the last layer that gives this switch a default."""
    switches = (each.get(name) if isinstance(each, Pairs) else None for each in sections)
    return max(
        index
        for index, switch in enumerate(switches)
        if isinstance(switch, Pairs) and "default" in switch.pairs
    )


class Reading(NamedTuple):
    """The option that a switch is set to, and the index of the layer that set it."""

    option: str
    set_by: int


class RuleSet:
    def __init__(self, layers: tuple[Layer, ...], rulings: Mapping[str, str] | None = None) -> None:
        self.layers = layers
        self.doubts: Report = []  # warnings on the sections that have been read
        self.id = layers[-1].id
        self.title = self._last("title", Text())
        self.credit = self._last("credit", Text())
        self.colour = self._last("colour", Colour())
        self.style = self._last("style", Choice(STYLES))
        self.emblem = self._last("emblem", EmblemOrPicture())
        self.description = self._last("description", DESCRIPTION)
        self.family = self._last("family", Text())
        switches = [layer.section("switches") for layer in layers]
        self.switches = self._merged("switches", SWITCHES, switches)
        self._readings = {
            name: Reading(switch.default, _giver_of_default(name, switches))
            for name, switch in self.switches.items()
        }
        for index, layer in enumerate(layers):
            if chosen := layer.section("rulings"):
                self._set(read_whole(self.rulings_form, chosen, "rulings"), index)
        self._set(rulings or {}, len(layers))
        self._sections: dict[str, Any] = {}

    def _last(self, key: str, field_type: FieldType[T]) -> T | str:
        given = [node for layer in self.layers if (node := layer.node.get(key)) is not None]
        given = [node for node in given if not is_absent(node, field_type)]
        return read_whole(field_type, given[-1], key, self.doubts) if given else ""

    def _set(self, rulings: Mapping[str, str | None], by: int) -> None:
        self._readings |= {name: Reading(option, by) for name, option in rulings.items() if option}

    @cached_property
    def rulings_form(self) -> Form:
        """What `rulings:` may hold."""
        return Form(
            {
                name: Field(_choice_of(switch.options), f"Ruling {switch.ruling}")
                for name, switch in self.switches.items()
            }
        )

    def reading(self, switch: str) -> str:
        """The option in force. Most code need not ask: the option has changed the figures."""
        return self._readings[switch].option

    def option(self, switch: str) -> SwitchOption:
        options = self.switches[switch].options
        return options.get(self.reading(switch)) or RecordOf(SwitchOption).stand_in()

    @property
    def footer(self) -> str:
        """The rule set's name, and the readings in force that players need to know of."""
        says = ((switch.ruling, self.option(name).says) for name, switch in self.switches.items())
        return " · ".join([self.title, *(f"ruling {id}: {text}" for id, text in says if text)])

    def _overlays(self) -> Iterator[Layer | Pairs]:
        """The layers, lowest first. A switch's changes go under the layer that chose them."""
        for index in range(len(self.layers) + 1):
            for switch, reading in self._readings.items():
                changes = self.option(switch).changes
                if reading.set_by == index and isinstance(changes, Pairs):
                    yield changes
            if index < len(self.layers):
                yield self.layers[index]

    def nodes(self, name: str) -> Iterator[Node | None]:
        """A section in each overlay, in the present spelling."""
        for each in self._overlays():
            if isinstance(each, Pairs):
                yield upgraded_section(name, each.get, self.family)
            elif each.built_in:
                yield each.section(name)
            else:
                yield upgraded_section(name, each.section, self.family)

    def merged_node(self, name: str, field_type: FieldType[Any]) -> Node:
        return self._merge(field_type, list(self.nodes(name)))

    def section(self, name: str, field_type: FieldType[T]) -> T:
        """The section with every overlay applied, read as `field_type`."""
        if name not in self._sections:
            self._sections[name] = self._merged(name, field_type, list(self.nodes(name)))
        value: T = self._sections[name]
        return value

    def _merge(self, field_type: FieldType[Any], nodes: list[Node | None]) -> Node:
        nothing: Node = Pairs({}, self.layers[-1].node.place)
        return reduce(field_type.merge, (node for node in nodes if node is not None), nothing)

    def _merged(self, name: str, field_type: FieldType[T], nodes: list[Node | None]) -> T:
        return read_whole(field_type, self._merge(field_type, nodes), name, self.doubts)
