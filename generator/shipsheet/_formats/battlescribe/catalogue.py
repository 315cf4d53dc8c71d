"""The ships of a catalogue, each with its usual loadout."""

from collections.abc import Iterator
from textwrap import wrap

from shipsheet._formats.battlescribe.links import Links, Option
from shipsheet._formats.battlescribe.outfitting import Decision, Outfitter, Trail, broken_link
from shipsheet._formats.battlescribe.ships import Loadout, is_unit, weapon_node
from shipsheet._formats.battlescribe.tree import Element
from shipsheet._numbers import short
from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, InputError, error, note
from shipsheet._reading.words import quoted
from shipsheet._reading.yaml_nodes import Document
from shipsheet._reading.yaml_writer import flow
from shipsheet._wording import listed


def catalogue_ships(catalogue: Element, system: Element | None) -> list[Document]:
    links = Links(catalogue, system)
    ships, broken = _find_ships(catalogue, links)
    findings = [*map(broken_link, broken)]
    findings += [
        broken_link(link, "leads to another catalogue, which is not read")
        for link in catalogue.listed("catalogueLinks")
    ]
    outfitters = [Outfitter(links) for _ in ships]
    for ship, outfitter in zip(ships, outfitters, strict=True):
        outfitter.take(ship)
        broken += outfitter.broken
    if broken and system is None:
        message = (
            f"this catalogue links to {quoted(broken[0].name)} in the game system, and no such "
            "file is beside it; copy Battlefleet Gothic's .gst or .gstz file into its folder"
        )
        raise InputError(error(broken[0].place, "missing-game-system", message))
    if findings and not ships:
        raise InputError(*findings, error(catalogue.place, "not-a-fleet", "no ship was found"))
    documents = [_document(*each, catalogue.name) for each in zip(ships, outfitters, strict=True)]
    if findings:  # what is wrong with the whole file is said once
        documents[0] = documents[0]._replace(findings=(*findings, *documents[0].findings))
    return documents


def _find_ships(catalogue: Element, links: Links) -> tuple[list[Option], list[Element]]:
    """Each ship once, hidden or not, and the links on the way that lead nowhere."""
    ships: dict[Element, Option] = {}
    broken, seen = [], set()
    waiting = links.children(Option(catalogue, catalogue))[::-1]
    while waiting:
        option = waiting.pop()
        if option.element in seen:
            continue
        seen.add(option.element)
        if option.target is None:
            broken.append(option.element)
        elif links.is_ship(option):
            own = any(map(is_unit, links.profiles(Option(option.target, option.target))))
            ships.setdefault(option.target if own else option.element, option)
        else:
            waiting += links.children(option)[::-1]
    if len(ships) > limits.SHIPS:
        raise limits.over_limit(catalogue.place, "this catalogue has too many ships", limits.SHIPS)
    return list(ships.values()), broken


def _document(ship: Option, outfitter: Outfitter, faction: str) -> Document:
    names = {"class": ship.name or "Unnamed ship", "faction": faction}
    node = outfitter.loadout.node(names, ship.parts[0].place)
    findings = (*outfitter.loadout.findings, *(_told(ship, it) for it in outfitter.decisions))
    return Document(node, findings, tuple(_comments(outfitter)))


def _told(ship: Option, decision: Decision) -> Finding:
    group, taken, others, _ = decision
    passed = listed(quoted(other.name) for other in others)
    message = f"{ship.name}: for {quoted(group.name)}, {quoted(taken.name)} is taken, not {passed}"
    return note(group.element.place, "default-option", message)


def _comments(outfitter: Outfitter) -> Iterator[str]:
    """A weapon's line is ready to stand in the list of weapons, which ends the file."""
    if outfitter.decisions or outfitter.spare:
        yield "Options not taken. Some would also change the profile, or remove a weapon."
    for group, taken, others, trail in outfitter.decisions:
        usual = outfitter.trial(taken, trail)
        names = listed((weapon.name for weapon in usual.weapons), "and")
        brings = f", with {names}" if names and names != taken.name else ""
        yield from _wrapped(f"{group.name}: {taken.name} was taken{brings}. Instead:")
        for other in others:
            yield from _offer(other, outfitter.trial(other, trail), usual)
    spare: dict[Option, Trail] = dict(outfitter.spare)
    trials = [(option, outfitter.trial(option, trail)) for option, trail in spare.items()]
    if armed := [each for each in trials if each[1].weapons]:
        yield "More weapons:"
        yield from (line for each in armed for line in _offer(*each, Loadout()))
    if names := "; ".join(_priced(o, it, Loadout()) for o, it in trials if not it.weapons):
        yield from _wrapped(f"Upgrades: {names}")
    if names := "; ".join(dict.fromkeys(outfitter.rules)):
        yield from _wrapped(f"The catalogue also has rules for: {names}")


def _wrapped(text: str) -> list[str]:

    return wrap(text, 96, subsequent_indent="  ")


def _priced(option: Option, trial: Loadout, usual: Loadout) -> str:
    more = trial.points - usual.points
    return f"{option.name} ({'+' * (more > 0)}{short(more)} points)" if more else option.name


def _offer(option: Option, trial: Loadout, usual: Loadout) -> Iterator[str]:
    yield f"  {_priced(option, trial, usual)}"
    yield from (f"  - {flow(weapon_node(weapon))}" for weapon in trial.weapons)
