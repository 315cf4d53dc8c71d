"""What differs in how two versions of a design fire and defend."""

from collections import Counter
from collections.abc import Iterable, Iterator

from shipsheet._arcs import Arcs, describe
from shipsheet._content.combat_facts import Facts, attack_facts, mount_facts, protection_facts
from shipsheet._jobs.changes import Difference, Values, changes_in
from shipsheet._rules.combat.attacks import Offence
from shipsheet._rules.combat.defences import Defences
from shipsheet._rules.ship import CheckedShip

_Records = dict[str, list[Facts]]  # by name and arcs; each class or setting has one


def combat_changes(old: CheckedShip, new: CheckedShip, carry_alike: bool) -> list[Difference]:
    """Where the two carry different things, only the weapons that both have are compared."""
    offence_before, defences_before = _as_built(old)
    offence_after, defences_after = _as_built(new)
    changes = [
        *_changed_records(_attacks(offence_before), _attacks(offence_after)),
        *_changed_records(_mounts(defences_before), _mounts(defences_after)),
    ]
    if carry_alike:
        changes += changes_in(_shots(offence_before), _shots(offence_after), absent=0)
        changes += changes_in(_numbers(defences_before), _numbers(defences_after), absent=0)
        changes += changes_in(_protection(defences_before), _protection(defences_after))
    return changes


def _as_built(ship: CheckedShip) -> tuple[Offence, Defences | None]:
    state = ship.undamaged().state
    return ship.game.offence(state), ship.game.defences(state)


def _title(name: str, arcs: Arcs) -> str:
    return f"{name} ({describe(arcs)})"


def _by_title(records: Iterable[tuple[str, Facts]]) -> _Records:
    found: _Records = {}
    for title, facts in records:
        if facts not in found.setdefault(title, []):
            found[title].append(facts)
    return found


def _attacks(offence: Offence) -> _Records:
    return _by_title(
        (_title(attack.name, weapon.arcs), attack_facts(attack))
        for weapon in offence.weapons
        for attack in weapon.settings
    )


def _mounts(defences: Defences | None) -> _Records:
    mounts = defences.mounts if defences else ()
    return _by_title((_title(each.name, each.arcs), mount_facts(each)) for each in mounts)


def _changed_records(old: _Records, new: _Records) -> Iterator[Difference]:
    for title in (title for title in new if title in old):
        gone = [each for each in old[title] if each not in new[title]]
        added = [each for each in new[title] if each not in old[title]]
        for number, (before, after) in enumerate(zip(gone, added, strict=False), start=1):
            which = f"{title}, kind {number}" if len(gone) > 1 else title
            for key, was, now in changes_in(_given(before), _given(after)):
                yield Difference(f"{which}, {key}", was, now)


def _given(facts: Facts) -> Values:
    return {title: text for title, text in facts.items() if text}


def _shots(offence: Offence) -> Values:
    shots: Counter[str] = Counter()
    for weapon in offence.weapons:
        title = _title(weapon.settings[0].name, weapon.arcs)
        shots[f"{title}, shots in a turn"] += weapon.number
        if weapon.alone:
            shots[f"{title}, most in a turn, with nothing else firing"] = 1
        if weapon.supply:
            shots[f"{title}, most in a turn among all that share its supply"] = weapon.supply.most
    return shots


def _numbers(defences: Defences | None) -> Values:
    numbers: Counter[str] = Counter()
    for each in defences.mounts if defences else ():
        numbers[f"{_title(each.name, each.arcs)}, mounts for point defence"] += each.number
    return numbers


def _protection(defences: Defences | None) -> Values:
    return _given(protection_facts(defences)) if defences else {}
