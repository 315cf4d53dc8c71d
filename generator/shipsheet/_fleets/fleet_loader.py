"""From fleet and scenario files to their ships, named and numbered."""

from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple, Protocol

from shipsheet._fleets.campaigns import changed_ship, ship_called, with_numbers
from shipsheet._fleets.designs import Designs
from shipsheet._fleets.forms import FLEET, LISTING, LISTING_KEYS, NEXT_FLEET, SCENARIO
from shipsheet._fleets.model import Draft, Fleet, Scenario, Side, is_fleet, is_scenario
from shipsheet._fleets.picking import title_of
from shipsheet._fleets.table import check_table
from shipsheet._fleets.variants import overlaid
from shipsheet._reading import limits
from shipsheet._reading.field_types import Report, UnreadableError
from shipsheet._reading.findings import Finding, InputError, error, errors_in
from shipsheet._reading.forms import Form, ParsedRecord
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, as_pairs, is_empty, items_of, shown
from shipsheet._reading.words import closest, fold
from shipsheet._rules.fleet_line import FleetLine
from shipsheet._rules.layers import find_layers
from shipsheet._rules.ship import DamageStep
from shipsheet._wording import plural

_MOST_GAMES = 200


class _Rules(NamedTuple):
    """What a fleet or a scenario says of the rules, for its ships."""

    name: Node | None = None
    folder: Path = Path()
    house_rules_for: str = ""  # the built-in rule set under them, if they are house rules
    rulings: Node | None = None


class Reporter(Protocol):
    """The job, which collects what is found."""

    def report(self, *findings: Finding) -> None: ...

    def going_on(self) -> AbstractContextManager[None]: ...


