"""A job's choices, from its flags."""

from argparse import Namespace
from pathlib import Path

from shipsheet._cli.arguments import UsageError, is_folder
from shipsheet._cli.console import report, say
from shipsheet._jobs.choices import JobChoices, choices_for
from shipsheet._jobs.option_values import OptionError
from shipsheet._jobs.options import JobKind


def choices_of(args: Namespace, job: JobKind) -> JobChoices:
    """The format comes from --format or the output's ending. They must agree, to spare ships."""
    ending = _ending_of(args.output)
    format = ending if args.format is None and ending in job.formats else args.format
    try:
        choices = choices_for(job, vars(args) | {"format": format}, lambda option: option.flag)
    except OptionError as fault:
        raise UsageError(str(fault)) from None
    if ending and ending != choices.format:
        held = choices.format
        raise UsageError(f"{args.output} would hold {held.upper()}; give it the ending .{held}")
    for note in choices.notes:
        say(f"note: {note}")
    report(choices.theme_notes)
    return choices._replace(setup=choices.setup._replace(tell=lambda finding: report([finding])))


def _ending_of(output: str | None) -> str:
    """A name such as `fleet-1.5` has none."""
    ending = "" if is_folder(output) else Path(output or "").suffix.lower().removeprefix(".")
    return ending if ending[:1].isalpha() else ""
