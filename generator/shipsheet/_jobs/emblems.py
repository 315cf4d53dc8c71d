"""The emblem that a ship wears, and those of factions and sides that name none."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from shipsheet._art import Emblem
from shipsheet._looks import emblem_names
from shipsheet._reading.words import fold
from shipsheet._rules.game import Game
from shipsheet._rules.ship import CheckedShip


def ship_emblem(ship: CheckedShip) -> Emblem:
    if emblem := _settled_emblem(ship) or ship.line.battle_emblem:
        return emblem
    if word := _faction_word(ship):
        return _spare_emblems([word], _in_rules(ship.game))[word]
    return ship.game.rules.emblem


def with_battle_emblems(sides: Sequence[Sequence[CheckedShip]]) -> list[tuple[CheckedShip, ...]]:
    """Ships that neither a file nor the rules give an emblem get one that no other side has.

    They share it with their faction, or with their side if they have none. The first side keeps
    its rule set's, unless another wears it.
    """
    ships = [ship for side in sides for ship in side]
    worn = {_settled_emblem(ship) for ship in ships}

    def claimant(ship: CheckedShip, side: int) -> str:
        if _settled_emblem(ship):
            return ""
        keeps_usual = side == 0 and (len(sides) == 1 or ship.game.rules.emblem not in worn)
        return _faction_word(ship) or ("" if keeps_usual else f"side {side}")

    claims = [[(ship, claimant(ship, at)) for ship in side] for at, side in enumerate(sides)]
    in_rules = (emblem for game in {ship.game for ship in ships} for emblem in _in_rules(game))
    claimants = (name for side in claims for _, name in side if name)
    spare = _spare_emblems(claimants, {*worn, *in_rules})
    return [
        tuple(
            ship._replace(line=ship.line._replace(battle_emblem=spare.get(name, "")))
            for ship, name in side
        )
        for side in claims
    ]


def _settled_emblem(ship: CheckedShip) -> Emblem:
    """Its own, its fleet's or its faction's, which is the same in any company."""
    own: Emblem | None = ship.entry["emblem"] or ship.line.emblem
    if own or not (faction := ship.faction):
        return own or ""
    id = next(id for id, each in ship.game.factions.items() if each is faction)
    return _faction_emblems(ship.game)[id]


def _faction_word(ship: CheckedShip) -> str:
    return fold(ship.entry["faction"] or "")


def _in_rules(game: Game[Any]) -> set[Emblem]:
    return {game.rules.emblem, *_faction_emblems(game).values()}


@lru_cache(maxsize=16)
def _faction_emblems(game: Game[Any]) -> dict[str, Emblem]:
    named = {id: faction.emblem for id, faction in game.factions.items() if faction.emblem}
    others = (id for id in game.factions if id not in named)
    return {**named, **_spare_emblems(others, {game.rules.emblem, *named.values()})}


def _spare_emblems(claimants: Iterable[str], taken: set[Emblem]) -> dict[str, str]:
    """Each in turn takes its favourite of the emblems that are least used.

    A favourite follows from the two names alone, so a newcomer seldom changes anyone else's.
    """
    uses, chosen = Counter(taken), {}
    for claimant in dict.fromkeys(claimants):
        ranks = ((uses[name], _rank(claimant, name), name) for name in emblem_names())
        *_, emblem = min(ranks)
        chosen[claimant] = emblem
        uses[emblem] += 1
    return chosen


def _rank(claimant: str, emblem: str) -> bytes:
    return hashlib.sha256(f"{claimant}/{emblem}".encode(errors="replace")).digest()