class FleetLoader:
    """Adds to a job's drafts, fleets and scenarios."""

    def __init__(
        self,
        drafts: list[Draft],
        fleets: list[Fleet],
        scenarios: list[Scenario],
        designs: Designs,
        job: Reporter,
    ) -> None:
        self.designs = designs
        self.fleets, self.scenarios = fleets, scenarios
        self._drafts = drafts
        self._highest = 0  # of the numbers given
        self._shift = 0  # the ships that campaigns have gained, which move no later number
        self._full = False  # the limit on ships has been met, and reported
        self._job = job

    def add(self, found: Draft) -> None:
        if is_scenario(found.node):
            self._add_scenario(found)
        elif is_fleet(found.node) or self._follows_a_fleet(found):
            self._add_fleet(found, _Rules(), self._free_number())
        else:
            self._drafts.append(self.designs.resolved(found))

    def _follows_a_fleet(self, found: Draft) -> bool:
        """One that changes no ship has no key that tells it from a variant of a design."""
        base = found.node.get("based_on")
        if (
            not isinstance(base, Scalar)
            or is_empty(base)
            or found.node.pairs.keys() - {fold(key) for key in NEXT_FLEET.fields}
        ):
            return False
        return all(is_fleet(each.node) for each in self.designs.open(base, found.folder))

    def _free_number(self) -> int:
        """Ships in no fleet have none yet, so room is left for those since the last fleet."""
        loose = sum(1 for _ in takewhile(lambda draft: not draft.number, reversed(self._drafts)))
        return self._highest + loose + 1

    def _read(self, form: Form, found: Draft, what: str) -> ParsedRecord:
        """What is wrong is reported; the keys that could be read are still of use."""
        report: Report = list(found.findings)
        entry = form.read(found.node, what, report)
        with self._job.going_on():
            if errors_in(report):
                raise InputError(*report)
            self._job.report(*report)
        return entry

    def _add_scenario(self, found: Draft) -> None:
        entry = self._read(SCENARIO, found, "a scenario")
        rules = _rules_of(entry, found.folder, _Rules())
        sides: list[Side] = []
        start = len(self._drafts)
        # The sides take numbers in turn, so that a side's own say nothing of another's strength.
        first, step = self._free_number(), len(entry["sides"])
        for at, side in enumerate(entry["sides"]):
            if "fleet" not in side.broken and side.given("fleet"):
                with self._job.going_on():
                    name = side["name"] or f"Side {len(sides) + 1}"
                    own = self._fleet(side["fleet"], found.folder)
                    fleet = self._add_fleet(own, rules, first + at, step, name)
                    sides.append(Side(side["name"] or fleet.name, side, fleet))
        self._drafts[start:] = [
            each._replace(line=each.line._replace(turns=entry["turns"] or 0))
            for each in self._drafts[start:]
        ]
        self.scenarios.append(Scenario(entry["name"] or _stem(found), entry, tuple(sides)))
        if "table" not in entry.broken and (faults := list(check_table(entry))):
            raise InputError(*faults)

    def _fleet(self, node: Node, folder: Path, needs: str = "a side has one") -> Draft:
        if isinstance(node, Items):
            node = as_pairs({"ships": node}, node.place)
        if isinstance(node, Pairs):
            return Draft(node, folder)
        opened = self.designs.open(node, folder)
        fleets = [each for each in opened if is_fleet(each.node) or self._follows_a_fleet(each)]
        if len(fleets) != 1:
            message = (
                f"{shown(node)} holds {plural(len(fleets), 'fleet')}, and {needs}; "
                "name a fleet file, or list the ships here in square brackets"
            )
            raise InputError(error(node.place, "bad-value", message))
        return fleets[0]

    def _add_fleet(
        self, found: Draft, outer: _Rules, first: int, step: int = 1, unnamed: str = ""
    ) -> Fleet:
        chain = self._chain(found)
        start, copies, whole = len(self._drafts), Counter[str](), True
        entry, next_number = chain[-1][1], first - self._shift * (step == 1)
        for key in ("points_limit", "colour", "style", "emblem", "description"):
            if giver := next((each for _, each in chain[::-1] if each.given(key)), None):
                entry[key] = giver[key]
        named = next((each["name"] for _, each in chain[::-1] if each["name"]), "")
        rules = outer
        for draft, game in chain[::-1]:  # the later game's word stands
            rules = _rules_of(game, draft.folder, rules)
        for at, (draft, game) in enumerate(chain):
            if at:
                self._drafts[start:] = self._carried_over(self._drafts[start:], game, draft.folder)
            whole &= self._add_listings(game, draft.folder, rules, copies)
            with self._job.going_on():
                self._drafts[start:] = with_numbers(self._drafts[start:], next_number, step)
            numbers_so_far = (each.line.number + step for each in self._drafts[start:])
            next_number = max([next_number, *numbers_so_far])
            self._shift -= len(self._drafts) - start if not at and chain[1:] else 0
        own = self._drafts[start:]
        self._shift += len(own) * bool(chain[1:])
        numbers = range(first, first + step * len(own), step)
        name = named or unnamed or _stem(found)
        looks = {key: entry[key] for key in ("style", "emblem", "description", "colour")}
        self._drafts[start:] = [
            each._replace(number=n, line=each.line._replace(fleet=name, **looks))
            for each, n in zip(own, numbers, strict=True)
        ]
        self._highest = max([self._highest, *numbers[-1:]])
        self.fleets.append(Fleet(name, entry, numbers, whole))
        return self.fleets[-1]

    def _chain(self, found: Draft) -> list[tuple[Draft, ParsedRecord]]:
        """The fleet of each game, from the first to this one."""
        chain = [found]
        while (base := chain[0].node.get("based_on")) is not None:
            if not isinstance(base, Scalar):
                message = f"based_on names the last game's fleet file, not {shown(base)}"
                raise InputError(error(base.place, "bad-value", message))
            earlier = self._fleet(base, chain[0].folder, "a fleet is based on one")
            files = [Path(each.node.place.file).resolve() for each in (earlier, *chain)]
            if len(set(files)) < len(files):
                message = (
                    f"this fleet is based on itself, by way of {shown(base)}; write the first out "
                    "in full"
                )
                raise InputError(error(base.place, "circular-design", message))
            if len(chain) >= _MOST_GAMES:
                raise limits.over_limit(base.place, "too many fleets in a chain", _MOST_GAMES)
            chain.insert(0, earlier)
        return [
            (each, self._read(NEXT_FLEET if at else FLEET, each, "a fleet"))
            for at, each in enumerate(chain)
        ]

    def _carried_over(self, ships: list[Draft], game: ParsedRecord, folder: Path) -> list[Draft]:
        ships = [each._replace(line=each.line._replace(arrives=0)) for each in ships]
        before, gone = list(ships), set[int]()
        for word in game["lost"]:
            with self._job.going_on():
                gone.add(ship_called(word, before))
        for change in (each for each in game["changes"] if not each.broken):
            with self._job.going_on():
                at = ship_called(change.node.get("ship"), before)
                ships[at] = changed_ship(ships[at], change, folder, self.designs)
        return [each for at, each in enumerate(ships) if at not in gone]

    def _add_listings(
        self, entry: ParsedRecord, folder: Path, rules: _Rules, copies: Counter[str]
    ) -> bool:
        """Says whether every design was found."""
        listed = 0
        for node in () if "ships" in entry.broken else entry["ships"]:
            if self._full:
                break
            with self._job.going_on():
                self._add_listing(_listing(node), folder, rules, copies)
                listed += 1
        return listed == len(entry["ships"])

    def _add_listing(
        self, entry: ParsedRecord, folder: Path, rules: _Rules, copies: Counter[str]
    ) -> None:
        names = _names(entry)
        count = entry["count"] or len(names) or 1
        if (total := len(self._drafts) + count) > limits.SHIPS:
            self._full = True
            what = f"these would make {total:,} ships in one job"
            raise limits.too_many_ships(entry.place("count"), what)
        if entry.given("damage") and count > 1:
            message = f"damage belongs to one ship, not {count}; list the damaged ship by itself"
            raise InputError(error(entry.place("damage"), "bad-damage", message))
        design = _under(rules, self.designs.find(entry["design"], entry.node.get("pick"), folder))
        design = design._replace(
            listed_at=entry.place(),
            history=(DamageStep("damage", entry["damage"]),) if entry["damage"] else (),
            line=FleetLine(
                entry["squadron"], design.node.text("name"), arrives=entry["arrives"] or 0
            ),
        )
        for at, name in enumerate(_each_name(entry, count, title_of(design.node), copies)):
            line = design.line._replace(number=entry["number"] + at if entry["number"] else 0)
            self._drafts.append(design._replace(node=_named(design.node, name, entry), line=line))


