"""The steps round every command that makes pages: load, refuse what is not fit, deliver."""

import logging
import os
import re
import sys
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from shipsheet._cli.arguments import UsageError, is_folder
from shipsheet._cli.console import report, say
from shipsheet._documents.html.pdf import PangoMissingError
from shipsheet._formats.share_codes import code_in
from shipsheet._jobs.loading import SHARED_SHIP, Job, Request, load_job
from shipsheet._jobs.options import SOURCE_OPTIONS
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.folder_guard import paths_asked_for
from shipsheet._writing import file_stem, write_files

DEFAULT_FOLDER = "output"


def request_of(args: Namespace) -> Request:
    options = {option.name: getattr(args, option.name) for option in SOURCE_OPTIONS}
    return Request(args.sources, skip_other_yaml=args.skip_other_yaml, **options)


def job_of(args: Namespace, whole_rule_sets: bool = False) -> Job:
    return load_job(request_of(args), whole_rule_sets)


def printable_job(args: Namespace, whole_rule_sets: bool = False) -> Job:
    """Raises `InputError`, once the findings are reported, if the job must not be printed."""
    job = job_of(args, whole_rule_sets)
    report(job.findings)
    if not job.printable(args.force):
        hint = "; --force prints it anyway, marked as not legal" if job.whole else ""
        say(f"Nothing was printed{hint}.")
        raise InputError
    if not (job.ships or (whole_rule_sets and job.rule_sets)):
        raise InputError(error(Place(args.sources[0]), "unknown-source", "there is no ship here"))
    return job


def destination(args: Namespace, format: str, ending: str = "") -> Path:
    """The named file, or one named after the source in the named folder."""
    if not is_folder(args.output):
        return Path(args.output)
    first, *others = args.sources
    if len(args.only) == 1:
        (name,) = args.only
    elif others:
        name = "ships"
    else:
        name = SHARED_SHIP if code_in(first) else Path(first).resolve().stem
    return Path(args.output or DEFAULT_FOLDER, f"{file_stem(name)}{ending}.{format}")


def deliver(files: Sequence[bytes], path: Path) -> None:
    """Several files are numbered from 1. The path `-` is standard output."""
    if str(path) == "-":
        if len(files) > 1:
            raise UsageError(f"{len(files)} pages cannot all go to standard output; name a file")
        sys.stdout.flush()
        sys.stdout.buffer.write(files[0])
        return
    digits = len(str(len(files)))
    numbered = (path.with_stem(f"{path.stem}-{n + 1:0{digits}}") for n in range(len(files)))
    paths = [path] if len(files) == 1 else list(numbered)
    save(dict(zip(paths, files, strict=True)))
    if path.suffix.lower() in (".svg", ".png") and (old := _old_pages(path, paths)):
        say(f"note: left from an earlier run, and no part of this one: {', '.join(old)}")


def _old_pages(path: Path, written: Sequence[Path]) -> list[str]:
    page = re.compile(rf"{re.escape(path.stem)}(-\d+)?{re.escape(path.suffix)}")
    others = set(path.parent.iterdir()) - set(written)
    return sorted(str(each) for each in others if page.fullmatch(each.name))


def save(files: Mapping[Path, bytes]) -> None:
    """Writes the files, and prints their names."""
    for path in filter(os.path.isfile, files):
        if any(map(path.samefile, filter(os.path.isfile, paths_asked_for()))):
            raise UsageError(f"{path} is one of the files being read; name another output")
    write_files(files)
    print(*files, sep="\n")


def deliver_styled(make: Callable[[str], bytes], format: str, path: Path, css: Path | None) -> None:
    """Delivers what `make` gives for the format, and says what WeasyPrint ignored in `css`.

    Without Pango a style sheet gives no PDF, but a browser prints the HTML just as well.
    """
    warnings, log = logging.StreamHandler(), logging.getLogger("weasyprint")
    warnings.setFormatter(logging.Formatter("%(css)s: warning: %(message)s", defaults={"css": css}))
    warnings.addFilter(lambda record: str(record.msg).startswith(("Ignored", "Invalid", "Error")))
    log.addHandler(warnings)
    try:
        deliver([make(format)], path)
    except PangoMissingError as fault:
        deliver([make("html")], path if str(path) == "-" else path.with_suffix(".html"))
        say(f"{fault}\nWrote HTML instead: open it in a browser, and print it from there.")
    finally:
        log.removeHandler(warnings)
