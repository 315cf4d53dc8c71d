"""A fleet that is last game's, with some changes."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from shipsheet._fleets.designs import Designs
from shipsheet._fleets.model import Draft
from shipsheet._fleets.picking import title_of
from shipsheet._fleets.variants import overlaid
from shipsheet._reading.findings import InputError, error
from shipsheet._reading.forms import ParsedRecord
from shipsheet._reading.nodes import Node, Pairs, Scalar, as_pairs, shown
from shipsheet._reading.words import fold, suggestion
from shipsheet._rules.ship import DamageStep
from shipsheet._wording import listed


def ship_called(word: Node, ships: Sequence[Draft]) -> int:
    """Its place in the list, by its name or else its number."""
    text = word.text.strip() if isinstance(word, Scalar) else ""
    named = [at for at, each in enumerate(ships) if fold(title_of(each.node)) == fold(text)]
    found = named or [at for at, each in enumerate(ships) if str(each.line.number) == text]
    if len(found) == 1:
        return found[0]
    if found:
        numbers = listed(ships[at].line.number for at in found)
        message = f"several ships are called {shown(word)}; give the number of one: {numbers}"
    else:
        advice = suggestion(text, dict.fromkeys(title_of(each.node) for each in ships))
        message = f"the last game's fleet has no ship {shown(word)}; {advice}"
    raise InputError(error(word.place, "not-in-base", message))


def changed_ship(ship: Draft, change: ParsedRecord, folder: Path, designs: Designs) -> Draft:
    """Damage comes first, then repairs and reloads, and then the refit."""
    steps = [
        DamageStep(key, change[key]) for key in ("damage", "repairs", "reloads") if change[key]
    ]
    if (refit := change["refit"]) is not None:
        if not isinstance(refit, Pairs):
            message = (
                f"a refit has the keys of a variant, such as add and remove, not {shown(refit)}"
            )
            raise InputError(error(refit.place, "bad-value", message))
        steps.append(DamageStep("refit", ship.node))
        based = overlaid(refit, as_pairs({"based_on": change.node.get("ship")}, refit.place))
        names = as_pairs({"name": ship.node.text("name")}, refit.place)
        ship = designs.varied(
            ship, Draft(overlaid(names, based) if ship.node.text("name") else based, folder)
        )
    own = {key: node for key in ("name", "notes") if (node := change.node.get(key)) is not None}
    squadron = ship.line.squadron if change["squadron"] is None else change["squadron"]
    return ship._replace(
        node=overlaid(ship.node, as_pairs(own, ship.node.place)) if own else ship.node,
        history=(*ship.history, *steps),
        line=ship.line._replace(squadron=squadron, arrives=change["arrives"] or 0),
    )


def with_numbers(ships: Sequence[Draft], first: int, step: int) -> list[Draft]:
    """Ships with no number of their own take the free ones, from `first` on."""
    taken: set[int] = set()
    for ship in (each for each in ships if each.line.number):
        if ship.line.number in taken:
            message = f"another ship of this fleet has the number {ship.line.number}; change one"
            raise InputError(error(ship.listed_at or ship.node.place, "bad-value", message))
        taken.add(ship.line.number)
    free = (number for number in count(first, step) if number not in taken)
    return [
        each._replace(line=each.line._replace(number=each.line.number or next(free)))
        for each in ships
    ]
