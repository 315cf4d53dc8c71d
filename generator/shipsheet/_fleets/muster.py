"""All the ships that have served in a fleet, named and numbered as they join it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path, PurePath
from typing import NamedTuple

from shipsheet._fleets.keys import Listing
from shipsheet._fleets.listings import ship_count
from shipsheet._fleets.model import Draft
from shipsheet._fleets.picking import title_of
from shipsheet._fleets.variants import overlaid
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.nodes import Node, Pairs, Scalar, as_pairs, items_of
from shipsheet._reading.words import fold
from shipsheet._rules.fleet import CampaignSoFar, FormerShip, RollEntry
from shipsheet._rules.fleet_line import FleetLine
from shipsheet._rules.history import DamageStep
from shipsheet._wording import ordinal


class Numbering(NamedTuple):
    """The numbers that a fleet's ships get, unless their lines give them others."""

    first: int = 1
    step: int = 1  # the sides of a scenario take numbers in turn


@dataclass(eq=False)
class Member:
    """One ship, from the game in which it joins the fleet to the one in which it is lost."""

    draft: Draft
    position: int  # from 1, in the order of joining; neither a name nor a job changes it
    kinds: frozenset[str]  # the folded words for its design: its name, its class and its file
    series: str  # folded; what the ships of its line are called after, if they have no name
    automatic_name: str  # folded, such as `corvette-2`; empty if it was not given one
    given_number: int  # 0 if its line gives none
    number: int = 0  # in this job
    lone_number: int = 0  # in a job that has only this fleet
    former_titles: set[str] = field(default_factory=set)  # folded
    lost_at: Place | None = None

    @property
    def title(self) -> str:
        return title_of(self.draft.node)

    @property
    def known_as(self) -> str | int:
        """Words that mean this ship in any job, whatever it is called later."""
        return self.given_number or f"{self.title} ({ordinal(self.position)})"


class Muster:
    def __init__(self, numbering: Numbering, so_far: CampaignSoFar | None = None) -> None:
        self.numbering = numbering
        self._is_resumed = so_far is not None
        self._former = sorted(so_far.lost if so_far else (), key=lambda each: each.position)
        self.members: list[Member] = []
        self.in_service: list[Member] = []
        self._copies = Counter[str]()  # how many have been named after each series

    def enlist(self, listing: Listing, design: Draft) -> None:
        """Adds the ships of one line."""
        design = design._replace(
            listed_at=listing.place(),
            history=(DamageStep("damage", listing.damage),) if listing.damage else (),
            line=FleetLine(
                design_name=design.node.text("name"),
                squadron=listing.squadron,
                player=listing.player,
                arrives=listing.arrives or 0,
            ),
        )
        ships, kinds = ship_count(listing), _kinds(listing, design.node)
        series = listing.series
        if ships > 1:
            series = listing.name or series or without_class(title_of(design.node))
        typed = list(items_of(listing.node("name" if ships == 1 and listing.name else "names")))
        for at in range(ships):
            while self._former and self._former[0].position <= len(self.members) + 1:
                self._add_former(self._former.pop(0))
            automatic = self._next_name(series, listing) if series and at >= len(typed) else None
            name = typed[at] if at < len(typed) else automatic
            member = Member(
                design._replace(node=_named(design.node, name, listing)),
                position=len(self.members) + 1,
                kinds=kinds,
                series=fold(series),
                automatic_name=fold(automatic.text) if automatic else "",
                given_number=listing.number + at if listing.number else 0,
            )
            self.members.append(member)
            self.in_service.append(member)

    def _add_former(self, ship: FormerShip) -> None:
        member = Member(
            Draft(as_pairs({"name": ship.name}, ship.place()), Path()),
            position=len(self.members) + 1,
            kinds=frozenset(),
            series="",
            automatic_name="",
            given_number=ship.number or 0,
            lost_at=ship.place(),
        )
        self.members.append(member)

    def _next_name(self, series: str, listing: Listing) -> Scalar:
        self._copies[fold(series)] += 1
        if self._is_resumed:  # its file spells out the names that earlier games gave
            taken = {fold(each.title) for each in self.members}
            while fold(f"{series} {self._copies[fold(series)]}") in taken:
                self._copies[fold(series)] += 1
        return Scalar(f"{series} {self._copies[fold(series)]}", listing.place("count"))

    def strike_off_the_lost(self) -> None:
        self.in_service = [member for member in self.in_service if not member.lost_at]

    def number_newcomers(self) -> None:
        """They follow all who came before. Raises `InputError` if two are given one number."""
        while self._former:
            self._add_former(self._former.pop(0))
        newcomers = [member for member in self.members if not member.number]
        taken = {member.given_number for member in newcomers}
        veterans = [member for member in self.members if member.number]
        free = _free_numbers(self.numbering, [each.number for each in veterans], taken)
        free_alone = _free_numbers(Numbering(), [each.lone_number for each in veterans], taken)
        for member in newcomers:
            member.number = member.given_number or next(free)
            member.lone_number = member.given_number or next(free_alone)
        seen: set[int] = set()
        for member in self.in_service:
            if member.number in seen and member in newcomers:
                message = f"another ship of this fleet has the number {member.number}; change one"
                place = member.draft.listed_at or member.draft.node.place
                raise InputError(error(place, "bad-value", message))
            seen.add(member.number)

    def roll(self, has_later_games: bool) -> tuple[RollEntry, ...]:
        """Once a line gives a number, those of later games no longer follow from positions."""
        all_fixed = has_later_games and any(each.given_number for each in self.members)
        return tuple(
            RollEntry(
                each.title,
                fixed_number=each.number if all_fixed else each.given_number,
                has_automatic_name=each.automatic_name == fold(each.title),
                is_lost=each.lost_at is not None,
            )
            for each in self.members
        )


def without_class(title: str) -> str:
    return title.removesuffix(" class")


def _free_numbers(numbering: Numbering, earlier: list[int], taken: set[int]) -> Iterator[int]:
    first = max([numbering.first, *(number + numbering.step for number in earlier)])
    return (number for number in count(first, numbering.step) if number not in taken)


def _kinds(listing: Listing, design: Pairs) -> frozenset[str]:
    source = listing.design if isinstance(listing.design, Scalar) else None
    words = [
        design.text("name"),
        design.text("class"),
        PurePath(source.text).stem if source else "",
    ]
    return frozenset(fold(without_class(word)) for word in words if word)


def _named(design: Pairs, name: Node | None, listing: Listing) -> Pairs:
    keys = {"name": name, "notes": listing.node("notes") if listing.notes else None}
    if name is not None and not design.text("class"):
        keys["class"] = design.get("name")  # or the design's name would be lost
    own = as_pairs({key: node for key, node in keys.items() if node is not None}, design.place)
    return overlaid(design, own)
