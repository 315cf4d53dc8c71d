"""The sections that every rule set has: its switches, rulings, checks and card."""

from shipsheet._reading.field_types import Choice, Flag, Id, Raw, Text, Whole
from shipsheet._reading.forms import ListOf, MapOf
from shipsheet._reading.nodes import Node, Pairs, is_empty
from shipsheet._reading.records import Record, RecordOf, entries, key, optional
from shipsheet._rules.steps import Steps

_LINES = ListOf(Text())


class SwitchOption(Record):
    says = key(Text(), "What the foot of a page says while this reading is in force", default="")
    changes = optional(Raw(), "Sections as in any rules file; none for the default")


class Switch(Record):
    """A ruling that players may read another way."""

    ruling = key(Text(), "The ruling, or its id")
    default = key(Id(), "The option that holds unless another is chosen")
    options = key(MapOf(RecordOf(SwitchOption)), "The readings to choose from")


class Explained(Record):
    """An entry that the `explain` command shows."""

    needs = key(ListOf(Id()), "It is explained only where the rules allow one of these", default=[])


class OpenPoint(Explained):
    point = key(Text(), "What the rules leave open")
    ruling = key(Text(), "The ruling, or its id")
    why = key(Text(), "The reason for the ruling", default="")


class CheckText(Explained):
    level = key(Text(), "How it is reported: error, warning or note")
    when = key(Text(), "What causes it")
    mend = key(Text(), "How to put it right")
    waivable = key(Flag(), "Whether a ship's `waive` may name it", default=True)


class DiagramText(Record):
    name = key(Id())
    labels = entries(MapOf(Text()), "The words on the picture")


class TopicText(Record):
    """A topic of the quick-reference card, before its placeholders are filled."""

    title = key(Text(), "Its heading")
    hint = key(Text(60), "A few words after the title", default="")
    order = key(Whole(), "Lower numbers come first", default=1000)
    needs = key(ListOf(Id()), "Printed for ships that have any of these", default=[])
    if_aboard = key(ListOf(Id()), "As `needs`, but those keep their own topics too", default=[])
    if_allowed = key(ListOf(Id()), "Printed where the rules allow any of these", default=[])
    teaches_moving = key(
        Flag(), "Whether a player's hand-out has it, on how to move", default=False
    )
    diagram = optional(RecordOf(DiagramText), "A picture to go over its text")
    text = key(_LINES, "Paragraphs", default=[])
    steps = key(Steps(), "Numbered lines, by name or as a plain list", default={})
    phases = entries(MapOf(Whole()), "The turn's phases, each with the `order` of its first step")
    table = key(ListOf(_LINES, least=1), "Rows; the first is the head", default=[])
    weapons = optional(
        Choice(("weapon", "ordnance", "tracks")), "A topic follows for each such that has none"
    )
    points = key(_LINES, "Bulleted lines", default=[])


class _CardTopicType(RecordOf[TopicText]):
    def merge(self, old: Node, new: Node) -> Node:
        """A topic that house rules took out stays out when a switch takes out one of its steps."""
        if is_empty(old) and _only_removes(new):
            return old
        if isinstance(old, Pairs) and _replaces_steps(new):
            old = old.without("phases")
        return super().merge(old, new)


def _replaces_steps(topic: Node) -> bool:
    steps = topic.get("steps") if isinstance(topic, Pairs) else None
    return steps is not None and not isinstance(steps, Pairs)


def _only_removes(node: Node) -> bool:
    if isinstance(node, Pairs):
        return all(_only_removes(pair.value) for pair in node.pairs.values())
    return is_empty(node)


SWITCHES = MapOf(RecordOf(Switch))
OPEN_POINTS = MapOf(RecordOf(OpenPoint))
CHECKS = MapOf(RecordOf(CheckText))
CARD = MapOf(_CardTopicType(TopicText))
