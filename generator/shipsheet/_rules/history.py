"""From what fleet files say of a ship, game by game, to the damage that it has now."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from shipsheet._reading.findings import Finding
from shipsheet._reading.nodes import Node, Pairs
from shipsheet._rules.damage import NO_DAMAGE, Damage
from shipsheet._rules.game import Game
from shipsheet._rules.inventory import Inventory, LossKind
from shipsheet._rules.key_aliases import with_usual_keys
from shipsheet._rules.refits import RefitStage, after_refit
from shipsheet._rules.repairs import mended, with_more
from shipsheet._rules.upgrades import upgraded_damage

_MENDED_BY: dict[str, tuple[LossKind, ...]] = {
    "repairs": ("hull", "system"),
    "reloads": ("ammunition",),
}


class Alteration(NamedTuple):
    """One stage in making a design from another."""

    design: Pairs  # as it is after this stage
    is_change: bool = False  # it is an entry of `change`


class DamageStep(NamedTuple):
    """One entry in a ship's history."""

    what: str  # damage, repairs, reloads or refit
    node: Node  # for a refit, the design as it was before
    alterations: tuple[Alteration, ...] = ()  # of a refit


def damage_after(
    history: Sequence[DamageStep], game: Game[Any], present: Inventory
) -> tuple[Damage, list[Finding]]:
    """With the notes on its latest damage. Raises `InputError` if a step cannot be taken.

    `present` is the inventory of the ship's design, after all its refits.
    """
    inventory = inventory_before(history, game, present)
    damage, notes, refits = NO_DAMAGE, list[Finding](), 0
    for what, node, alterations in history:
        # Rounds that went with their magazine do not come back when it is repaired.
        damage = damage.with_consequences(inventory, lasting=True)
        if what == "refit":
            stages = [RefitStage(_inventory_of(a.design, game), a.is_change) for a in alterations]
            refits += 1
            damage = after_refit(damage, inventory, stages, refits)
            inventory = stages[-1].inventory
            continue
        node = upgraded_damage(node, inventory, game.rules.family)
        if what == "damage":
            damage, notes = with_more(damage, node, inventory, game.other_ids())
        else:
            damage = mended(damage, node, inventory, game.other_ids(), _MENDED_BY[what])
    return damage, notes


def inventory_before(
    history: Sequence[DamageStep], game: Game[Any], present: Inventory
) -> Inventory:
    """That of the ship as it was before these steps, which are its latest."""
    first = next((step.node for step in history if step.what == "refit"), None)
    return _inventory_of(first, game) if isinstance(first, Pairs) else present


def _inventory_of(design: Pairs, game: Game[Any]) -> Inventory:
    entry = game.ship_form.read(with_usual_keys(design, game.rules, []), "a ship", [])
    return game.inventory(game.design(entry))
