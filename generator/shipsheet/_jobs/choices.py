"""From the options that a caller was given to a job's checked choices."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from shipsheet._content.pack_parts import PackParts, parts_from
from shipsheet._drawing.paper import paper_named
from shipsheet._jobs.option_values import OptionError, value_of
from shipsheet._jobs.options import Clash, JobKind, JobOption
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._measure import measure_in
from shipsheet._reading.findings import Finding
from shipsheet._typeset.card_sheets import CARD_PAPERS, cards_fit
from shipsheet._typeset.theme import theme_named

_LARGE_PRINT = 1.5


class JobChoices(NamedTuple):
    """An option's value is in the field of its name, here or in `setup`."""

    format: str
    setup: PageSetup
    notes: tuple[str, ...]  # on options that do not do what the user may think
    theme_notes: tuple[Finding, ...]  # on the keys of the theme's file
    size: str = "page"
    title: str = ""
    parts: PackParts = PackParts()
    side: str | None = None
    per_side: bool = False
    hand_outs: bool = False
    force: bool = False


def choices_for(
    job: JobKind, given: Mapping[str, Any], call: Callable[[JobOption], str]
) -> JobChoices:
    """Takes the job's own options from `given`. `call` gives the caller's word for an option.

    Raises `OptionError`, or `InputError` for a theme file with mistakes.
    """
    called = {option.name: call(option) for option in job.options}
    values = {"format": job.formats[0]} | {
        option.name: value_of(option, given.get(option.name), called[option.name])
        for option in job.options
    }
    try:
        values |= _worked_out(values)
    except ValueError as fault:
        raise OptionError(str(fault)) from None
    notes = []
    for clash in _clashes(job, given, values):
        message = clash.message.format_map(called)
        if clash.refused:
            raise OptionError(message)
        notes.append(message)
    setup = PageSetup(**_fields(PageSetup._fields, values))
    values |= {"setup": setup, "notes": tuple(dict.fromkeys(notes))}
    choices = JobChoices(**_fields(JobChoices._fields, values))
    _check_that_cards_fit(choices)
    return choices


def _worked_out(values: Mapping[str, Any]) -> dict[str, Any]:
    """The values that need a look-up, or that two options make together."""
    zoom = _LARGE_PRINT if values.get("large_print") else 1
    theme_notes: list[Finding] = []
    theme = theme_named(values.get("theme"), theme_notes)
    return {
        "paper": paper_named(values.get("paper")).enlarged(zoom),
        "measure": measure_in(values.get("unit", "mu"), values.get("scale")),
        "theme": theme,
        "theme_notes": tuple(theme_notes),
        "parts": parts_from(values.get("parts"), values.get("without", ())),
    }


def _clashes(job: JobKind, given: Mapping[str, Any], values: Mapping[str, Any]) -> Iterator[Clash]:
    """An option that is left at its default clashes with nothing."""
    changed = {
        option.name
        for option in job.options
        if given.get(option.name) is not None and values[option.name] != option.default
    }
    tested = {**values, "parts": values["parts"].names}
    for clash in job.clashes:
        if clash.option in changed and all(test.holds(tested) for test in clash.when):
            yield clash


def _fields(names: tuple[str, ...], values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: values[name] for name in names if name in values}


def _check_that_cards_fit(choices: JobChoices) -> None:
    """Only our own typesetter puts cards on sheets of paper."""
    card, paper, backs = CARD_PAPERS.get(choices.size), choices.setup.paper, choices.setup.backs
    typeset = choices.format != "html" and not choices.setup.css
    if card and typeset and not cards_fit(card, paper, backs):
        joined = " with their backs beside them" if backs == "fold" else ""
        raise OptionError(f"{paper.name} paper is too small for {choices.size} cards{joined}")
