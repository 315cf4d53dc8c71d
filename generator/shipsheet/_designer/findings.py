"""A document's findings as the page lists them: in the form's words, and with where to go."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from shipsheet._designer.controls import every_control, id_of
from shipsheet._designer.form_words import in_form_words
from shipsheet._designer.mending import mend_for
from shipsheet._designer.open_document import OpenDocument, paths_by_place
from shipsheet._designer.other_documents import OtherDocument
from shipsheet._designer.store import FileStore
from shipsheet._designer.value_controls import Control, entry_type, is_list
from shipsheet._reading.findings import Finding, Place, Severity
from shipsheet._reading.yaml_edits import Steps
from shipsheet._wording import plural

_MOST_FINDINGS = 200
_NO_SHIPS = re.compile(r"needs a value for '(ships|fleet)'|^ships must list 1 or more")


def is_unfinished(finding: Finding, opened: OpenDocument) -> bool:
    """A fleet with no ships yet is no mistake, while it is being made."""
    return finding.file == str(opened.path) and bool(_NO_SHIPS.search(finding.message))


def findings_of(
    store: FileStore,
    opened: OpenDocument,
    controls: Sequence[Control],
    in_others: Mapping[Finding, OtherDocument],
) -> Iterator[dict[str, object]]:
    """The open ship's come first, and errors before the rest.

    `message` is for the text, and `words` for the form.
    """
    own = errors_first(f for f in opened.job.findings if not is_unfinished(f, opened))
    findings = own + errors_first(in_others)
    names = item_names(opened) if findings else {}
    lines = [each for each in every_control(list(controls)) if each.get("line") and each["link"]]
    rows = {each["link"]: each["id"] for each in reversed(lines)}
    ids = {each["id"] for each in every_control(list(controls))} if findings else set()
    kept = {row["in_base"]: row["id"] for each in controls for row in each.get("kept", ())}
    inherited = paths_by_place(opened.spec.base) if opened.spec.base else {}
    for finding in findings[:_MOST_FINDINGS]:
        here, place = finding.file == str(opened.path), Place(*finding[:3])
        where = "" if here else f"{finding.file}:{finding.line}: "
        path, other, words, row = opened.paths.get(place, ()), "", finding.message, None
        if sister := in_others.get(finding):
            words = with_its_ship(finding._replace(ship=sister.title))
        elif _is_inherited(finding, opened):  # it shows at a line of the base, but is mended here
            path, words = inherited.get(place, ()), words.partition(", ")[2]
            row = kept.get(id_of(path[:2]))
        elif not here:
            other = store.link_to(Path(finding.file))
            row = rows.get(other)
            words = with_its_ship(finding._replace(ship=finding.ship or Path(finding.file).name))
        mend = None if sister else mend_for(opened, finding, path)
        yield {
            "severity": finding.severity,
            "code": finding.code,
            "message": store.with_short_paths(where + finding.message),
            "words": store.with_short_paths(in_form_words(finding._replace(message=words), names)),
            "line": finding.line if here else None,
            "column": finding.column,
            "at": "" if sister else row or _box_for(finding, path, ids),
            "document": sister.number if sister else None,
            "elsewhere": {"file": other, "line": finding.line} if other else None,
            "mend": mend and mend._asdict(),
        }
    if more := findings[_MOST_FINDINGS:]:
        yield _count_of(more)


def errors_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda each: list(Severity).index(each.severity))


def _count_of(unlisted: Sequence[Finding]) -> dict[str, object]:
    words = f"and {plural(len(unlisted), 'more finding')}, which will show as these are mended"
    nowhere = dict.fromkeys(["line", "column", "document", "elsewhere", "mend"])
    return {
        "severity": errors_first(unlisted)[0].severity,
        "code": "",
        "message": words,
        "words": words,
        "at": "",
        **nowhere,
    }


def _box_for(finding: Finding, path: Steps, ids: Container[str]) -> str:
    """The id of its control. A key that is absent has its box all the same."""
    if finding.absent_key:
        for mapping in (path, path[:-1]):
            if (id := id_of((*mapping, finding.absent_key))) in ids:
                return id
    return id_of(path)


def with_its_ship(finding: Finding) -> str:
    is_named = not finding.ship or finding.ship in finding.message
    return finding.message if is_named else f"{finding.ship}: {finding.message}"


def _is_inherited(finding: Finding, opened: OpenDocument) -> bool:
    is_traced = finding.message.startswith(f"in the variant at {opened.path}:")
    return is_traced and opened.spec.base is not None


def item_names(opened: OpenDocument) -> dict[str, str]:
    """By id, as they stand in a sentence."""
    names = {}
    for game in filter(None, {opened.spec.game, *(ship.game for ship in opened.job.ships)}):
        spec = opened.spec._replace(game=game)
        for field in filter(is_list, game.ship_form.fields.values()):
            for id, item in spec.items_by_id(entry_type(field)).items():
                is_short_form = item.name[:2].isupper() or item.name[1:2] == "-"
                names[id] = item.name if is_short_form else item.name[0].lower() + item.name[1:]
    return names
