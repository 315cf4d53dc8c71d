"""Damage that is marked by clicking a ship's sheet, as edits of its fleet's text."""

from collections.abc import Sequence

from shipsheet._designer.editing import spelt_out, target_of, without_key
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.open_document import OpenDocument
from shipsheet._documents.sheets.tap_areas import TapArea, tap_areas
from shipsheet._drawing.shapes import Page
from shipsheet._fleets.model import Draft
from shipsheet._reading import yaml_edits
from shipsheet._reading.nodes import Pairs, as_pairs, items_of
from shipsheet._reading.yaml_edits import Steps, node_at, root_of
from shipsheet._rules.damage import from_the_first
from shipsheet._rules.history import damage_after
from shipsheet._rules.inventory import DamageGroup
from shipsheet._rules.ship import CheckedShip

_NAMING_KEYS = ("count", "name", "names", "series")


def markable_ships(opened: OpenDocument) -> list[CheckedShip]:
    """Those that the file lists, or carries over from the last game. The job must be read."""
    here = {draft.number for draft in opened.job.drafts if opened.line_of(draft)}
    follows = opened.spec.kind == "fleet"
    return [ship for ship in opened.job.ships if follows or ship.number in here]


def markable_areas(ship: CheckedShip, sheet: Page) -> list[TapArea]:
    """Only what a fleet's damage can hold. A frame comes before the things that lie in it."""
    systems = _by_identity(ship)
    areas = (each for each in tap_areas(sheet.shapes) if each.key in systems)
    return sorted(areas, key=lambda area: not area.is_frame)


def _by_identity(ship: CheckedShip) -> dict[str, DamageGroup]:
    return {ship.damage.identity(group.slot): group for group in ship.state.inventory}


def with_mark(text: str, opened: OpenDocument, mark: Steps) -> str:
    """`mark` is a ship's number, an identity such as `hull:2`, and the box clicked there."""
    opened.job.read_ships()
    ships = {ship.number: ship for ship in markable_ships(opened)}
    match mark:
        case (int(number), str(identity), int(box)) if number in ships and box >= 0:
            ship = ships[number]
        case _:
            raise DesignerError("that ship is no longer in this file")
    if not (clicked := _by_identity(ship).get(identity)):
        raise DesignerError("that is not carried from one game to the next")
    draft = next(each for each in opened.job.drafts if each.number == number)
    lost, left = _after_click(opened, ship, draft, clicked, box)
    if line := opened.line_of(draft):
        text, owner = _on_its_own_line(text, opened, line, draft)
    else:
        text, owner = _among_the_changes(text, opened, draft)
    path = (opened.document, *owner, "damage")
    given = node_at(root_of(text), path)
    inventory, words = ship.state.inventory, given.pairs if isinstance(given, Pairs) else ()
    keys, groups = inventory.keys_by_word(ship.game.other_ids()), inventory[clicked.key]
    path += (next((word for word in words if keys.get(word) == clicked.key), clicked.key),)
    if not any(lost):
        text = without_key(text, path)
        left_over = node_at(root_of(text), path[:-2])
        says_nothing = isinstance(left_over, Pairs) and list(left_over.pairs) == ["ship"]
        return yaml_edits.remove(text, path[:-2]) if says_nothing else text
    is_plain = len({each.label for each in groups}) == 1 and lost == from_the_first(sum(lost), left)
    return yaml_edits.set_value(text, path, sum(lost) if is_plain else lost)


