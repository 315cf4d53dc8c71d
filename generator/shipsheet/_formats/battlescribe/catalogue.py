"""The ships of a catalogue, each with its usual loadout."""

from collections.abc import Iterator
from textwrap import wrap
from typing import NamedTuple

from shipsheet._formats.battlescribe.audit import Audit
from shipsheet._formats.battlescribe.files import Catalogues
from shipsheet._formats.battlescribe.links import Links, Option, Trail
from shipsheet._formats.battlescribe.outfitting import Decision, Outfitter, broken_link, outfitted
from shipsheet._formats.battlescribe.ships import Loadout, Worth, lends_its_profile
from shipsheet._formats.battlescribe.tree import Element
from shipsheet._numbers import short
from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, InputError, error, note
from shipsheet._reading.words import quoted
from shipsheet._reading.yaml_nodes import Document
from shipsheet._reading.yaml_writer import flow
from shipsheet._wording import listed


def catalogue_ships(files: Catalogues) -> list[Document]:
    catalogue, links = files.catalogues[0], Links(files.roots)
    finder, audit = _ShipFinder(links), Audit(links)
    for root in files.offering:
        own = root is catalogue or root.get("library") != "true"
        finder.search(root, faction=root.name if own else catalogue.name)
    documents = [_document(ship, files, audit) for ship in finder.ships.values()]
    if len(documents) > limits.SHIPS:
        raise limits.over_limit(catalogue.place, "this catalogue has too many ships", limits.SHIPS)
    if (broken := finder.broken + finder.broken_aboard) and not (files.system or files.missing):
        message = (
            f"this catalogue links to {quoted(broken[0].name)} in the game system, and no such "
            "file is beside it; copy Battlefleet Gothic's .gst or .gstz file into its folder"
        )
        raise InputError(error(broken[0].place, "missing-game-system", message))
    fault = "leads to a catalogue that is not in this folder"
    findings = [*map(broken_link, finder.broken), *(broken_link(x, fault) for x in files.missing)]
    if findings and not documents:
        raise InputError(*findings, error(catalogue.place, "not-a-fleet", "no ship was found"))
    if findings:  # what is wrong with the whole file is said once
        documents[0] = documents[0]._replace(findings=(*findings, *documents[0].findings))
    return documents


class _FoundShip(NamedTuple):
    outfitter: Outfitter
    faction: str  # its catalogue's
    homes: list[Trail]  # for each place where it is offered, the squadrons and groups above it


class _ShipFinder:
    def __init__(self, links: Links) -> None:
        self.links = links
        self.broken: list[Element] = []  # links on the way that lead nowhere
        self.broken_aboard: list[Element] = []  # such links in the ships
        self._seen: set[Element | None] = set()
        self.ships: dict[Element, _FoundShip] = {}

    def search(self, catalogue: Element, faction: str) -> None:
        """Finds each ship once, hidden or not."""
        links = self.links
        top = links.children(Option(catalogue, catalogue))
        waiting: list[tuple[Option, Trail]] = [(option, ()) for option in reversed(top)]
        while waiting:
            option, home = waiting.pop()
            if option.element in self._seen:
                continue
            self._seen.add(option.element)
            if option.target is None:
                self.broken.append(option.element)
                continue
            target = Option(option.target, option.target)
            on_link = links.has(option, "unit") and not links.has(target, "unit")
            if (key := option.element if on_link else option.target) in self.ships:
                self.ships[key].homes.append(home)
            elif outfitter := self._as_ship(option):
                self.ships[key] = _FoundShip(outfitter, faction, [home])
                self.broken_aboard += outfitter.broken
            else:
                home = (*home, option)[-limits.NESTING :]
                waiting += ((child, home) for child in reversed(links.children(option)))

    def _as_ship(self, entry: Option) -> Outfitter | None:
        """An entry is a ship if it has a Unit profile, or must take one option that has."""
        if self.links.has(entry, "unit"):
            return outfitted(entry, self.links)
        if entry.is_group:
            return None
        outfitter = outfitted(entry, self.links)
        if not outfitter.carriers or outfitter.taken[trail := outfitter.carriers[0]] != 1:
            return None
        # A squadron may allow one of each kind, so the limit of the option's group comes first.
        steps = [trail[:-1], trail] if trail[-2].is_group else [trail]
        most = next(filter(None, (outfitter.modifiers.limit(each, "max", []) for each in steps)), 0)
        if most > 1:
            return None
        part = Outfitter(self.links, entry, outfitter.taken)
        part.take(trail, 1)
        whole, option = outfitter.loadout, part.loadout
        owner = Worth(whole.points - option.points, len(whole.weapons) > len(option.weapons))
        single = most == 1 or entry.parts[0].get("type") == "model"
        lends = lends_its_profile(Worth(option.points, bool(option.weapons)), owner, single)
        return outfitter if lends else None


