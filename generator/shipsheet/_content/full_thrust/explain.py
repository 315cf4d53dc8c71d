"""Each item's entry in the catalogue, in words."""

from collections.abc import Iterator, Mapping, Set

from shipsheet._content.full_thrust.card_rows import CardRows
from shipsheet._content.full_thrust.card_values import faction_rows
from shipsheet._content.full_thrust.wording import defence_name, defence_text, heavy_text, joined
from shipsheet._content.game_content import Explanation
from shipsheet._measure import Measure
from shipsheet._rules.full_thrust.catalogue import Catalogue, as_key
from shipsheet._rules.full_thrust.formulas import Formula, in_words, names_in
from shipsheet._rules.full_thrust.item_type import ItemOption, ItemType
from shipsheet._rules.full_thrust.rules_data import FullThrustFaction, FullThrustRules
from shipsheet._rules.full_thrust.varying import Cases, Varied, leaves
from shipsheet._rules.full_thrust.weapons import WeaponMode, weapons_of
from shipsheet._wording import capitalised, listed


def explain_items(catalogue: Catalogue, rules: FullThrustRules) -> dict[str, Explanation]:
    found: dict[str, Explanation] = {}
    weapons = weapons_of(catalogue, rules, ())
    rows = CardRows(catalogue, rules, weapons, Measure())
    tallied = {name for id in catalogue.allowed for name in catalogue[id].adds}
    absent = catalogue.banned - tallied
    for id in catalogue.allowed:
        kind = catalogue[id]
        play = "" if kind.carried else rows.in_play(id).replace("**", "")
        play = joined([play, _warhead_text(kind, rules)], ". ")
        guns = (weapon for weapon in weapons if weapon.id == id and weapon.defence)
        defence = joined(dict.fromkeys(_defence_text(gun) for gun in guns), ". ")
        lines = tuple(_lines(kind, play, defence, absent))
        explanation = Explanation(f"{capitalised(kind.name)} [{id}]", lines)
        found |= dict.fromkeys((id, *kind.also), explanation)
    return found


def explain_factions(
    factions: Mapping[str, FullThrustFaction], rules: FullThrustRules
) -> dict[str, Explanation]:
    found: dict[str, Explanation] = {}
    for id, faction in factions.items():
        lines = []
        for name, rows, stealth, thrust, sensors in faction_rows(faction, rules):
            habits = [f"stealth {stealth}" * bool(rules.stealth), f"thrust {thrust}"]
            habits.append(f"{sensors} sensors" * bool(rules.sensors))
            lines.append((str(name), f"{rows} hull rows; usually {joined(habits, ', ')}"))
        explanation = Explanation(f"Faction {faction.name} [{id}]", tuple(lines))
        found |= dict.fromkeys((id, *faction.also), explanation)
    return found


def _warhead_text(kind: ItemType, rules: FullThrustRules) -> str:
    """For guided missiles, which have no bands to tell of."""
    if kind.fire or not kind.warhead:
        return ""
    rate = f"; up to {kind.rate} fire in a turn" if kind.rate else ""
    return f"Each missile does {rules.warheads[kind.warhead].damage} damage{rate}"


def _defence_text(weapon: WeaponMode) -> str:
    some = f"{capitalised(defence_name(weapon))}: " * isinstance(weapon.kind.point_defence, Cases)
    return some + joined([defence_text(weapon, Measure()), heavy_text(weapon)])


def _lines(kind: ItemType, play: str, defence: str, absent: Set[str]) -> Iterator[tuple[str, str]]:
    options = (_option_text(name, option) for name, option in kind.options.items())
    lines = {
        "What": kind.about,
        "In play": play,
        "At missiles": defence,
        "Options": "; ".join(filter(None, options)),
        "Mass": price_text(kind.mass, kind, absent),
        "Points": price_text(kind.points, kind, absent),
        "Source": "; ".join(dict.fromkeys(filter(None, leaves(kind.rule)))),
    }
    return ((heading, text) for heading, text in lines.items() if text)


def _option_text(name: str, option: ItemOption) -> str:
    values = option.allowed
    if option.banned and len(values) < 2:
        return ""
    return f"{as_key(name)} ({listed(values) or ('true or false' if option.flag else 'a number')})"


def _idle(term: Varied[Formula], kind: ItemType, absent: Set[str]) -> bool:
    """It prices a flag or an item that this rule set bans."""
    options = kind.options
    return any(
        "true" in options[name].banned if name in options else name in absent
        for name in names_in(term)
    )


def price_text(
    price: Varied[Formula], kind: ItemType, absent: Set[str], nested: bool = False
) -> str:
    def inner(part: Varied[Formula]) -> str:
        return price_text(part, kind, absent, nested=True)

    if not isinstance(price, Cases) and price.terms:
        terms = (inner(term) for term in price.terms if not _idle(term, kind, absent))
        return " + ".join(terms).replace("+ -", "− ")
    if not isinstance(price, Cases):
        return in_words(price, inner(price.plus) if price.plus else "")
    option = kind.options.get(price.variable)
    rows = {key: row for key, row in price.cases.items() if not (option and key in option.banned)}
    if option and option.banned and len(rows) == 1:
        return price_text(next(iter(rows.values())), kind, absent, nested)
    text = "; ".join(f"{_case(price.variable, key)}: {inner(row)}" for key, row in rows.items())
    return f"({text})" if nested else text


def _case(variable: str, key: str) -> str:
    """`class 3–6`, `with 2 arcs`, `without flak`."""
    name = variable.replace("-", " ")
    if key in ("true", "false"):
        return f"{'with' if key == 'true' else 'without'} {name}"
    if key == "other":
        return "otherwise"
    key = key.replace("-", "–") if key[0].isdigit() else key
    if variable in ("arcs", "hull-rows"):
        return f"with {key} {name.removesuffix('s') if key == '1' else name}"
    return f"{name} {key}"
