"""From sides of ships to their threat tables."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence, Sized
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from pathlib import Path
from typing import NamedTuple

from shipsheet._content.game_content import footer_of
from shipsheet._content.threats import (
    Combatant,
    Danger,
    Matchup,
    Threats,
    threats_csv,
    threats_json,
)
from shipsheet._documents.threats import threat_pages
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._jobs.battles import Party, parties_of, side_colours
from shipsheet._jobs.loading import Job
from shipsheet._jobs.looks import ship_looks
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._reading import limits
from shipsheet._reading.findings import InputError, error
from shipsheet._rules.combat.defences import Defences
from shipsheet._rules.combat.threats import ThreatTarget, TooManyDiceError
from shipsheet._rules.ship import CheckedShip
from shipsheet._typeset.page import bookmarked, numbered, titled_frame
from shipsheet._typeset.theme import ink, using
from shipsheet._wording import listed

MOST_PAIRS = 900

_TargetOf = Callable[[Defences], ThreatTarget]


class ThreatSide(NamedTuple):
    name: str
    ships: Sequence[CheckedShip]
    colour: str = ""


class _Contender:
    """Ships of one side that have one design and the same damage."""

    def __init__(
        self,
        ships: Sequence[CheckedShip],
        title: str,
        side: ThreatSide,
        at: int,
        target_of: _TargetOf,
    ) -> None:
        self.ship = ship = ships[0]
        self.offence, self.defences = ship.game.offence(ship.state), ship.game.defences(ship.state)
        with _refusing(ship):
            self.target = target_of(self.defences) if self.defences else None
        self.number = len(ships)
        looks, hull = ship_looks(ship, side.colour), sum(ship.state.hull_rows) if self.target else 0
        names = tuple(each.title for each in ships)
        self.combatant = Combatant(title, names, looks.colour, looks, hull, at, self.offence)

    @property
    def defences_left_out(self) -> tuple[str, ...]:
        return self.defences.left_out if self.defences else ()

    def under_fire_of(self, attacker: "_Contender") -> Matchup:
        ship = attacker.ship
        hits = list(ship.game.hit_chances(ship.state, self.ship.state))
        with _refusing(ship):
            threats = self.target.threats(attacker.offence) if self.target else ()
        left_out = [*attacker.offence.left_out, *self.defences_left_out]
        left_out += (f"a friend's {name}" for name in self.combatant.helpers)
        left_out += (each.weapon for each in hits if not each.chances)
        reckoned = tuple(each for each in hits if each.chances)
        names = tuple(dict.fromkeys(left_out))
        has_caveats = attacker.offence.without_caveats().weapons != attacker.offence.weapons
        is_doubtful = has_caveats or bool(self.defences_left_out)
        ships = attacker.combatant, self.combatant
        return Matchup(*ships, tuple(threats), reckoned, names, is_doubtful)


@contextmanager
def _refusing(ship: CheckedShip) -> Iterator[None]:
    try:
        yield
    except TooManyDiceError as fault:
        message = f"{ship.title} is past the limit for threat tables: {fault}"
        raise InputError(error(ship.place, "over-limit", message)) from None


def threats_of(sides: Sequence[ThreatSide], most_pairs: int = MOST_PAIRS) -> Threats:
    """Each side's designs against each other side's. One side alone fights itself."""
    groups = [_alike(side.ships) for side in sides]
    _refuse_a_bad_match([ship for side in sides for ship in side.ships], groups, most_pairs)
    target_of = cache(ThreatTarget)  # ships with the same defences share their sums
    fleets = [_contenders(own, sides[at], at, target_of) for at, own in enumerate(groups)]
    everyone = [each for fleet in fleets for each in fleet]
    if len(fleets) > 1:
        _tell_namesakes_apart(everyone, sides)
    if len(fleets) == 1:
        meetings = list(combinations_with_replacement(fleets[0], 2))
    else:
        meetings = [pair for one, other in combinations(fleets, 2) for pair in product(one, other)]
        for fleet in fleets:
            _tell_of_friends(fleet)
    under_fire = cache(_Contender.under_fire_of)
    pairs = tuple((under_fire(b, a), under_fire(a, b)) for a, b in meetings)
    dangers = []
    if len(fleets) > 1 and any(each.target for each in everyone):
        for side, own in zip(sides, fleets, strict=True):
            enemies = [each for each in everyone if each not in own]
            dangers += [_danger(side.name, own, enemies)] if own and enemies else []
    chases = (attack.chase for each in everyone for attack in each.offence.attacks if attack.chase)
    names = tuple(side.name for side in sides)
    return Threats(pairs, tuple(dangers), tuple(dict.fromkeys(chases)), names)


def _refuse_a_bad_match(
    ships: Sequence[CheckedShip], groups: Sequence[Sized], most_pairs: int
) -> None:
    for ship in (each for each in ships if each.game.rules.family != ships[0].game.rules.family):
        message = f"{ship.title} and {ships[0].title} are of different games, so they cannot fight"
        raise InputError(error(ship.place, "mixed-rulesets", message))
    sizes = [len(each) for each in groups]
    if len(sizes) == 1:
        count = sizes[0] * (sizes[0] + 1) // 2
    else:
        count = sum(one * other for one, other in combinations(sizes, 2))
    if count > most_pairs:
        raise limits.over_limit(ships[0].place, f"there are {count:,} pairs of designs", most_pairs)


def _alike(ships: Iterable[CheckedShip]) -> list[list[CheckedShip]]:
    """Copies of one design with the same damage; and namesakes that fight alike, as in a roster."""
    copies: dict[Hashable, list[CheckedShip]] = {}
    for ship in (each for each in ships if not each.state.wrecked):
        copies.setdefault(_likeness(ship), []).append(ship)
    titles = [_title_of(group) for group in copies.values()]
    groups: dict[Hashable, list[CheckedShip]] = {}
    for group, title in zip(copies.values(), titles, strict=True):
        key = (title, _way_of_fighting(group[0])) if titles.count(title) > 1 else title
        groups.setdefault(key, []).extend(group)
    return list(groups.values())


def _likeness(ship: CheckedShip) -> Hashable:
    losses = tuple(map(ship.state.lost, ship.state.inventory)) if ship.damage else ()
    return ship.design_key, losses


def _way_of_fighting(ship: CheckedShip) -> Hashable:
    """Equal only for ships whose odds are."""
    defences = ship.game.defences(ship.state)
    return (ship.game.offence(ship.state), defences) if defences else _likeness(ship)


def _contenders(
    groups: Sequence[list[CheckedShip]], side: ThreatSide, at: int, target_of: _TargetOf
) -> list[_Contender]:
    """Like ships go by their design's name, unless others of that design have other damage."""
    titles = [_title_of(ships) for ships in groups]
    bearers = Counter(title for ships in groups for title in {each.title for each in ships})
    contenders = []
    for ships, title in zip(groups, titles, strict=True):
        if titles.count(title) > 1:
            names = (_numbered(each) if bearers[each.title] > 1 else each.title for each in ships)
            title = listed(dict.fromkeys(names), "and")
        contenders.append(_Contender(ships, title, side, at, target_of))
    return contenders


