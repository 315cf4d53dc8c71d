"""The sections that every rule set has: its switches, rulings, checks and card."""

from shipsheet._reading.art_fields import Picture
from shipsheet._reading.field_types import Choice, Flag, Id, Raw, Text, Whole
from shipsheet._reading.forms import ListOf, MapOf
from shipsheet._reading.nodes import Node, Pairs, is_empty
from shipsheet._reading.records import Record, RecordOf, entries, key, optional
from shipsheet._rules.steps import Steps

_LINES = ListOf(Text())


class SwitchOption(Record):
    says = key(Text(), "What the foot of a page says while this reading is in force", default="")
    changes = optional(
        Raw(), "What this reading changes, as sections of a rules file. The default needs none"
    )


class Switch(Record):
    """A ruling that players may read another way."""

    ruling = key(Text(), "The id of the entry in `open_points` that this switch belongs to")
    default = key(Id(), "The option that holds unless another is chosen")
    options = key(MapOf(RecordOf(SwitchOption)), "The readings to choose from, by id")


class Explained(Record):
    """An entry that the `explain` command shows."""

    needs = key(
        ListOf(Id()),
        "Ids of items. It is explained only where the rules allow one of them",
        default=[],
    )


class OpenPoint(Explained):
    point = key(Text(), "What the rules leave open")
    ruling = key(Text(), "What is done about it, in a sentence or two")
    why = key(Text(), "The reason for the ruling", default="")


class CheckText(Explained):
    level = key(Text(), "How `explain` says that it is reported: error, warning or note")
    when = key(Text(), "What causes it")
    mend = key(Text(), "How to put it right")
    waivable = key(Flag(), "Whether a ship's `waive` may name it", default=True)


class DiagramText(Record):
    name = key(Id(), "Its file in `layouts/diagrams/`, without the ending")
    labels = entries(MapOf(Text()), "The words on the picture, by the diagram's label keys")


class TopicText(Record):
    """A topic of the quick-reference card, before its placeholders are filled."""

    title = key(Text(), "Its heading")
    hint = key(Text(60), "A few words after the title", default="")
    order = key(Whole(), "Its place on the card: lower numbers come first", default=1000)
    needs = key(
        ListOf(Id()),
        "Ids of items or groups. This is their topic, and is left out if no ship has one",
        default=[],
    )
    if_aboard = key(
        ListOf(Id()), "As `needs`, but those items keep their own topics too", default=[]
    )
    if_allowed = key(
        ListOf(Id()),
        "Ids of items, or `core-systems`. It is left out if the rules allow none of them",
        default=[],
    )
    teaches_moving = key(
        Flag(), "Whether a player's hand-out has it, under how to move", default=False
    )
    diagram = optional(RecordOf(DiagramText), "One of our diagrams, to go over its text")
    picture = optional(
        Picture(), "A PNG, JPEG or SVG file to go over its text, at most 56 mm wide and 45 mm high"
    )
    text = key(_LINES, "Paragraphs, which are printed first", default=[])
    steps = key(Steps(), "Numbered lines after the text, by name or as a plain list", default={})
    phases = entries(MapOf(Whole()), "The turn's phases, each with the `order` of its first step")
    table = key(
        ListOf(_LINES, least=1),
        "Rows of cells after the steps; the first row is the head",
        default=[],
    )
    weapons = optional(
        Choice(("weapon", "ordnance", "tracks")),
        "`weapon`, `ordnance` or `tracks`: a topic follows for each such thing that has none of "
        "its own",
    )
    points = key(_LINES, "Bulleted lines, which are printed last", default=[])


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
