"""Other programs' files as the texts of ship files, and saving those with a fleet."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from shipsheet._designer.adding_files import NamedBytes, save_once
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.findings import errors_first, with_its_ship
from shipsheet._designer.form_words import in_form_words
from shipsheet._designer.home_page import folder_cards, rule_set_cards
from shipsheet._designer.store import FileStore
from shipsheet._designer.wording import points_text
from shipsheet._designer.workspace import Workspace
from shipsheet._fleets.model import Draft
from shipsheet._fleets.picking import title_of
from shipsheet._formats.ftlibship.table import RULESET
from shipsheet._formats.registry import COMPANIONS, SUFFIXES, TEXT, format_of
from shipsheet._jobs.importing import fleet_keys, fleet_text, line_keys, ship_text
from shipsheet._jobs.lending import is_catalogue
from shipsheet._jobs.loading import Job
from shipsheet._reading import limits
from shipsheet._reading.encodings import decode
from shipsheet._reading.findings import Finding, InputError, Place, errors_in
from shipsheet._rules.layers import built_in_ids
from shipsheet._wording import listed
from shipsheet._writing import file_stem

DROPPABLE = SUFFIXES + TEXT.suffixes + COMPANIONS
_CATALOGUES = (".cat", ".catz")  # these list what may be had, and not a fleet

Imported = dict[str, Any]


class ImportedShip(NamedTuple):
    title: str
    text: str
    line_keys: str = ""  # as YAML, the rest of its line in a fleet


def dropped_ships(workspace: Workspace, files: NamedBytes, ruleset: str) -> Imported:
    """Saves nothing but a game-system file, which its catalogues need beside them."""
    store = workspace.store
    dropped = [(store.folder / Path(name).name, data) for name, data in files]
    for path, data in dropped:
        if path.suffix.lower() not in DROPPABLE:
            raise DesignerError(f"{path.name} cannot be imported; drop a {listed(SUFFIXES)} file")
        if len(data) > limits.FILE_BYTES:
            raise limits.over_limit(Place(path.name), "this file is too large", limits.FILE_SIZE)
    notes = [
        f"{save_once(store, path, data)} is in the folder, for its catalogues."
        for path, data in dropped
        if path.suffix.lower() in COMPANIONS
    ]
    others = [(path, data) for path, data in dropped if path.suffix.lower() not in COMPANIONS]
    found = ships_in(workspace, others, ruleset)
    return found | {"notes": [*found["notes"], *notes]}


def ships_in(workspace: Workspace, files: Sequence[tuple[Path, bytes]], ruleset: str) -> Imported:
    """With no `ruleset`, the ships take the built-in one under which most are legal."""
    own = [{"title": p.stem, "text": decode(data, p.name)} for p, data in files if not format_of(p)]
    words_of = _rules_name(workspace.store, ruleset or RULESET)
    with workspace.job() as job:
        job.borrow_from([path for path, _ in files], dict(files).__getitem__)
        for path, data in (each for each in files if format_of(each[0])):
            job.add_file(data, path, words_of)
    job.drafts = [_of_any_rules(draft) for draft in job.drafts]
    drafts, faults = job.drafts, errors_in(job.findings)
    if len(drafts) > limits.SHIPS:
        raise limits.too_many_ships(Place(files[0][0].name), "this file has too many ships")
    choices = _rule_sets_for(workspace, drafts)
    tried = [ruleset] if ruleset else [each["id"] for each in choices if not each.get("house")]
    results = []
    for name in tried or [""]:
        results.append((name, [_read(workspace, draft, name) for draft in drafts]))
        if all(each["legal"] for each in results[-1][1]):
            break
    chosen, read = max(results, key=lambda result: sum(each["legal"] for each in result[1]))
    if chosen not in ("", ruleset or RULESET) and any(format_of(path) is TEXT for path, _ in files):
        return ships_in(workspace, files, chosen)  # a stat block's words depend on its rules
    ships = [*own, *(each for each in read if "text" in each)]
    faults += [fault for each in read for fault in each.get("faults", ())[:1]]
    if faults and not ships:
        raise InputError(*faults)
    left_out = [
        workspace.store.with_short_paths(f"{f.ship or f.file}: {f.message}") for f in faults
    ]
    paths = [path for path, _ in files if path not in job.lent]
    is_fleet = len(paths) == 1 and paths[0].suffix.lower() not in _CATALOGUES
    if is_fleet and not job.fleets and len(drafts) > 1:
        is_fleet = not is_catalogue(*files[0])
    name = job.title or paths[0].stem if is_fleet else ""
    return {
        "ships": ships,
        "notes": [f"Left out: {words}" for words in left_out],
        "left_out": left_out,
        "findings": _findings(workspace, job, chosen, told=faults),
        "rule_sets": choices,
        "about_rules": _about_rules(workspace, choices, chosen),
        "ruleset": chosen,
        "fleet": name,
        "fleet_keys": fleet_keys(job.fleets[0]) if is_fleet and job.title else "",
    }


def _about_rules(workspace: Workspace, choices: Sequence[dict[str, Any]], chosen: str) -> str:
    """Why there is a choice of rule set, and which others the folder's ships are under."""
    titles = {each["id"]: each["title"] for each in choices if not each.get("house")}
    if len(titles) < 2:
        return ""
    words = "The file names no rule set, and ships can meet only under the same one."
    in_use = {card["game"] for card in folder_cards(workspace) if card["kind"] == "ship"}
    if others := [title for id, title in titles.items() if id in in_use and id != chosen]:
        words += f" This folder has ships under {listed(others, 'and')}."
    return words


