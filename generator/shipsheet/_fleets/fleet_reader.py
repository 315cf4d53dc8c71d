"""Reading one fleet, through all the games of its campaign."""

from functools import partial
from typing import NamedTuple, TypeVar

from shipsheet._fleets.campaigns import carry_over, following
from shipsheet._fleets.designs import Designs
from shipsheet._fleets.fleet_files import games_up_to
from shipsheet._fleets.fleet_rules import FleetRules
from shipsheet._fleets.keys import NEXT_FLEET
from shipsheet._fleets.listings import read_listing, ship_count
from shipsheet._fleets.model import Draft, Reporter
from shipsheet._fleets.muster import Member, Muster, Numbering
from shipsheet._reading import limits
from shipsheet._reading.field_types import Report
from shipsheet._reading.findings import InputError, error, errors_in
from shipsheet._reading.records import Record, RecordOf
from shipsheet._rules.fleet import FLEET, FleetKeys, RollEntry

R = TypeVar("R", bound=Record)


class ReadFleet(NamedTuple):
    keys: FleetKeys  # with the `rulings` that are in force
    ships: list[Member]
    whole: bool  # every design was found
    gained: int  # how many more ships it has than in its first game
    games: tuple[FleetKeys, ...]
    roll: tuple[RollEntry, ...]


class FleetReader:
    """Reads the fleets of one job."""

    def __init__(self, designs: Designs, job: Reporter) -> None:
        self._designs, self._job = designs, job
        self._full = False  # the limit on ships has been met, and reported

    def read(
        self, last: Draft, rules: FleetRules, numbering: Numbering, ships_before: int
    ) -> ReadFleet:
        """`rules` are its scenario's, and `ships_before` is how many the job has already."""
        first, *later = games_up_to(last, self._designs)
        keys = read_keys(FLEET, first, "a fleet", self._job)
        games = [(file, read_keys(NEXT_FLEET, file, "a fleet", self._job)) for file in later]
        for file, game in [*reversed(games), (first, keys)]:  # the later game's word stands
            rules = rules.over(game, file.folder)
        muster = Muster(numbering, keys.campaign)
        whole = self._enlist(muster, first, keys, rules, ships_before)
        at_first, each_game = len(muster.members), (keys, *(game for _, game in games))
        for file, game in games:
            if game.campaign:
                message = "the earlier games are those of based_on; take out campaign"
                with self._job.going_on():
                    raise InputError(error(game.place("campaign"), "bad-value", message))
            carry_over(muster, game, file.folder, self._designs, self._job)
            whole &= self._enlist(muster, file, game, rules, ships_before)
            keys = following(keys, game)
        return ReadFleet(
            keys.with_values(rulings=rules.rulings),
            muster.in_service,
            whole,
            gained=len(muster.in_service) - at_first,
            games=each_game,
            roll=muster.roll(has_later_games=bool(games)),
        )

    def _enlist(
        self, muster: Muster, file: Draft, keys: FleetKeys, rules: FleetRules, ships_before: int
    ) -> bool:
        """Adds the ships that one file lists, and says whether every design was found."""
        imported = {id(design.node): design for design in file.designs}
        in_fleet = partial(rules.applied_to, game_of=self._designs.game_of)
        listed = 0
        for node in () if "ships" in keys.parsed.broken else keys.ships:
            if self._full:
                break
            with self._job.going_on():
                listing = read_listing(node)
                total = ships_before + len(muster.in_service) + ship_count(listing)
                if total > limits.SHIPS:
                    self._full = True
                    what = f"these would make {total:,} ships in one job"
                    raise limits.too_many_ships(listing.place("count"), what)
                if design := imported.get(id(listing.design)):
                    design = design._replace(in_imported_fleet=True)
                else:
                    pick = listing.node("pick")
                    design = self._designs.find(listing.design, pick, file.folder, in_fleet)
                if keys.campaign:  # it may have begun as one, and its names were judged then
                    design = design._replace(in_imported_fleet=True)
                muster.enlist(listing, in_fleet(design))
                listed += 1
        with self._job.going_on():
            muster.number_newcomers()
        # Another program's fleet has no line for a ship that could not be read.
        return listed == len(keys.ships) and not (file.designs and errors_in(file.findings))


def read_keys(form: RecordOf[R], found: Draft, what: str, job: Reporter) -> R:
    """What is wrong is reported; the keys that could be read are still of use."""
    report: Report = list(found.findings)
    keys = form.read(found.node, what, report)
    with job.going_on():
        if errors_in(report):
            raise InputError(*report)
        job.report(*report)
    return keys
