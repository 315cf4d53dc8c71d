"""A Battlefleet Gothic profile, as a ship file holds it.

Its values stay text here, because one that cannot be read must not stop the ship from printing.
"""

from collections.abc import Mapping
from typing import Literal

from shipsheet._reading.field_types import Choice, Number, Text, Whole
from shipsheet._reading.forms import Field, Form, ListOf, ParsedRecord
from shipsheet._reading.records import Record, key, optional
from shipsheet._rules.gothic.rules_data import GothicRules

ProfileKey = Literal["faction", "type", "hits", "speed", "shields", "armour", "turrets", "weapons"]
"""The keys of a profile that are converted."""
ArmamentKey = Literal["name", "range", "strength", "arc"]


class ArmamentLine(Record):
    name = key(Text(), "As printed; it tells the kind and the mount")
    range = key(Text(), "Range or speed, such as 30cm; for a bay, its craft", default="")
    strength = key(Text(), "Firepower or strength, such as 6 or D6+2", default="")
    arc = key(Text(), "Such as Left, or Left/Front/Right", default="")
    # `ship_fields` gives these two their options, which house rules may add to.
    kind = optional(Choice(()), "What to play it as, whatever its name")
    mount = optional(Choice(()), "Where it is, whatever its name")

    def written(self, key: ArmamentKey) -> str:
        return str(self.parsed[key])


class GothicProfile(Record):
    faction = key(Text(), "Imperial, Chaos, Ork, Eldar or any other", default="")
    squadron = key(Text(200), "The name of its squadron", default="")
    points = optional(Number(0, 100_000), "Its Battlefleet Gothic points")
    type = key(Text(), "Battleship, Cruiser, Escort or Defence")
    hits = optional(Text(), "Its hits, unless the type gives them, as Cruiser/8 does")
    speed = key(Text(), "Such as 20cm, or 10/20/30cm for Eldar")
    turns = key(Text(), "Not used: the type sets the turn limit", default="")
    shields = key(Text(), "A number, or Holofields", default="")
    armour = key(Text(), "Such as 5+, or 6+Front/5+")
    turrets = key(Text(), "A number", default="")
    armour_boxes = key(Whole(), "Full Thrust armour, which a profile does not have", default=0)
    special_rules = key(ListOf(Text()), "Names; printed, but not converted", default=[])
    upgrades = key(ListOf(Text()), "Names; printed, but not converted", default=[])

    def __init__(self, parsed: ParsedRecord) -> None:
        super().__init__(parsed)
        self.name: str = parsed["name"]
        self.ship_class: str = parsed["class"]
        self.weapons = [ArmamentLine(line) for line in parsed["weapons"]]

    def labelled(self, key: ProfileKey) -> str:
        """A value with its key before it, as in `Speed 20cm`."""
        return f"{key.capitalize()} {self.parsed[key] or '(blank)'}"


def ship_fields(rules: GothicRules) -> Mapping[str, Field]:
    line = dict(ArmamentLine.fields)
    line["kind"] = line["kind"]._replace(type=Choice(rules.weapons))
    line["mount"] = line["mount"]._replace(type=Choice(rules.mounts))
    weapons = Field(ListOf(Form(line)), "One for each line of the profile's armament", ())
    return {**GothicProfile.fields, "weapons": weapons}