def _after_click(
    opened: OpenDocument, ship: CheckedShip, draft: Draft, clicked: DamageGroup, box: int
) -> tuple[list[int], list[int]]:
    """What this file must give for each group of the key, and the most that it could."""
    inventory = ship.state.inventory
    own = [step for step in draft.history if step.node.place.file == str(opened.path)]
    if any(step.what == "refit" for step in own):
        raise DesignerError("this ship is refitted here, so type its damage from before the refit")
    earlier = draft.history[: len(draft.history) - len(own)]
    before = damage_after(earlier, ship.game, inventory)[0]
    before = before.with_consequences(inventory, lasting=True)
    typed = [step for step in own if step.what == "damage"]
    given = damage_after([*earlier, *typed], ship.game, inventory)[0] if typed else before
    lost, left = [], []
    for group, wanted in _wanted(ship, clicked, box).items():
        more = wanted - ship.state.lost(group)
        lost.append(given.of(group) - before.of(group) + more)
        left.append(group.size - before.of(group))
    if not all(0 <= number <= most for number, most in zip(lost, left, strict=True)):
        raise DesignerError(
            "that follows from other damage, from a repair, or from an earlier game"
        )
    return lost, left


def _wanted(ship: CheckedShip, clicked: DamageGroup, box: int) -> dict[DamageGroup, int]:
    """What each group of the key should show. A click on a crossed box clears it."""
    groups = list(ship.state.inventory[clicked.key])
    crossed = min(clicked.size, box if box < ship.state.lost(clicked) else box + 1)
    if clicked.kind != "hull":
        return {group: ship.state.lost(group) for group in groups} | {clicked: crossed}
    sizes = [row.size for row in groups]  # its rows are lost in order
    figures = from_the_first(sum(sizes[: groups.index(clicked)]) + crossed, sizes)
    return dict(zip(groups, figures, strict=True))


def _on_its_own_line(
    text: str, opened: OpenDocument, line: Steps, draft: Draft
) -> tuple[str, Steps]:
    """Damage belongs to one ship, so a line of several is split round it. Names and order stay."""
    document, target = opened.document, target_of(opened.spec, opened.node, (*line, "damage"))
    text = spelt_out(text, document, target)
    fellows = [each for each in opened.job.drafts if each.listed_at == draft.listed_at]
    if len(fellows) == 1:
        return text, line
    at, path, place = fellows.index(draft), (document, *line), int(line[-1])
    whole = node_at(root_of(text), path)
    assert isinstance(whole, Pairs)
    first, *others = filter(None, (range(at), range(at, at + 1), range(at + 1, len(fellows))))
    for offset, part in enumerate(others, start=1):
        own = _naming_keys(whole, fellows, part)
        if whole.text("number"):
            own["number"] = fellows[part.start].line.number
        pairs = whole.without(*_NAMING_KEYS).pairs | as_pairs(own, whole.place).pairs
        text = yaml_edits.insert(text, (*path[:-1], place + offset), Pairs(pairs, whole.place))
    own = _naming_keys(whole, fellows, first)
    for key, value in own.items():
        text = yaml_edits.set_value(text, (*path, key), value)
    for key in (key for key in _NAMING_KEYS if key not in own):
        text = yaml_edits.remove(text, (*path, key))
    return text, (*line[:-1], place + 1 if at else place)


def _naming_keys(line: Pairs, ships: Sequence[Draft], part: range) -> dict[str, object]:
    """For a line with just these of its ships. Automatic names stay so, and later ones count on."""
    names = items_of(line.get("names"))[part.start : part.stop]
    if len(names) == len(part):
        return {"names": list(names)} if len(names) > 1 else {"name": names[0]}
    if len(part) == 1:
        series, _, _ = ships[part.start].node.text("name").rpartition(" ")
        return {"series": series}
    own: dict[str, object] = {"names": list(names)} if names else {}
    return (
        {"count": len(part)}
        | own
        | {key: line.get(key) for key in ("name", "series") if line.text(key)}
    )


def _among_the_changes(text: str, opened: OpenDocument, draft: Draft) -> tuple[str, Steps]:
    changes = items_of(opened.node.get("changes"))
    for at, change in enumerate(changes):
        if change.place == draft.changed_at:
            target = target_of(opened.spec, opened.node, ("changes", at, "damage"))
            return spelt_out(text, opened.document, target), ("changes", at)
    change = as_pairs({"ship": draft.line.known_as}, opened.node.place)
    text = yaml_edits.append(text, (opened.document, "changes"), change)
    return text, ("changes", len(changes))
