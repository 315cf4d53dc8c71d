"""A job's options, as the page sends them."""

from collections.abc import Iterable, Mapping
from typing import Any

from shipsheet._designer.arguments import Arguments
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.store import FileStore
from shipsheet._jobs import options
from shipsheet._jobs.choices import JobChoices, choices_for
from shipsheet._jobs.option_values import OptionError
from shipsheet._jobs.options import JobKind, JobOption, OptionKind
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._typeset.theme import BUILT_IN_THEMES


def given_options(
    wanted: Iterable[JobOption], arguments: Arguments, store: FileStore
) -> dict[str, Any]:
    return {option.name: _given(option, arguments, store) for option in wanted}


def _given(option: JobOption, arguments: Arguments, store: FileStore) -> object:
    """An empty box is no value. A theme or a style sheet is one of the folder's files."""
    if option.kind is OptionKind.FLAG:
        return arguments.flag(option.name)
    if option.kind in (OptionKind.NAMES, OptionKind.WORDS):
        return arguments.texts(option.name)
    text = arguments.text(option.name, "").strip()
    if not text:
        return None
    if option is options.CSS:
        return store.path(text, (".css",))
    if option.kind is OptionKind.PATH or (option is options.THEME and text not in BUILT_IN_THEMES):
        return store.path(text)
    return text


def checked_choices(job: JobKind, given: Mapping[str, Any]) -> JobChoices:
    try:
        return choices_for(job, given, label_in_quotes)
    except OptionError as fault:
        raise DesignerError(str(fault)) from None


def label_in_quotes(option: JobOption) -> str:
    return f"“{option.label}”"


def preview_setup(arguments: Arguments, store: FileStore) -> PageSetup:
    """For the sheets that the page shows beside the form."""
    given = given_options((options.PAPER, options.UNIT, options.SCALE), arguments, store)
    return checked_choices(options.SHEETS, given).setup
