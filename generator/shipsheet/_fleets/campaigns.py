"""A fleet that is last game's, with some changes."""

import re
from collections.abc import Iterator
from pathlib import Path

from shipsheet._fleets.designs import Designs
from shipsheet._fleets.keys import NextFleetKeys, ShipChange
from shipsheet._fleets.model import Draft, Reporter
from shipsheet._fleets.muster import Member, Muster
from shipsheet._fleets.roll_call import RollCall
from shipsheet._fleets.variants import overlaid
from shipsheet._reading.findings import Finding, InputError, Place, error, warning
from shipsheet._reading.nodes import Node, Pairs, as_pairs, shown
from shipsheet._reading.words import fold
from shipsheet._rules.fleet import Fleet, FleetKeys
from shipsheet._rules.history import DamageStep

_HANDED_ON = ("points_limit", "colour", "style", "emblem", "description", "extras")


def following(earlier: FleetKeys, keys: NextFleetKeys) -> FleetKeys:
    """This game's keys, with the last game's in place of those that it leaves out."""
    kept = {key: getattr(earlier, key) for key in _HANDED_ON if not keys.parsed.given(key)}
    return keys.with_values(name=keys.name or earlier.name, **kept)


def counted_on(name: str) -> str:
    """`Dust, game 2` becomes `Dust, game 3`. A name that counts no games stays."""
    return re.sub(r"(?<=, game )\d{1,6}$", lambda number: str(int(number[0]) + 1), name)


def as_typed(fleet: Fleet, key: str) -> Node | None:
    """The value that is in force, in the file of whichever game gave it."""
    games = fleet.games if key in _HANDED_ON else fleet.games[-1:]
    return next((game.node(key) for game in reversed(games) if game.parsed.given(key)), None)


def carry_over(
    muster: Muster, game: NextFleetKeys, folder: Path, designs: Designs, job: Reporter
) -> None:
    """Takes the fleet from the end of the last game to this one, but for its reinforcements."""
    changes = [
        (word, each) for each in game.changes if each.is_whole and (word := each.node("ship"))
    ]
    roll_call = RollCall(muster, [*game.lost, *(word for word, _ in changes)], job.report)
    # All are found before any is changed, since every word is the last game's.
    lost: list[tuple[Member, Place]] = []
    changed: list[tuple[Member, ShipChange]] = []
    for word in game.lost:
        with job.going_on():
            lost.append((roll_call.find(word), word.place))
    for word, change in changes:
        with job.going_on():
            changed.append((roll_call.find(word), change))

    for member in muster.in_service:
        line = member.draft.line._replace(arrives=0)
        member.draft = member.draft._replace(line=line, changed_at=None)
    for member, change in changed:
        with job.going_on():
            member.former_titles.add(fold(member.title))
            job.report(*_doubts_on(change))
            member.draft = _changed(member.draft, change, folder, designs)
    for member, place in lost:
        member.lost_at = place
    muster.strike_off_the_lost()


def _doubts_on(change: ShipChange) -> Iterator[Finding]:
    if isinstance(change.refit, Pairs) and (base := change.refit.get("based_on")):
        message = (
            "a refit starts from the ship as it is, so based_on does nothing here; for another "
            "design, list this ship under lost and the new one under ships"
        )
        yield warning(base.place, "no-effect", message)


def _changed(ship: Draft, change: ShipChange, folder: Path, designs: Designs) -> Draft:
    """Damage comes first, then repairs and reloads, and then the refit."""
    given = {"damage": change.damage, "repairs": change.repairs, "reloads": change.reloads}
    steps = [DamageStep(what, node) for what, node in given.items() if node]
    if change.refit is not None:
        refit = Draft(_as_variant(change.refit, change, ship.node), folder)
        ship, step = designs.refitted(ship, refit)
        steps.append(step)
    own = {key: node for key in ("name", "notes") if (node := change.node(key)) is not None}
    squadron = ship.line.squadron if change.squadron is None else change.squadron
    player = ship.line.player if change.player is None else change.player
    return ship._replace(
        node=overlaid(ship.node, as_pairs(own, ship.node.place)) if own else ship.node,
        history=(*ship.history, *steps),
        line=ship.line._replace(squadron=squadron, player=player, arrives=change.arrives or 0),
        changed_at=ship.changed_at or change.place(),
    )


def _as_variant(refit: Node, change: ShipChange, ship: Pairs) -> Pairs:
    """The refit as a variant of the ship, which keeps its name even in a new class."""
    if not isinstance(refit, Pairs):
        message = f"a refit has the keys of a variant, such as add and remove, not {shown(refit)}"
        raise InputError(error(refit.place, "bad-value", message))
    variant = overlaid(refit, as_pairs({"based_on": change.node("ship")}, refit.place))
    name = ship.text("name")
    return overlaid(as_pairs({"name": name}, refit.place), variant) if name else variant
