"""Writes the manual's reference pages from the text that `shipsheet explain` prints."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from shipsheet._jobs.explaining import checks_of, rulings_of
from shipsheet._rules.game import Explanation
from shipsheet._rules.layers import built_in_ids
from shipsheet._rules.library import Library

GENERATED = "<!-- Written by `make docs` from shipdata/. Change the text there. -->"


def _table(head: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    head = list(head)
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(
        "| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines
    )


def _by_rule_sets(explain) -> Iterator[tuple[str, dict[str, Explanation]]]:
    """Each entry once, under a heading that names the rule sets that share it."""
    owners: dict[Explanation, dict[str, None]] = {}
    ids: dict[Explanation, str] = {}
    for name in built_in_ids():
        for id, explanation in explain(Library().named(name)):
            owners.setdefault(explanation, {})[name] = None
            ids.setdefault(explanation, id)
    groups: dict[tuple[str, ...], dict[str, Explanation]] = {}
    for explanation, names in owners.items():
        groups.setdefault(tuple(names), {})[ids[explanation]] = explanation
    for names in sorted(groups, key=lambda names: (-len(names), names)):
        everyone = len(names) == len(built_in_ids())
        yield "Every rule set" if everyone else ", ".join(f"`{n}`" for n in names), groups[names]


def checks_page() -> Iterator[str]:
    yield "# Checks"
    yield (
        "Each finding ends in one of these codes. Errors fail `shipsheet check` and stop printing; "
        "warnings fail only with `--strict`; notes never fail."
    )
    for heading, checks in _by_rule_sets(checks_of):
        rows = ([f"`{code}`", *(text for _, text in check.facts)] for code, check in checks.items())
        yield f"## {heading}"
        yield _table(("Code", "Level", "When", "To mend it"), rows)


def rulings_page() -> Iterator[str]:
    yield "# Rulings"
    yield (
        "Where a game's text is silent or says two things, shipsheet has to choose. These choices are "
        "ours, not the authors'. Set a switch under `rulings:` in a ship, fleet or house-rules file, "
        "as in `rulings: {pdc-fire: mkp}`; sheets, cards and tables follow it."
    )
    for heading, rulings in _by_rule_sets(rulings_of):
        rows = []
        for id, ruling in rulings.items():
            point, *rest = ruling.facts
            text = " ".join(
                f"**Switch** {text}." if name == "Switch" else text for name, text in rest
            )
            rows.append([id.upper(), point[1], text])
        yield f"## {heading}"
        yield _table(("Id", "Open point", "Our ruling"), rows)


def pages() -> dict[str, str]:
    parts = {"checks.md": checks_page(), "rulings.md": rulings_page()}
    return {name: "\n\n".join([GENERATED, *blocks]) + "\n" for name, blocks in parts.items()}


if __name__ == "__main__":
    for name, text in pages().items():
        Path(__file__).with_name(name).write_text(text, encoding="utf-8")
