"""The keys of fleet and scenario files."""

import re

from shipsheet._looks import STYLES
from shipsheet._reading import limits
from shipsheet._reading.art_fields import DESCRIPTION, EmblemOrPicture
from shipsheet._reading.field_types import (
    Choice,
    Colour,
    FieldType,
    Flag,
    Lines,
    Raw,
    Report,
    Schema,
    Text,
    Whole,
)
from shipsheet._reading.forms import Field, Form, ListOf, required
from shipsheet._reading.nodes import Node, Scalar, as_pairs
from shipsheet._rules.common_keys import FORMAT, NAME
from shipsheet._rules.field_types import Distance

MOST_SIDES = 12
_WRAPPED = r"(?<=.{60})\n(?! *(?:\n|[-–*•] |\d+[.)] ))|(?<=.)\n(?=[a-z])"
_SIZE = re.compile(r"\s*([\d.]+)\s*(?:x|×|by)\s*([\d.]+)\s*(?:mu)?\s*", re.IGNORECASE)


class Paragraphs(FieldType[list[str]]):
    """A list of paragraphs, or one text with a new line between them."""

    def read(self, node: Node, what: str, report: Report) -> list[str]:
        if not isinstance(node, Scalar):
            return ListOf(Text(10_000), most=200).read(node, what, report)
        # With blank lines between paragraphs, a long line or a broken sentence was just wrapped.
        typed = re.sub(_WRAPPED, " ", node.text) if "\n\n" in node.text.strip() else node.text
        parts = (node._replace(text=part) for part in typed.split("\n"))
        texts = (Lines(10_000).read(part, what, report) for part in parts)
        return [text for text in texts if text]

    def schema(self) -> Schema:
        return {"type": ["string", "array"], "items": {"type": "string"}}

    def stand_in(self) -> list[str]:
        return []


class _TableForm(Form):
    """`72 x 48` is short for `{width: 72, depth: 48}`."""

    def in_full(self, node: Node) -> Node:
        if isinstance(node, Scalar) and (size := _SIZE.fullmatch(node.text)):
            sides = (Scalar(side, node.place) for side in size.groups())
            return as_pairs(dict(zip(("width", "depth"), sides, strict=True)), node.place)
        return node


def _words(about: str) -> Field:
    return Field(Paragraphs(), about, ())


SPOT = ListOf(Distance(), 2, 2)
SPOT.titles = ("across", "down")
_RULES = {
    "format": FORMAT,
    "ruleset": Field(Text(), "For designs that name none, or house rules for those that do"),
    "rulings": Field(Raw(), "Switches for every ship that does not set its own"),
}
LISTING_KEYS = ("count", "names", "damage", "number", "arrives")  # never part of a design
LISTING = Form(
    {
        "design": required(Raw(), "A file, a built-in name, or a design written in place"),
        "pick": Field(NAME, "The name or class of one ship, where the file holds several"),
        "count": Field(Whole(1), "How many such ships there are"),
        "name": Field(NAME, "The ship's name"),
        "names": Field(ListOf(NAME, 1, limits.SHIPS), "A name for each ship", ()),
        "squadron": Field(NAME, "The name of the squadron that these ships form", ""),
        "notes": Field(Lines(), "Your own words; printed on the sheet"),
        "damage": Field(Raw(), "What is crossed off already"),
        "number": Field(Whole(1), "On its sheet and counter; further ships count on from it"),
        "arrives": Field(Whole(1, 99), "The turn in which it enters"),
    }
)
SHIP_CHANGE = Form(
    {
        "ship": required(Text(200), "The name or number of a ship of the last game"),
        "damage": Field(Raw(), "What it has lost or spent since"),
        "repairs": Field(Raw(), "What is made good, or `all`"),
        "reloads": Field(Raw(), "The same, for ammunition and craft"),
        "refit": Field(Raw(), "Changes to its design, as in a variant"),
        "name": Field(NAME, "A new name"),
        "squadron": Field(NAME, "A new squadron"),
        "notes": Field(Lines(), "Your own words; printed on the sheet"),
        "arrives": Field(Whole(1, 99), "The turn in which it enters"),
    }
)
FLEET = Form(
    {
        **_RULES,
        "name": Field(NAME, "The fleet's name", ""),
        "points_limit": Field(Whole(1, 999_999_999), "The most that its ships may cost"),
        "colour": Field(Colour(), "For its sheets and counters in a pack", ""),
        "style": Field(Choice(STYLES), "Of its ships' portraits"),
        "emblem": Field(EmblemOrPicture(), "For its sheets and counters"),
        "description": Field(DESCRIPTION, "Markdown, for a fleet book", ""),
        "notes": _words("Your own words; printed with the roster"),
        "ships": required(ListOf(Raw(), 1, limits.SHIPS), "A list of its ships"),
    }
)
NEXT_FLEET = Form(
    {
        "based_on": required(Text(), "The fleet file of the last game"),
        **FLEET.fields,
        "lost": Field(
            ListOf(Raw(), most=limits.SHIPS), "The names or numbers of ships that are gone", ()
        ),
        "changes": Field(ListOf(SHIP_CHANGE, most=limits.SHIPS), "What has happened to others", ()),
        "ships": Field(ListOf(Raw(), most=limits.SHIPS), "Reinforcements", ()),
    }
)
_FEATURE = Form(
    {
        "name": required(NAME),
        "at": required(SPOT, "Its centre: mu from the left edge, then from the top edge"),
        "radius": Field(Distance(), "0 for a point", 0),
    }
)
_TABLE = _TableForm(
    {
        "width": required(Distance(1), "In mu"),
        "depth": required(Distance(1), "In mu"),
        "rolling": Field(Flag(), "Everything slides back when a ship nears an edge", False),
        "features": Field(ListOf(_FEATURE, most=50), "Moons, rocks and beacons", ()),
    }
)
_ZONE = Form(
    {
        "from": required(SPOT, "One corner: mu from the left edge, then from the top edge"),
        "to": required(SPOT, "The opposite corner"),
        "course": Field(Whole(1, 12), "On the clock, with 12 at the top edge"),
    }
)
SIDE = Form(
    {
        "name": Field(NAME, "By default, its fleet's name", ""),
        "fleet": required(Raw(), "A fleet file, a built-in name, or a fleet written in place"),
        "colour": Field(Colour(), "For its sheets and counters", ""),
        "zone": Field(_ZONE, "Where it sets up"),
        "briefing": _words("Its part in the story; all may read it"),
        "setup": _words("How it sets up"),
        "victory": _words("How it wins"),
        "secret": _words("What only this side may read"),
    }
)
SCENARIO = Form(
    {
        **_RULES,
        "name": Field(NAME, "The scenario's name", ""),
        "briefing": _words("The story"),
        "table": Field(_TABLE, "Its size, such as 72 x 48, and what is on it"),
        "turns": Field(Whole(1, 100), "How long the game lasts"),
        "setup": _words("How to set up"),
        "special_rules": _words("Rules for this game alone"),
        "victory": _words("How the game is won"),
        "sides": required(ListOf(SIDE, 2, MOST_SIDES), "A list of sides, each with a fleet"),
    }
)
