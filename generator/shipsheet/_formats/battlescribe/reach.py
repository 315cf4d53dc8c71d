"""What a modifier changes. New Recruit lets an entry's modifier reach other entries and profiles.

Its `affects` is words with dots between them, such as `self.entries.recursive.profiles.Armament`,
and they count from the entry that its `scope` names.
"""

import re
from typing import NamedTuple

from shipsheet._formats.battlescribe.tree import Element, tidy
from shipsheet._reading.words import fold

_AFFECTS = re.compile(
    r"(?P<self>self\.)?(?P<entries>entries\.)?(forces\.)?(?P<recursive>recursive\.)?"
    r"((?P<only>.+?)\.)??((?P<part>profiles|rules)\.((?P<type>.+)\.)?)?"
)


class Reach(NamedTuple):
    own: bool  # the entry that the scope names
    children: bool  # the entries under that one
    deep: bool  # and all those under them
    only: str  # an id, a category or a type that such an entry must have
    part: str  # of each such entry: `profiles`, `rules`, or nothing for the entry itself
    profile_type: str  # folded; nothing for all types

    def gets_to(self, depth: int) -> bool:
        """Whether it reaches an entry that is so many levels under its scope."""
        if depth == 0:
            return self.own
        return self.children and (self.deep or depth == 1)


def reaches_out(modifier: Element) -> bool:
    """Whether it changes anything but the entry or the profile that it stands on."""
    return any(modifier.get(name) not in ("", "self") for name in ("affects", "scope"))


def reach_of(modifier: Element) -> Reach | None:
    """None where its `affects` has another form."""
    found = _AFFECTS.fullmatch(f"{tidy(modifier.get('affects')) or 'self'}.")
    if not found:
        return None
    return Reach(
        own=bool(found["self"]) or not found["entries"],
        children=bool(found["entries"]),
        deep=bool(found["recursive"]),
        only=found["only"] or "any",
        part=found["part"] or "",
        profile_type=fold(found["type"] or ""),
    )
