"""Damage that is marked by clicking a ship's sheet, as edits of its fleet's text."""

from collections.abc import Sequence

from shipsheet._content.tablet import SEPARATOR
from shipsheet._designer.editing import spelt_out, target_of, without_key
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.open_document import OpenDocument
from shipsheet._documents.sheets.tap_areas import TapArea, tap_areas
from shipsheet._drawing.shapes import Page
from shipsheet._fleets.model import Draft
from shipsheet._reading import yaml_edits
from shipsheet._reading.nodes import Pairs, as_pairs, items_of
from shipsheet._reading.yaml_edits import Steps, node_at, root_of
from shipsheet._rules.damage import Damage, DamageGroup, from_the_first, gathered
from shipsheet._rules.repairs import with_more
from shipsheet._rules.ship import CheckedShip


def markable_ships(opened: OpenDocument) -> list[CheckedShip]:
    """Those that the file lists, or carries over from the last game. The job must be read."""
    here = {draft.number for draft in opened.job.drafts if opened.line_of(draft)}
    follows = opened.spec.kind == "fleet"
    return [ship for ship in opened.job.ships if follows or ship.number in here]


def markable_areas(ship: CheckedShip, sheet: Page) -> list[TapArea]:
    """Only what a fleet's damage can hold. A frame comes before the things that lie in it."""
    keys = gathered(ship.game.damage_groups(ship.design))
    areas = (each for each in tap_areas(sheet.shapes) if each.key.rpartition(SEPARATOR)[0] in keys)
    return sorted(areas, key=lambda area: not area.is_frame)


def with_mark(text: str, opened: OpenDocument, mark: Steps) -> str:
    """`mark` is a ship's number, a group such as `hull:2`, and the box clicked in that group."""
    opened.job.read_ships()
    ships = {ship.number: ship for ship in markable_ships(opened)}
    match mark:
        case (int(number), str(group), int(box)) if number in ships and box >= 0:
            ship, (key, _, place) = ships[number], group.rpartition(SEPARATOR)
        case _:
            raise DesignerError("that ship is no longer in this file")
    groups = gathered(ship.game.damage_groups(ship.design)).get(key, ())
    if not (place.isdecimal() and int(place) < len(groups)):
        raise DesignerError("that is not carried from one game to the next")
    draft = next(each for each in opened.job.drafts if each.number == number)
    lost, left = _after_click(opened, ship, draft, key, int(place), box)
    if line := opened.line_of(draft):
        text, owner = _on_its_own_line(text, opened, line, draft)
    else:
        text, owner = _among_the_changes(text, opened, draft)
    path = (opened.document, *owner, "damage")
    given = node_at(root_of(text), path)
    ids, words = ship.game.other_ids(), given.pairs if isinstance(given, Pairs) else ()
    path += (next((word for word in words if ids.get(word, word) == key), key),)
    if not any(lost):
        text = without_key(text, path)
        left_over = node_at(root_of(text), path[:-2])
        says_nothing = isinstance(left_over, Pairs) and list(left_over.pairs) == ["ship"]
        return yaml_edits.remove(text, path[:-2]) if says_nothing else text
    is_plain = len({each.label for each in groups}) == 1 and lost == from_the_first(sum(lost), left)
    return yaml_edits.set_value(text, path, sum(lost) if is_plain else lost)


def _after_click(
    opened: OpenDocument, ship: CheckedShip, draft: Draft, key: str, at: int, box: int
) -> tuple[list[int], list[int]]:
    """What this file must give for each group of the key, and the most that it could."""
    all_groups = gathered(ship.game.damage_groups(ship.design))
    groups, own = (
        all_groups[key],
        [s for s in draft.history if s.node.place.file == str(opened.path)],
    )
    if any(step.what == "refit" for step in own):
        raise DesignerError("this ship is refitted here, so type its damage from before the refit")
    earlier = draft.history[: len(draft.history) - len(own)]
    so_far = before = ship.damaged(earlier).damage if earlier else Damage()
    for step in (each for each in own if each.what == "damage"):
        so_far, _ = with_more(before, step.node, all_groups, ship.game.other_ids())
    was, given, shown = (_figures(each, key, groups) for each in (before, so_far, ship.damage))
    wanted, sizes = list(shown), [each.size for each in groups]
    wanted[at] = min(sizes[at], box if box < shown[at] else box + 1)
    if key == ship.game.hull_key:  # its rows are lost in order
        wanted = from_the_first(sum(sizes[:at]) + wanted[at], sizes)
    lost = [g - w + new - old for g, w, new, old in zip(given, was, wanted, shown, strict=True)]
    left = [size - gone for size, gone in zip(sizes, was, strict=True)]
    if not all(0 <= number <= most for number, most in zip(lost, left, strict=True)):
        raise DesignerError(
            "that follows from other damage, from a repair, or from an earlier game"
        )
    return lost, left


def _figures(damage: Damage, key: str, groups: Sequence[DamageGroup]) -> list[int]:
    return list(damage.lost.get(key, [0] * len(groups)))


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
    first, *others = filter(None, (fellows[:at], [draft], fellows[at + 1 :]))
    whole = node_at(root_of(text), path)
    assert isinstance(whole, Pairs)
    for offset, part in enumerate(others, start=1):
        own = _names_of(part) | ({"number": part[0].line.number} if whole.text("number") else {})
        pairs = whole.without("name", "names", "count").pairs | as_pairs(own, whole.place).pairs
        text = yaml_edits.insert(text, (*path[:-1], place + offset), Pairs(pairs, whole.place))
    own = _names_of(first) | ({"count": len(first)} if whole.text("count") else {})
    for key, value in own.items():
        text = yaml_edits.set_value(text, (*path, key), value)
    text = yaml_edits.remove(text, (*path, "names" if "name" in own else "name"))
    return text, (*line[:-1], place + bool(at))


def _names_of(ships: Sequence[Draft]) -> dict[str, object]:
    names = [each.node.text("name") for each in ships]
    return {"names": names} if names[1:] else {"name": names[0]}


def _among_the_changes(text: str, opened: OpenDocument, draft: Draft) -> tuple[str, Steps]:
    changes = items_of(opened.node.get("changes"))
    for at, change in enumerate(changes):
        if change.place == draft.changed_at:
            target = target_of(opened.spec, opened.node, ("changes", at, "damage"))
            return spelt_out(text, opened.document, target), ("changes", at)
    change = as_pairs({"ship": draft.line.known_as}, opened.node.place)
    text = yaml_edits.append(text, (opened.document, "changes"), change)
    return text, ("changes", len(changes))
