"""A fleet, whatever file it came from."""

from collections.abc import Sized
from typing import NamedTuple

from shipsheet._looks import STYLES
from shipsheet._reading import limits
from shipsheet._reading.art_fields import DESCRIPTION, EmblemOrPicture
from shipsheet._reading.field_types import Choice, Colour, Number, Raw, Whole
from shipsheet._reading.forms import ListOf
from shipsheet._reading.paragraphs import paragraphs
from shipsheet._reading.records import Record, RecordOf, key, optional
from shipsheet._rules.common_keys import FORMAT, NAME
from shipsheet._rules.layers import RulesName

HIGHEST_LIMIT = 999_999_999


class UnderRules(Record):
    """The keys with which a fleet or a scenario sets the rules for its ships."""

    format = optional(FORMAT.type, FORMAT.about)
    ruleset = optional(RulesName(), "For designs that name none, or house rules for those that do")
    rulings = optional(Raw(), "Switches for every ship that does not set its own")


class Extra(Record):
    """Something that a fleet pays for and is not a ship, such as its admiral."""

    name = key(NAME, "What it is")
    points = optional(Number(-HIGHEST_LIMIT, HIGHEST_LIMIT), "What it costs")


class FormerShip(Record):
    """A ship that was lost in an earlier game. No other takes its position or its number."""

    name = key(NAME, "What it was called")
    position = key(Whole(1), "Among all the ships that have joined the fleet")
    number = optional(Whole(1), "If its line gave one")


class CampaignSoFar(Record):
    """What a fleet that is written out in full keeps of its earlier games."""

    game = key(Whole(1), "Which game of the campaign this is", default=1)
    lost = key(ListOf(RecordOf(FormerShip), most=limits.SHIPS), "Ships that are gone", default=[])


class FleetKeys(UnderRules):
    """The keys of a fleet file."""

    name = key(NAME, "The fleet's name", default="")
    points_limit = optional(Whole(1, HIGHEST_LIMIT), "The most that it may cost")
    colour = key(Colour(), "For its sheets and counters", default="")
    style = optional(Choice(STYLES), "Of its ships' portraits")
    emblem = optional(EmblemOrPicture(), "For its sheets and counters")
    description = key(DESCRIPTION, "Markdown, for a fleet book", default="")
    notes = paragraphs("Your own words; printed with the roster")
    ships = key(ListOf(Raw(), 1, limits.SHIPS), "A list of its ships")
    extras = key(ListOf(RecordOf(Extra)), "What is not a ship, such as an admiral", default=[])
    campaign = optional(RecordOf(CampaignSoFar), "Its earlier games, as a tablet sheet saves them")


FLEET = RecordOf(FleetKeys)


class RollEntry(NamedTuple):
    """One of all the ships that have served in a fleet."""

    title: str
    fixed_number: int  # 0 if its position gives it its number, in whatever job
    has_automatic_name: bool  # such as `Corvette 2`, which may pass to a sister
    is_lost: bool


class Fleet(NamedTuple):
    """One fleet of a job."""

    name: str  # its own, or else its side's or its file's
    keys: FleetKeys  # with those that a campaign's earlier games hand on
    numbers: range  # of its ships, in the job
    whole: bool  # every design was found
    games: tuple[FleetKeys, ...] = ()  # each file's own keys, from the first game to this one
    roll: tuple[RollEntry, ...] = ()  # by position
    scenario: str = ""  # the name of the one in which it is a side
    side: str = ""  # that side's own name

    @property
    def game(self) -> int:
        """Which game of its campaign this is."""
        if not self.games:
            return 1
        first, *later = self.games
        return (first.campaign.game if first.campaign else 1) + len(later)

    def is_all_in(self, its_ships: Sized) -> bool:
        """Whether none of its ships is unreadable or left out, so that its totals are true."""
        return self.whole and len(its_ships) == len(self.numbers)


NO_FLEET = Fleet("", FLEET.stand_in(), range(0), whole=True)
