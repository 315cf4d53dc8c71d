"""Which ship of the last game a word under `lost` or `changes` means.

The word was written once, and the earlier files may have changed since: a ship has been named, its
design renamed, or the fleet made a side with other numbers. A word that a ship has now means that
ship. Wherever it could mean another, or had to be traced, a finding says so.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from shipsheet._fleets.former_names import FormerNames, series_of
from shipsheet._fleets.muster import Member, Muster
from shipsheet._reading.findings import Finding, InputError, error, note, warning
from shipsheet._reading.nodes import Node, Scalar, shown
from shipsheet._reading.words import closest, fold, quoted
from shipsheet._wording import listed

_POSITION = r"(?P<position>[1-9][0-9]{0,6})(?:st|nd|rd|th)"
_POSITION_ALONE = re.compile(_POSITION, re.IGNORECASE)
_NAME_AND_POSITION = re.compile(rf"(?P<name>.*)\({_POSITION}\)", re.IGNORECASE)
_MOST_CHOICES = 12


class RollCall:
    """Finds ships as they were at the end of the last game. `words` are all that a game uses."""

    def __init__(
        self, muster: Muster, words: Sequence[Node], report: Callable[[Finding], None]
    ) -> None:
        self._members, self._in_service = muster.members, muster.in_service
        self._report = report
        self._in_a_scenario = muster.numbering.step > 1
        self._by_title: dict[str, list[Member]] = defaultdict(list)
        self._by_old_title: dict[str, list[Member]] = defaultdict(list)  # the lost ships' too
        for member in muster.members:
            titles = self._by_old_title if member.lost_at else self._by_title
            titles[fold(member.title)].append(member)
            for title in member.former_titles - {fold(member.title)}:
                self._by_old_title[title].append(member)
        self._by_number = {str(each.number): each for each in muster.in_service}
        self._by_lone_number = {str(each.lone_number): each for each in muster.in_service}

        texts = {fold(_text_of(word)) for word in words}
        unnamed = texts - self._by_title.keys() - self._by_old_title.keys()
        numbers = {text for text in unnamed if text.isdecimal()}
        self._job_numbers_fit = numbers <= self._by_number.keys()
        self._lone_numbers_fit = numbers <= self._by_lone_number.keys()
        self._former = FormerNames(muster.members, in_use=texts - unnamed)
        # With a name that no ship of a series has now, the file is older than that series' names.
        self._outdated_series = {series_of(text) for text in unnamed if self._former.shifted(text)}

    def find(self, word: Node) -> Member:
        """Raises `InputError` unless one ship that is still in the fleet is meant."""
        text = _text_of(word)
        if fold(text) in self._by_title:
            return self._called(word, fold(text))
        if found := _POSITION_ALONE.fullmatch(text):
            return self._one_of(word, self._at(int(found["position"])))
        if found := _NAME_AND_POSITION.fullmatch(text):
            return self._called_or_at(word, fold(found["name"]), int(found["position"]))
        if text.isdecimal():
            return self._numbered(word, text)
        if fold(text) in self._by_old_title:
            return self._one_of(word, self._by_old_title[fold(text)])
        return self._traced(word, self._former.once_called(fold(text)))

    def _called(self, word: Node, title: str) -> Member:
        ship = self._one_of(word, self._by_title[title])
        shifted = self._former.shifted(title) if ship.automatic_name == title else []
        if series_of(title) in self._outdated_series and len(shifted) == 1 and ship not in shifted:
            return self._traced(word, shifted)
        others = dict.fromkeys([*shifted, *self._by_old_title.get(title, ())])
        if rivals := [each for each in others if each is not ship and not each.lost_at]:
            former = listed(each.title for each in rivals)
            why = f"has that name now, though {former} may have had it before"
            self._warn(word, why, [ship, *rivals])
        return ship

    def _at(self, position: int) -> list[Member]:
        return [self._members[position - 1]] if position <= len(self._members) else []

    def _called_or_at(self, word: Node, title: str, position: int) -> Member:
        """The name holds if lines have moved, and the position if the ship has been renamed."""
        placed = self._at(position)
        bearers = [*self._by_title.get(title, ()), *self._by_old_title.get(title, ())]
        if any(each in bearers for each in placed):
            return self._one_of(word, placed)
        # An automatic name, or a design's, passes to a sister when its ship is named.
        kinds = {series_of(title), title.removesuffix("-class")} - {""}
        is_own_name = any(
            each.automatic_name != title and kinds.isdisjoint(each.kinds) for each in bearers
        )
        is_sister = any(kinds & {each.series, *each.kinds} for each in placed)
        if is_own_name or (bearers and not is_sister):
            return self._one_of(word, bearers)
        ship = self._one_of(word, placed)
        if is_sister:
            message = f"{shown(word)} is now called {quoted(ship.title)}"
            self._report(note(word.place, "renamed-ship", message))
        else:  # she may have been renamed, or taken out of an earlier game
            self._warn(word, f"has that position, though she is {quoted(ship.title)}", [ship])
        return ship

    def _numbered(self, word: Node, number: str) -> Member:
        """A game's numbers are all those of this job, or all those of the fleet by itself."""
        here, alone = self._by_number.get(number), self._by_lone_number.get(number)
        if alone and self._lone_numbers_fit and not self._job_numbers_fit:
            if self._in_a_scenario and alone is not here:
                why = f"has it in the fleet by itself, though it is {alone.number} in this scenario"
                self._warn(word, why, [alone])
            return alone
        if here is None:
            lost = [each for each in self._members if str(each.number) == number]
            return self._one_of(word, lost)
        if alone and alone is not here and self._lone_numbers_fit:
            why = f"has it here, though {alone.title} has it in the fleet by itself"
            self._warn(word, why, [here, alone])
        return here

    def _traced(self, word: Node, ships: Sequence[Member]) -> Member:
        ship = self._one_of(word, ships)
        self._warn(word, f"is now called {quoted(ship.title)}", [ship])
        return ship

    def _warn(self, word: Node, why: str, ships: Sequence[Member]) -> None:
        """The first of the ships is the one that is taken."""
        message = (
            f"{shown(word)} is taken for the ship that {why}; to be sure, write {_choices(ships)}"
        )
        self._report(warning(word.place, "unsure-ship", message))

    def _one_of(self, word: Node, ships: Sequence[Member]) -> Member:
        left = [each for each in ships if not each.lost_at]
        if len(left) == 1:
            return left[0]
        if left:
            message = f"{shown(word)} could be any of {len(left)} ships; write {_choices(left)}"
        elif ships and (lost_at := ships[-1].lost_at):
            message = (
                f"{shown(word)} was lost in an earlier game, at {lost_at.file}:{lost_at.line}; "
                f"for another ship, write {_choices(self._in_service)}"
            )
        else:
            meant = closest(_text_of(word), (each.title for each in self._in_service))
            advice = f"did you mean {meant!r}?" if meant else f"write {_choices(self._in_service)}"
            if not meant:
                advice += ". A reinforcement's damage goes on its own line, under ships"
            message = f"the last game's fleet has no ship {shown(word)}; {advice}"
        raise InputError(error(word.place, "not-in-base", message))


def _text_of(word: Node) -> str:
    return word.text.strip() if isinstance(word, Scalar) else ""


def _choices(ships: Sequence[Member]) -> str:
    words = [
        f"{each.known_as} for {each.title}" if each.given_number else repr(each.known_as)
        for each in ships[:_MOST_CHOICES]
    ]
    if len(ships) > _MOST_CHOICES:
        words.append(f"the like for one of {len(ships) - _MOST_CHOICES} more")
    return listed(words) or "none, since no ship is left"
