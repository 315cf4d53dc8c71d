"""What their entries say of each other by id, in our shorter ways.

A link that is at fault is kept as it was typed, for the rules to report.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count

from shipsheet._formats.ftlibship.fittings import Fitting
from shipsheet._formats.ftlibship.table import LINKS
from shipsheet._reading.nodes import Pairs
from shipsheet._reading.words import fold


class _IdLinks:
    def __init__(self, fittings: list[Fitting]) -> None:
        self.holders: dict[tuple[str, str], list[Fitting]] = defaultdict(list)
        self.users: dict[tuple[str, str], list[Fitting]] = defaultdict(list)
        held = {name for _, name in LINKS.values()}
        for fitting in fittings:
            name = fitting.row.name
            if name in held and fitting.id:
                self.holders[name, fitting.id].append(fitting)
            elif name in LINKS and (id := fitting.entry.node.text(LINKS[name][0])):
                self.users[LINKS[name][1], id].append(fitting)
        self._typed = {fold(id) for link in self if not self.sound(link) for id in link[1:]}
        self._numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))

    def __iter__(self) -> Iterator[tuple[str, str]]:
        return iter(list(self.holders | self.users))

    def sound(self, link: tuple[str, str]) -> bool:
        one_each = "magazine" not in link[0].lower()
        crowded = one_each and len(self.users.get(link, ())) > 1
        return len(self.holders.get(link, ())) == 1 and not crowded

    def keep(self, link: tuple[str, str]) -> None:
        """Under a plain id: theirs are random, and may differ only in case."""
        id = link[1]
        if self.sound(link):
            word = self.holders[link][0].type.split("-")[-1]
            ids = (f"{word}-{number}" for number in self._numbers[word])
            id = next(each for each in ids if each not in self._typed)
        for holder in self.holders.get(link, ()):
            holder.set("id", id, "id")
        for user in self.users.get(link, ()):
            key = LINKS[user.row.name][0]
            user.set(key, id, key)


def linked(fittings: list[Fitting]) -> list[Fitting]:
    """Without the magazines that have gone into their only launchers."""
    links = _IdLinks(fittings)
    types = Counter(fitting.type for fitting in fittings)
    faulty = {link[0] for link in links if not links.sound(link)}
    # Where all hangars are alike, it does not matter which group has which.
    matter = faulty | ({"hangar"} if types["fighter-rack"] else set())
    merged = set()
    for link in links:
        users = links.users.get(link, [])
        if not links.sound(link):
            links.keep(link)
        elif len(users) == 1 and "magazine" in users[0].entry:
            magazine = links.holders[link][0]
            users[0].keys |= magazine.keys
            merged.add(magazine)
        elif len(users) > 1 or (users and (link[0] in matter or _has_ftl_boats(users[0]))):
            links.keep(link)
    return [fitting for fitting in fittings if fitting not in merged]


def _has_ftl_boats(fitting: Fitting) -> bool:
    """They may not use a rack, and that must come to light."""
    return isinstance(fitting.keys.get("boats"), Pairs) and "ftl" in fitting.keys
