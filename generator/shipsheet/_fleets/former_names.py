"""The ships that could have had a name which the earlier files no longer give. All is folded."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from shipsheet._fleets.muster import Member
from shipsheet._reading.words import fold

_AUTOMATIC = re.compile(r"(?P<series>.+)-(?P<copy>[1-9][0-9]{0,6})")


def series_of(title: str) -> str:
    """`corvette`, of `corvette-2`. A title that does not end in a number has none."""
    found = _AUTOMATIC.fullmatch(title)
    return found["series"] if found else ""


class FormerNames:
    def __init__(self, members: Sequence[Member], in_use: Collection[str]) -> None:
        """`in_use` has the titles that the same file uses, and that need no tracing."""
        self._by_kind: dict[str, list[Member]] = defaultdict(list)
        self._by_series: dict[str, list[Member]] = defaultdict(list)
        for member in members:
            for kind in {member.series, *member.kinds} - {""}:
                self._by_kind[kind].append(member)
            if member.series:
                self._by_series[member.series].append(member)
        self._on_shared_lines = {
            kind: [ship for ship in ships if ship.series] for kind, ships in self._by_kind.items()
        }
        self._series_in_use = {series_of(title) for title in in_use}
        self._series_in_titles = {series_of(fold(member.title)) for member in members}

    def shifted(self, title: str) -> list[Member]:
        """Those that would have this automatic name if none of their design had been named.

        A named ship on a line of its own may or may not have been split from her sisters' line.
        """
        if not (found := _AUTOMATIC.fullmatch(title)):
            return []
        ways = (self._on_shared_lines, self._by_kind)
        return _copy_in_each((way.get(found["series"], []) for way in ways), int(found["copy"]))

    def once_called(self, title: str) -> list[Member]:
        """For a title that no ship has now, or had in an earlier game."""
        if namesakes := self._by_kind.get(title.removesuffix("-class")):
            return namesakes
        found = _AUTOMATIC.fullmatch(title)
        if not found or found["series"] in self._by_kind:
            return self.shifted(title)
        return _copy_in_each(self._renamed_from(found["series"]), int(found["copy"]))

    def _renamed_from(self, old: str) -> list[list[Member]]:
        """The series whose design may have had that name; best of all, one that holds it."""
        if old in self._series_in_titles:  # its ships were named so by hand
            return []
        unused = {
            series: ships
            for series, ships in self._by_series.items()
            if series not in self._series_in_use
        }
        alike = [ships for series, ships in unused.items() if f"-{old}-" in f"-{series}-"]
        return alike or list(unused.values())


def _copy_in_each(groups: Iterable[Sequence[Member]], copy: int) -> list[Member]:
    return list(dict.fromkeys(ships[copy - 1] for ships in groups if copy <= len(ships)))
