"""Limits as data. A rule set, a faction and an item all write theirs in this one form."""

from typing import NamedTuple

from shipsheet._numbers import Exact
from shipsheet._reading.field_types import Choice, Flag, Id, Text, Whole
from shipsheet._reading.findings import Severity
from shipsheet._reading.forms import MapOf
from shipsheet._reading.records import Record, RecordOf, key, optional
from shipsheet._rules.full_thrust.formulas import FORMULA, Formula, number_of, work_out
from shipsheet._rules.full_thrust.varying import Miss, Variables, Varied


class Limit(Record):
    of = key(
        Id(),
        "What is counted: an item's id, a tally, or a figure such as thrust; in an item, one of "
        "its options",
    )
    least = optional(FORMULA, "The lowest allowed: a formula")
    most = optional(FORMULA, "The highest allowed: a formula")
    multiple_of = optional(Whole(2), "The count must be a multiple of this")
    with_ = optional(
        Id(), "The limit holds only where there is some of this, which is named as for `of`"
    )
    without = optional(Id(), "The limit holds only where there is none of this")
    warship = optional(
        Flag(), "True if the limit holds only for warships, and false if only for others"
    )
    level = key(
        Choice(Severity), "How it is reported: error, warning or note", default=Severity.ERROR.value
    )
    code = optional(Id(), "The code of the check to report it under")
    because = key(Text(), "The reason, which is added to the message", default="")
    says = key(Text(), "The whole message, which may name {what}, {have} and {limit}", default="")


LIMITS = MapOf(RecordOf(Limit))


class Breach(NamedTuple):
    bound: str  # least, most or multiple_of
    limit: Exact
    have: Exact


def bound_of(bound: Varied[Formula] | None, variables: Variables) -> Exact | None:
    """The bound's value. A table with no row for the case sets no bound."""
    if bound is None:
        return None
    misses: list[Miss] = []
    value = work_out(bound, dict(variables), misses).value
    return None if misses else value


def breach_of(limit: Limit, variables: Variables) -> Breach | None:
    if limit.with_ and number_of(limit.with_, variables) <= 0:
        return None
    if limit.without and number_of(limit.without, variables) > 0:
        return None
    have = number_of(limit.of, variables) + 0  # a flag counts as 1
    if (least := bound_of(limit.least, variables)) is not None and have < least:
        return Breach("least", least, have)
    if (most := bound_of(limit.most, variables)) is not None and have > most:
        return Breach("most", most, have)
    if limit.multiple_of and have % limit.multiple_of:
        return Breach("multiple_of", limit.multiple_of, have)
    return None