def _numbered(ship: CheckedShip) -> str:
    return f"{ship.title} ({ship.shown_number})" if ship.shown_number else ship.title


def _tell_namesakes_apart(contenders: Sequence[_Contender], sides: Sequence[ThreatSide]) -> None:
    """Ships that share a name, but not their odds, are named with their sides."""
    kinds: dict[str, set[Hashable]] = {}
    for each in contenders:
        kinds.setdefault(each.combatant.title, set()).add(_way_of_fighting(each.ship))
    names = [side.name for side in sides]
    for each in (each for each in contenders if len(kinds[each.combatant.title]) > 1):
        title, at = each.combatant.title, each.combatant.side
        side = names[at] if names.count(names[at]) == 1 else f"side {at + 1}"
        each.combatant = replace(each.combatant, title=f"{title} ({side})")


def _title_of(ships: Sequence[CheckedShip]) -> str:
    first = ships[0]
    if len(ships) == 1:
        return first.title
    return first.line.design_name or first.ship_class or first.title


def _tell_of_friends(fleet: Sequence[_Contender]) -> None:
    for contender in fleet:
        friends = (each for each in fleet if each is not contender or each.number > 1)
        names = (name for each in friends if each.defences for name in each.defences.covers_friends)
        contender.combatant = replace(contender.combatant, helpers=tuple(dict.fromkeys(names)))


def _danger(side: str, own: Sequence[_Contender], enemies: Sequence[_Contender]) -> Danger:
    """It rests on nothing left out: such weapons hold fire, and such ships are not judged."""
    fire = tuple(each.offence.without_caveats() for each in enemies for _ in range(each.number))
    in_danger, helpers = [], list[str]()
    for each in (each for each in own if not each.defences_left_out):
        if each.target and (reach := each.target.destroyed_from(fire)):
            in_danger.append((each.combatant, reach))
            helpers += each.combatant.helpers
    return Danger(
        side,
        tuple(in_danger),
        tuple(dict.fromkeys(helpers)),
        tuple((each.combatant, each.defences_left_out) for each in own if each.defences_left_out),
        any(each.offence.left_out for each in enemies),
    )


def threat_file(sides: Sequence[ThreatSide], format: str, setup: PageSetup) -> bytes:
    threats = threats_of(sides)
    if format != "pdf":
        return (threats_csv if format == "csv" else threats_json)(threats, setup.measure).encode()
    game, title = sides[0].ships[0].game, " against ".join(side.name for side in sides)
    with using(setup.theme):
        footer, colour = footer_of(game, setup.measure), ink(game.rules.colour)
        frame = titled_frame(setup.paper, title, "Threats", colour, [footer], most_lines=2)
        pages = bookmarked(title, threat_pages(threats, frame, setup.measure, colour))
        return paint_pdf(numbered(pages), f"{title}: threat tables")


def sides_of(jobs: Sequence[Job]) -> list[ThreatSide]:
    """A side for each job; or, of one job, its scenario's sides or its fleets."""
    if len(jobs) == 1:
        parties = [each for each in parties_of(jobs[0]) if each.ships]
    else:
        parties = [
            Party(_title(job), tuple(job.ships), next(iter(job.fleets), None)) for job in jobs
        ]
    colours = side_colours(parties) if len(parties) > 1 else [""]
    return [ThreatSide(each.name, each.ships, c) for each, c in zip(parties, colours, strict=True)]


def _title(job: Job) -> str:
    return job.title or (
        job.ships[0].title if len(job.ships) == 1 else Path(job.request.sources[0]).stem
    )
