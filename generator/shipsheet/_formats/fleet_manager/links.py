"""What systems say of each other by uid: the launchers of a magazine, and a turret's weapons."""

from collections.abc import Iterable

from shipsheet._formats.fleet_manager.forms import NO_RULES
from shipsheet._formats.fleet_manager.systems import System, Systems, named_by
from shipsheet._reading.field_types import Report, refuse


def link_magazines(systems: Systems, report: Report) -> None:
    magazines = (each for each in systems.values() if each.row.feeds)
    for number, magazine in enumerate(magazines, start=1):
        magazine.set("id", f"magazine-{number}")
        for launcher in _fed_by(magazine, systems, report):
            if launcher.type != magazine.row.feeds:
                message = f"this magazine cannot feed a {launcher.item}; correct its feeds"
                refuse(report, magazine.entry.place("feeds"), "bad-value", message)
            if "magazine" in launcher.keys:
                message = "a launcher draws on one magazine here; make its two magazines into one"
                refuse(report, magazine.place, NO_RULES, message)
            launcher.keys["magazine"] = magazine.keys["id"]


def _fed_by(magazine: System, systems: Systems, report: Report) -> Iterable[System]:
    if magazine.row.names_them:
        return dict.fromkeys(named_by(uid, systems, report) for uid in magazine.entry["feeds"])
    return [each for each in systems.values() if each.type == magazine.row.feeds]


def outside_turrets(systems: Systems, report: Report) -> list[System]:
    """The others become the `weapons` of their turrets, whose arcs they take."""
    mounted: set[System] = set()
    for turret in (each for each in systems.values() if each.row.mounts):
        weapons = []
        for uid in turret.entry["mounts"]:
            weapon = named_by(uid, systems, report)
            if weapon in mounted or weapon.row.mounts or not weapon.row.arcs:
                message = f"a turret holds weapons that no other has, and not this {weapon.item}"
                refuse(report, uid.place, "bad-value", f"{message}; take it out of mounts")
            mounted.add(weapon)
            weapon.keys.pop("arcs", None)
            weapons.append(weapon.line())
        turret.set("weapons", weapons, "mounts")
    return [each for each in systems.values() if each not in mounted]
