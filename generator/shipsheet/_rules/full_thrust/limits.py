"""Limits as data. A rule set, a faction and an item all write theirs in this one form."""

from typing import NamedTuple

from shipsheet._numbers import Exact
from shipsheet._reading.field_types import Choice, Flag, Id, Text, Whole
from shipsheet._reading.findings import Severity
from shipsheet._reading.forms import Field, Form, MapOf, ParsedRecord
from shipsheet._rules.full_thrust.formulas import FORMULA, number_of, work_out
from shipsheet._rules.full_thrust.varying import Miss, Variables

LIMITS = MapOf(
    Form(
        {
            "of": Field(Id(), "An item's id, a tally, or a figure such as thrust", required=True),
            "least": Field(FORMULA),
            "most": Field(FORMULA),
            "multiple_of": Field(Whole(2)),
            "with": Field(Id(), "Only where there is this"),
            "without": Field(Id(), "Only where there is none of this"),
            "warship": Field(Flag(), "Only for warships, or only for others"),
            "level": Field(Choice(Severity), default=Severity.ERROR.value),
            "code": Field(Id(), "The check to report it under"),
            "because": Field(Text(), "Added to the message", ""),
            "says": Field(
                Text(), "The whole message, which may name {what}, {have} and {limit}", ""
            ),
        }
    )
)
BOUNDS = ("least", "most", "multiple_of")


class Breach(NamedTuple):
    bound: str  # one of BOUNDS
    limit: Exact
    have: Exact


def bound_of(limit: ParsedRecord, key: str, variables: Variables) -> Exact | None:
    """A table with no row for the case sets no bound."""
    if limit[key] is None:
        return None
    misses: list[Miss] = []
    value = work_out(limit[key], dict(variables), misses).value
    return None if misses else value


def breach_of(limit: ParsedRecord, variables: Variables) -> Breach | None:
    if limit["with"] and number_of(limit["with"], variables) <= 0:
        return None
    if limit["without"] and number_of(limit["without"], variables) > 0:
        return None
    have = number_of(limit["of"], variables) + 0  # a flag counts as 1
    if (least := bound_of(limit, "least", variables)) is not None and have < least:
        return Breach("least", least, have)
    if (most := bound_of(limit, "most", variables)) is not None and have > most:
        return Breach("most", most, have)
    if limit["multiple_of"] and have % limit["multiple_of"]:
        return Breach("multiple_of", limit["multiple_of"], have)
    return None
