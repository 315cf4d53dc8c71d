"""Whose a ship is. A catalogue is one faction's, but may hold another's ships beside its own."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from shipsheet._reading.findings import Finding, Place, warning
from shipsheet._reading.words import quoted
from shipsheet._rules.gothic.factions import GothicFaction
from shipsheet._rules.gothic.game import Gothic
from shipsheet._rules.gothic.spelling import Phrase, mentions, without, words_of
from shipsheet._rules.library import Library


class FactionSigns(NamedTuple):
    """The catalogue's words for one ship. A player's own names are no sign."""

    names: Sequence[str]  # its class and its categories
    homes: Sequence[Sequence[str]]  # for each place where it is offered, the names above it
    aboard: Sequence[str]  # its rules, options, weapons and craft
    hidden: Sequence[str]  # rules that it has only in some fleets


def _phrases(*texts: str) -> list[Phrase]:
    return [tuple(text.split()) for text in texts]


class Guests(NamedTuple):
    """A faction whose ships stand in its host's catalogue, and the words that only they have."""

    faction: str
    host: str
    classes: Sequence[Phrase] = ()
    craft: Sequence[Phrase] = ()
    shared: Sequence[Phrase] = ()  # classes and weapons that the catalogues give to the host too


_GUESTS = (
    Guests(
        "space-marines",
        host="imperial",
        classes=_phrases(
            *("strike cruiser*", "battle barge*", "battlebarge*", "fortress monastery"),
            *("gladius", "nova frigate*", "nova class", "hunter destroyer*", "hunter class"),
        ),
        craft=_phrases("thunderhawk*"),
        shared=_phrases("rapid strike", "bombardment cannon*"),
    ),
    Guests("dark-eldar", host="eldar"),
)
_SAYS_NO_MORE = _phrases("crew*", "vessel*", "ship*", "rule*", "special", "adeptus")


def faction_of(catalogue: str, signs: FactionSigns, place: Place) -> tuple[str, list[Finding]]:
    """The name of the ship's faction, and a warning if it may be another's."""
    game = Library().named("gothic")
    assert isinstance(game, Gothic)
    own = game.faction_called(catalogue)
    for guests in _GUESTS:
        faction, host = game.factions[guests.faction], game.factions[guests.host]
        if own is None:  # it may be the host under another name, or a fleet with like classes
            guests = guests._replace(classes=(), shared=guests.classes)
        elif own is not host:
            continue
        if _is_surely_one(guests, signs, faction, host):
            return faction.name, []
        above = (name for home in signs.homes for name in home)
        texts = [*signs.names, *signs.aboard, *signs.hidden, *above]
        if sign := _first_with(texts, [*guests.shared, *guests.craft, *faction.words]):
            why = "" if sign == signs.names[0] else f", going by {quoted(sign)}"
            message = (
                f"{signs.names[0]} may be a ship of the {faction.name}{why}, but is read as "
                f"{quoted(catalogue)}; if it is theirs, import it and change its faction, which "
                "sets its boarding modifier"
            )
            return catalogue, [warning(place, "which-faction", message)]
    return catalogue, []


def _is_surely_one(
    guests: Guests, signs: FactionSigns, faction: GothicFaction, host: GothicFaction
) -> bool:
    def names_only_them(text: str) -> bool:
        """As a rule called `Space Marine Crew` does, and one called `Space Marine Allies` not."""
        return mentions(text, faction.words) and not without(
            words_of(text), [*faction.words, *_SAYS_NO_MORE]
        )

    def is_theirs(home: Sequence[str]) -> bool:
        named = (name for name in home if mentions(name, faction.words))
        return any(not _names_host_too(name, faction, host) for name in named)

    return (
        bool(_first_with(signs.names, [*faction.words, *guests.classes]))
        or bool(_first_with(signs.aboard, guests.craft))
        or any(map(names_only_them, signs.aboard))
        or (bool(signs.homes) and all(map(is_theirs, signs.homes)))
    )


def _names_host_too(text: str, faction: GothicFaction, host: GothicFaction) -> bool:
    return mentions(" ".join(without(words_of(text), faction.words)), host.words)


def _first_with(texts: Iterable[str], phrases: Sequence[Phrase]) -> str:
    return next((text for text in texts if mentions(text, phrases)), "")
