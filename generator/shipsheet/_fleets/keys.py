"""The keys of a fleet's lines, and of a fleet that follows another in a campaign."""

from shipsheet._reading import limits
from shipsheet._reading.field_types import Lines, Raw, Text, Whole
from shipsheet._reading.forms import ListOf
from shipsheet._reading.records import Record, RecordOf, key, optional
from shipsheet._rules.common_keys import NAME
from shipsheet._rules.fleet import FleetKeys


class Listing(Record):
    """A line of a fleet's `ships`."""

    design = key(Raw(), "A file, a built-in name, or a design written in place")
    pick = optional(NAME, "The name or class of one ship, where the file holds several")
    count = optional(Whole(1), "How many such ships there are")
    name = optional(NAME, "The ship's name")
    names = key(ListOf(NAME, 1, limits.SHIPS), "A name for each ship", default=[])
    series = key(NAME, "What ships with no name are called, before their numbers", default="")
    squadron = key(NAME, "The name of the squadron that these ships form", default="")
    player = key(NAME, "Who commands these ships; each player has a hand-out", default="")
    notes = optional(Lines(), "Your own words; printed on the sheet")
    damage = optional(Raw(), "What is crossed off already")
    number = optional(Whole(1), "On its sheet and counter; further ships count on from it")
    arrives = optional(Whole(1, 99), "The turn in which it enters")


LISTING = RecordOf(Listing)
# These are never part of a design.
LISTING_KEYS = ("count", "names", "series", "damage", "number", "arrives", "player")


class ShipChange(Record):
    """What has happened to one ship since the last game."""

    ship = key(Text(220), "The name or number of a ship of the last game")
    damage = optional(Raw(), "What it has lost or spent since")
    repairs = optional(Raw(), "What is made good, or `all`")
    reloads = optional(Raw(), "The same, for ammunition and craft")
    refit = optional(Raw(), "Changes to its design, as in a variant")
    name = optional(NAME, "A new name")
    squadron = optional(NAME, "A new squadron")
    player = optional(NAME, "A new player")
    notes = optional(Lines(), "Your own words; printed on the sheet")
    arrives = optional(Whole(1, 99), "The turn in which it enters")


class NextFleetKeys(FleetKeys):
    """A fleet that is the last game's, with some changes."""

    based_on = key(Text(), "The fleet file of the last game")
    ships = key(ListOf(Raw(), most=limits.SHIPS), "Reinforcements", default=[])
    lost = key(
        ListOf(Raw(), most=limits.SHIPS), "The names or numbers of ships that are gone", default=[]
    )
    changes = key(
        ListOf(RecordOf(ShipChange), most=limits.SHIPS), "What has happened to others", default=[]
    )


NEXT_FLEET = RecordOf(NextFleetKeys)
