"""The real catalogues against their own XML, which is read here with none of our code."""

from collections import Counter
from xml.etree import ElementTree

import pytest

from support.gothic import weapon_names
from support.ships import OUTSIDE, ships_in

pytestmark = pytest.mark.outside
DATA = OUTSIDE / "battlescribe"
SHIPS = {"Imperium": 38, "Eldar": 17, "Orks": 16, "Tau": 21, "Tyranid": 5}


def name_of(element):
    return " ".join(element.get("name").split())


def own_profiles(entry, kind, by_id):
    links = entry.findall("{*}infoLinks/{*}infoLink")
    profiles = [
        *entry.findall("{*}profiles/{*}profile"),
        *(by_id[x.get("targetId")] for x in links),
    ]
    return [name_of(each) for each in profiles if each.get("typeName") == kind]


def under(entry, by_id):
    for wrapper in ("selectionEntries", "selectionEntryGroups", "entryLinks"):
        for child in entry.findall(f"{{*}}{wrapper}/*"):
            for part in filter(lambda e: e is not None, [child, by_id.get(child.get("targetId"))]):
                yield part
                yield from under(part, by_id)


@pytest.mark.parametrize("name", SHIPS)
def test_each_entry_with_a_unit_profile_is_one_ship_with_each_weapon_once(name):
    path = DATA / f"{name}.cat"
    roots = [ElementTree.parse(each).getroot() for each in (DATA / "Battlefleet_Gothic.gst", path)]
    by_id = {each.get("id"): each for root in roots for each in root.iter() if each.get("id")}
    reached = dict.fromkeys(under(roots[1], by_id))
    entries = [each for each in reached if own_profiles(each, "Unit", by_id)]
    owners = {"Core Module": "Tau Orbital"}  # the one profile here that is on an option

    read = ships_in(path)
    ships = {ship.title: ship for ship in read}

    assert sorted(ships) == sorted(owners.get(name_of(e), name_of(e)) for e in entries)
    assert len(read) == SHIPS[name]
    for entry in (each for each in entries if name_of(each) in ships):
        fitted = Counter(weapon_names(ships[name_of(entry)]))
        own = Counter(own_profiles(entry, "Armament", by_id))
        options = (each for each in under(entry, by_id) if not own_profiles(each, "Unit", by_id))
        offered = Counter(w for each in options for w in own_profiles(each, "Armament", by_id))
        assert own <= fitted <= own + offered, name_of(entry)