def _findings(
    workspace: Workspace, job: Job, ruleset: str, told: Sequence[Finding]
) -> list[dict[str, object]]:
    """All that the `import` command would say, beside what is `told`.

    Those about the `conversion` are said only now: no saved file will have them.
    """
    of_conversion = [*job.findings, *(each for draft in job.drafts for each in draft.findings)]
    only_now = {finding.message for finding in of_conversion}
    with workspace.job():
        job.drafts = [_under(workspace.store, draft, ruleset) for draft in job.drafts]
        job.read_ships()
    known = {finding._replace(ship=None) for finding in told}
    rest = (each for each in job.findings if each._replace(ship=None) not in known)
    return [
        {
            "severity": finding.severity,
            "code": finding.code,
            "conversion": finding.message in only_now,
            "words": workspace.store.with_short_paths(
                in_form_words(finding._replace(message=with_its_ship(finding)), {})
            ),
        }
        for finding in errors_first(rest)
    ]


def _under(store: FileStore, draft: Draft, ruleset: str) -> Draft:
    """With those rules, if any are chosen and it names none."""
    return draft._replace(usual_ruleset=_rules_name(store, ruleset)) if ruleset else draft


def _rules_name(store: FileStore, ruleset: str) -> str:
    return ruleset if ruleset in built_in_ids() else str(store.path(ruleset))


def _of_any_rules(draft: Draft) -> Draft:
    """A stat block that names no rules may be under any of the Full Thrust family."""
    is_open = not draft.usual_ruleset and "ruleset" not in draft.node.pairs
    return draft._replace(usual_ruleset=RULESET) if is_open else draft


def _rule_sets_for(workspace: Workspace, drafts: Sequence[Draft]) -> list[dict[str, Any]]:
    """Those of the same family as the files' own, which comes first."""
    if len(usual := {draft.usual_ruleset for draft in drafts}) != 1:
        return []
    cards = rule_set_cards(workspace)
    families = {card["family"] for card in cards if card["id"] in usual}
    fitting = (card for card in cards if card["family"] in families)
    return sorted(fitting, key=lambda card: (card["id"] not in usual, "house" in card))


def _read(workspace: Workspace, draft: Draft, ruleset: str) -> Imported:
    """A job for each ship, so that its errors are known to be its own."""
    store = workspace.store
    draft = _under(store, draft, ruleset)
    with workspace.job() as job:
        job.drafts = [draft]
        job.read_ships()
    if not job.ships:
        named = (f._replace(ship=title_of(draft.node)) for f in errors_in(job.findings))
        return {"legal": False, "faults": list(named)}
    ship = job.ships[0]
    text = ship_text(draft, ship, store.folder)
    namesake = store.folder / f"{file_stem(ship.title)}.yaml"
    return {
        "title": ship.title,
        "points": points_text(ship.points_in_play),
        "text": text,
        "line_keys": line_keys(draft),
        "legal": ship.legal,
        "same": _saved_already(store, ship.title, text),
        "namesake": store.link_to(namesake),
    }


def _saved_already(store: FileStore, title: str, text: str) -> str:
    """The file that an earlier import made of this very ship, if there is one."""
    names = map(store.link_to, sorted(store.folder.glob(f"{file_stem(title)}*.yaml")))
    return next((n for n in names if n and store.read_bytes(store.path(n)) == text.encode()), "")


def save_ships(
    store: FileStore, ships: Sequence[ImportedShip], fleet: str, keys: str = ""
) -> Imported:
    """All or none of these ships, each design once; and a fleet, if it has a name."""
    with store.lock:
        names = {text: _saved_already(store, title, text) for title, text, _ in ships}
        new = {text: title for title, text, _ in ships if not names[text]}
        titles = [*new.values(), fleet] if fleet else [*new.values()]
        paths = store.free_paths(store.folder, titles, ".yaml")
        names |= {text: path.name for text, path in zip(new, paths, strict=False)}
        texts = list(new)
        if fleet:
            lines = [(names[ship.text], ship.line_keys) for ship in ships]
            texts.append(fleet_text(fleet, lines, keys))
        store.write({path: text.encode() for path, text in zip(paths, texts, strict=True)})
    return {
        "saved": [path.name for path in paths[: len(new)]],
        "unchanged": [name for text, name in names.items() if text not in new],
        "fleet": paths[-1].name if fleet else "",
    }
