"""The keys of a scenario file. Distances are in mu."""

import re
from fractions import Fraction

from shipsheet._reading.field_types import Colour, Flag, Raw, Whole
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import Form, ListOf, read_whole
from shipsheet._reading.nodes import Node, Scalar, as_pairs
from shipsheet._reading.paragraphs import paragraphs
from shipsheet._reading.records import Record, RecordOf, key, optional
from shipsheet._rules.common_keys import NAME
from shipsheet._rules.field_types import Distance
from shipsheet._rules.fleet import UnderRules

MOST_SIDES = 12
_SIZE = re.compile(r"\s*([\d.]+)\s*(?:x|×|by)\s*([\d.]+)\s*(?:mu)?\s*", re.IGNORECASE)

SPOT = ListOf(Distance(), 2, 2)
SPOT.titles = ("across", "down")


class Feature(Record):
    name = key(NAME)
    at = key(SPOT, "Its centre: mu from the left edge, then from the top edge")
    radius = key(Distance(), "0 for a point", default=Fraction(0))


class PlayingArea(Record):
    """The table that the game is played on."""

    width = key(Distance(1), "In mu")
    depth = key(Distance(1), "In mu")
    rolling = key(Flag(), "Everything slides back when a ship nears an edge", default=False)
    features = key(ListOf(RecordOf(Feature), most=50), "Moons, rocks and beacons", default=[])

    def holds(self, spot: list[Fraction]) -> bool:
        across, down = spot
        return across <= self.width and down <= self.depth


class _TableForm(Form):
    """`72 x 48` is short for `{width: 72, depth: 48}`."""

    def in_full(self, node: Node) -> Node:
        if isinstance(node, Scalar) and (size := _SIZE.fullmatch(node.text)):
            sides = (Scalar(side, node.place) for side in size.groups())
            return as_pairs(dict(zip(("width", "depth"), sides, strict=True)), node.place)
        return node


TABLE = RecordOf(PlayingArea, _TableForm)
USUAL_TABLE = read_whole(TABLE, Scalar("72 x 48", Place("")), "table")  # six feet by four


class Zone(Record):
    from_ = key(SPOT, "One corner: mu from the left edge, then from the top edge")
    to = key(SPOT, "The opposite corner")
    course = optional(Whole(1, 12), "On the clock, with 12 at the top edge")


class OpenSide(Record):
    """A side, without its sealed orders."""

    name = key(NAME, "By default, its fleet's name", default="")
    fleet = key(Raw(), "A fleet file, a built-in name, or a fleet written in place")
    colour = key(Colour(), "For its sheets and counters", default="")
    zone = optional(RecordOf(Zone), "Where it sets up")
    briefing = paragraphs("Its part in the story; all may read it")
    setup = paragraphs("How it sets up")
    victory = paragraphs("How it wins")


class SideKeys(OpenSide):
    secret = paragraphs("What only this side may read")


SIDE = RecordOf(SideKeys)
NO_SIDE = SIDE.stand_in()  # for a fleet that is in no scenario


class Story(UnderRules):
    """A scenario, without its sides."""

    name = key(NAME, "The scenario's name", default="")
    briefing = paragraphs("The story")
    table = optional(TABLE, "Its size, such as 72 x 48, and what is on it")
    turns = optional(Whole(1, 100), "How long the game lasts")
    setup = paragraphs("How to set up")
    special_rules = paragraphs("Rules for this game alone")
    victory = paragraphs("How the game is won")


class ScenarioKeys(Story):
    sides = key(ListOf(SIDE, 2, MOST_SIDES), "A list of sides, each with a fleet")


SCENARIO = RecordOf(ScenarioKeys)
