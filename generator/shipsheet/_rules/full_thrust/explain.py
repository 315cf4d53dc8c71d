"""Each item's entry in the catalogue, in words."""

from collections.abc import Iterator
from typing import Any

from shipsheet._measure import Measure
from shipsheet._numbers import listed
from shipsheet._reading.forms import Entry
from shipsheet._rules.full_thrust.bill import capitalised
from shipsheet._rules.full_thrust.card_rows import CardRows
from shipsheet._rules.full_thrust.catalogue import Catalogue, as_key
from shipsheet._rules.full_thrust.formulas import in_words, names_in
from shipsheet._rules.full_thrust.varying import Cases, leaves
from shipsheet._rules.full_thrust.weapons import weapons_of
from shipsheet._rules.game import Explanation


def explain_items(catalogue: Catalogue, figures: Entry) -> dict[str, Explanation]:
    found: dict[str, Explanation] = {}
    rows = CardRows(catalogue, figures, weapons_of(catalogue, figures, ()), Measure())
    for id in catalogue.allowed:
        kind = catalogue[id]
        play = "" if kind["carried"] else rows.in_play(id).replace("**", "")
        explanation = Explanation(f"{capitalised(kind['name'])} [{id}]", tuple(_facts(kind, play)))
        found |= dict.fromkeys((id, *kind["also"]), explanation)
    return found


def _facts(kind: Entry, play: str) -> Iterator[tuple[str, str]]:
    options = (_option_text(name, option) for name, option in kind["options"].items())
    facts = {
        "What": kind["about"],
        "In play": play,
        "Options": "; ".join(filter(None, options)),
        "Mass": price_text(kind["mass"], kind),
        "Points": price_text(kind["points"], kind),
        "Source": "; ".join(dict.fromkeys(filter(None, leaves(kind["rule"])))),
    }
    return ((heading, text) for heading, text in facts.items() if text)


def _option_text(name: str, option: Entry) -> str:
    values = [value for value in option["values"] if value not in option["banned"]]
    if option["banned"] and len(values) < 2:
        return ""
    return (
        f"{as_key(name)} ({listed(values) or ('true or false' if option['flag'] else 'a number')})"
    )


def _idle(term: Any, kind: Entry) -> bool:
    """It prices a flag that this rule set bans."""
    return any(
        "true" in kind["options"][name]["banned"]
        for name in names_in(term)
        if name in kind["options"]
    )


def price_text(price: Any, kind: Entry, nested: bool = False) -> str:
    if not isinstance(price, Cases) and price.terms:
        terms = (
            price_text(term, kind, nested=True) for term in price.terms if not _idle(term, kind)
        )
        return " + ".join(terms).replace("+ -", "− ")
    if not isinstance(price, Cases):
        return in_words(price, price_text(price.plus, kind, nested=True) if price.plus else "")
    option = kind["options"].get(price.variable)
    rows = {
        key: row for key, row in price.cases.items() if not (option and key in option["banned"])
    }
    if option and option["banned"] and len(rows) == 1:
        return price_text(next(iter(rows.values())), kind, nested)
    name = price.variable.replace("-", " ")
    text = "; ".join(
        f"{name} {key}: {price_text(row, kind, nested=True)}" for key, row in rows.items()
    )
    return f"({text})" if nested else text
