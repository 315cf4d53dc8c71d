"""A weapon that a roster takes several times: is its strength that of each, or of them all?

The roster does not say. Its catalogue does, with a modifier that adds the strengths up.
"""

import re
from functools import cached_property

from shipsheet._formats.battlescribe.files import Catalogues, Folder
from shipsheet._formats.battlescribe.links import Links, Option
from shipsheet._formats.battlescribe.modifiers import adds_up
from shipsheet._formats.battlescribe.profiles import Profile
from shipsheet._formats.battlescribe.ships import Loadout
from shipsheet._formats.battlescribe.tree import Element
from shipsheet._reading.findings import note, warning

_CODE = "stacked-option"


class Stacking:
    """For the selections of one force."""

    def __init__(self, force: Element, folder: Folder) -> None:
        self._force, self._folder = force, folder

    def copies(self, weapon: Profile, option: Element, number: int, loadout: Loadout) -> int:
        """How many times to fit a weapon whose option is taken so many times."""
        if number < 2:
            return number
        if len(answers := self._catalogue_says(weapon, option)) == 1:
            return 1 if True in answers else number
        found = re.match(r"[0-9]{1,6}(?![0-9dD])", weapon.values["strength"].text)
        if not found or (strength := int(found[0])) < number:  # too little to be a total
            return number
        once = strength % number == 0
        readings = [f"{strength} in all", f"{number} × {strength} = {number * strength}"]
        taken, other = readings if once else readings[::-1]
        message = (
            f"{weapon.name} is taken {number} times, and its strength is read as {taken}, but may "
            f"be {other}; put the roster's catalogue in its folder to settle that"
        )
        loadout.findings.append((warning if once else note)(option.place, _CODE, message))
        loadout.special_rules.append(f"{weapon.name} (strength may be {other})")
        return 1 if once else number

    def _catalogue_says(self, weapon: Profile, option: Element) -> set[bool]:
        """Whether it adds up, for each entry that the option may be."""
        if not self._entries:
            return set()
        links, entries = self._entries
        id = option.get("entryId").rpartition("::")[2]
        meant = [each for each in entries if id and each.get("id") == id]
        meant = meant or [each for each in entries if each.name == option.name]
        return {
            adds_up(entry, detail, links)
            for entry in (Option(each, each) for each in meant)
            for detail in links.details(entry)
            if detail.name == weapon.name
        }

    @cached_property
    def _entries(self) -> tuple[Links, list[Element]] | None:
        force, find = self._force, self._folder.find
        catalogue = find(".cat", id=force.get("catalogueId"))
        if not (catalogue := catalogue or find(".cat", name=force.get("catalogueName"))):
            return None
        roots = Catalogues(catalogue, self._folder).roots
        entries = [each for root in roots for each in root.walk() if each.tag == "selectionEntry"]
        return Links(roots), entries