def _document(found: _FoundShip, files: Catalogues, audit: Audit) -> Document:
    outfitter = found.outfitter
    ship, loadout, links = outfitter.ship, outfitter.loadout, outfitter.links
    place = ship.parts[0].place
    file = next(root.name for root in files.roots if root.place.file == place.file)
    loadout.homes = [[file, *(option.name for option in home)] for home in found.homes]
    categories = (link for part in ship.parts for link in part.listed("categoryLinks"))
    loadout.categories = [(links.target(link) or link).name for link in categories]
    node = loadout.node({"class": outfitter.name, "faction": found.faction}, place)
    findings = (
        *loadout.findings,
        *audit.warnings(outfitter, {option for home in found.homes for option in home}),
        *(_told(ship, decision) for decision in outfitter.decisions),
    )
    return Document(node, tuple(dict.fromkeys(findings)), tuple(_comments(outfitter)))


def _told(ship: Option, decision: Decision) -> Finding:
    group = decision.group[-1]
    taken = listed((quoted(each.name) for each in decision.taken), "and")
    passed = listed(quoted(other.name) for other in decision.others)
    message = f"{ship.name}: for {quoted(group.name)}, {taken} is taken, not {passed}"
    return note(group.element.place, "default-option", message)


def _comments(outfitter: Outfitter) -> Iterator[str]:
    """A weapon's line is ready to stand in the list of weapons, which ends the file."""
    if outfitter.decisions or outfitter.spare:
        yield "Options not taken. Some would also change the profile, or remove a weapon."
    for group, (taken, *_), others in outfitter.decisions:
        usual = outfitter.trial((*group, taken))
        names = listed((weapon.name for weapon in usual.weapons), "and")
        brings = f", with {names}" if names and names != taken.name else ""
        yield from _wrapped(f"{group[-1].name}: {taken.name} was taken{brings}. Instead:")
        for other in others:
            yield from _offer(other, outfitter.trial((*group, other)), usual)
    spare: dict[Option, Trail] = {trail[-1]: trail for trail in outfitter.spare}
    trials = [(option, outfitter.trial(trail)) for option, trail in spare.items()]
    if armed := [each for each in trials if each[1].weapons]:
        yield "More weapons:"
        yield from (line for each in armed for line in _offer(*each, Loadout()))
    if names := "; ".join(_priced(o, it, Loadout()) for o, it in trials if not it.weapons):
        yield from _wrapped(f"Upgrades: {names}")
    if names := "; ".join(dict.fromkeys(outfitter.loadout.rules)):
        yield from _wrapped(f"The catalogue also has rules for: {names}")


def _wrapped(text: str) -> list[str]:
    return wrap(text, 96, subsequent_indent="  ")


def _priced(option: Option, trial: Loadout, usual: Loadout) -> str:
    more = trial.points - usual.points
    return f"{option.name} ({'+' * (more > 0)}{short(more)} points)" if more else option.name


def _offer(option: Option, trial: Loadout, usual: Loadout) -> Iterator[str]:
    yield f"  {_priced(option, trial, usual)}"
    yield from (f"  - {flow(weapon.weapon_node())}" for weapon in trial.weapons)