def _stem(found: Draft) -> str:
    return Path(found.node.place.file).stem


def _listing(node: Node) -> ParsedRecord:
    """A line of `ships:`. One that has no `design:` is itself the design."""
    if not isinstance(node, Pairs):
        node = as_pairs({"design": node}, node.place)
    elif "design" not in node.pairs:
        # A number there is a design's own figure, such as the size of its fighter squadrons.
        named = () if node.text("squadron").isdecimal() else ("squadron",)
        design = node.without(*LISTING_KEYS, *named)
        if design.pairs.keys() - {"name", "notes", "pick"} and not closest("design", design.pairs):
            beside = node.without(*design.pairs).pairs
            node = Pairs(as_pairs({"design": design}, node.place).pairs | beside, node.place)
    report: Report = []
    with suppress(UnreadableError):
        entry = LISTING.read(node, "a fleet's ship", report)
        if not report:
            return entry
    hint = "; to change a design, write `based_on:` in place of `design:`"
    strange = [f for f in report if f.code == "unknown-field" and not f.message.endswith("?")]
    raise InputError(*(f._replace(message=f.message + hint) if f in strange else f for f in report))


def _names(entry: ParsedRecord) -> list[Node]:
    if entry.given("name") and entry.given("names"):
        raise InputError(error(entry.place("name"), "bad-value", "give name or names, not both"))
    given = entry.node.get("names")
    names = [] if given is None else list(items_of(given))
    if isinstance(given, Scalar) and given.plain and "," in given.text:
        message = f"put names in square brackets, as in [{given.text[:60]}], or one name in quotes"
        raise InputError(error(given.place, "bad-value", message))
    if entry["count"] and len(names) > entry["count"]:
        message = (
            f"there are {len(names)} names for {plural(entry['count'], 'ship')}; "
            "raise the count, or leave it out"
        )
        raise InputError(error(entry.place("count"), "bad-value", message))
    return names


def _each_name(
    entry: ParsedRecord, count: int, title: str, copies: Counter[str]
) -> Iterator[Node | None]:
    """Ships that have no name of their own are numbered, on from any such in the same fleet."""
    names, stem = _names(entry), entry["name"] or title.removesuffix(" class")
    yield from names
    if count == 1 and not names:
        yield entry.node.get("name") if entry["name"] else None
        return
    for _ in range(count - len(names)):
        copies[fold(stem)] += 1
        yield Scalar(f"{stem} {copies[fold(stem)]}", entry.place("count")) if stem else None


def _named(design: Pairs, name: Node | None, entry: ParsedRecord) -> Pairs:
    keys = {"name": name, "notes": entry.node.get("notes") if entry["notes"] else None}
    if name is not None and not design.text("class"):
        keys["class"] = design.get("name")  # or the design's name would be lost
    own = as_pairs({key: node for key, node in keys.items() if node is not None}, design.place)
    return overlaid(design, own)


def _rules_of(entry: ParsedRecord, folder: Path, outer: _Rules) -> _Rules:
    """A scenario's word stands over its fleets'."""
    rules = outer._replace(rulings=_merged(entry["rulings"], outer.rulings))
    if outer.name is not None or not entry["ruleset"]:
        return rules
    layers = find_layers(entry["ruleset"], folder, entry.place("ruleset"))
    built_in = [layer.id for layer in layers if layer.built_in]
    base = built_in[-1] if built_in and not layers[-1].built_in else ""
    return rules._replace(name=entry.node.get("ruleset"), folder=folder, house_rules_for=base)


def _merged(under: Node | None, over: Node | None) -> Node | None:
    if isinstance(under, Pairs) and isinstance(over, Pairs):
        return overlaid(under, over)
    wrong = [node for node in (under, over) if node is not None and not isinstance(node, Pairs)]
    return wrong[0] if wrong else over or under  # a wrong one is kept, to be reported


def _under(rules: _Rules, design: Draft) -> Draft:
    """The design under its fleet's rules. Its stated figures hold only under its own."""
    node, keys = design.node, {}
    own = fold(node.text("ruleset"))
    if rules.name is not None and own in ("", rules.house_rules_for):
        keys["ruleset"], design = rules.name, design._replace(folder=rules.folder)
    if rulings := rules.rulings and _merged(rules.rulings, node.get("rulings")):
        keys["rulings"] = rulings
    if "rulings" in keys or (own and "ruleset" in keys):
        node = node.without("stated")
    return design._replace(node=Pairs(node.pairs | as_pairs(keys, node.place).pairs, node.place))
