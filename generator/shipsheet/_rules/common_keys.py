"""The keys that a ship file has in every rule set."""

from collections.abc import Callable, Mapping

from shipsheet._looks import STYLES
from shipsheet._reading.art_fields import DESCRIPTION, EmblemOrPicture, Picture
from shipsheet._reading.field_types import Choice, Colour, Lines, Name, Raw, Text, Whole
from shipsheet._reading.forms import Field, Form
from shipsheet._rules.layers import RulesName
from shipsheet._rules.ruleset import RuleSet
from shipsheet._rules.waivers import Waivers

FORMAT_VERSION = 1
NAME = Name(longest=200)
FORMAT = Field(Whole(1, FORMAT_VERSION, "newer-format"), "The version of the file format")


def ship_form(
    rules: RuleSet,
    own: Mapping[str, Field],
    value_titles: Mapping[str, str],
    refused: Callable[[], Mapping[str, tuple[str, str]]],
) -> Form:
    """The whole form of a ship file. A `faction` among a family's `own` keys replaces ours."""
    stated = Form({key: Field(Raw(), title) for key, title in value_titles.items()})
    fields = {
        "format": FORMAT,
        "ruleset": Field(RulesName(), "A rule set, or the path of a house-rules file"),
        "name": Field(NAME, "The ship's name", ""),
        "class": Field(NAME, "Its class", ""),
        "faction": Field(Text(200), "Whose ship it is", ""),
        **own,
        "style": Field(Choice(STYLES), "Of its portrait"),
        "colour": Field(Colour(), "For its sheet, in place of its faction's", ""),
        "picture": Field(Picture(), "A PNG, JPEG or SVG file, in place of its portrait"),
        "emblem": Field(EmblemOrPicture(), "For its sheet, in place of its faction's"),
        "description": Field(DESCRIPTION, "Markdown, for a fleet book", ""),
        "notes": Field(Lines(), "Your own words; printed on the sheet", ""),
        "rulings": Field(rules.rulings_form, "Switches for points that the rules leave open"),
        "stated": Field(stated, "Your own figures, to be checked against the rules"),
        "waive": Field(Waivers(rules), "Findings that you accept, each with a reason"),
    }
    return Form(fields, refused)
