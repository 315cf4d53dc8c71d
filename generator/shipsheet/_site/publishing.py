"""The whole job of `site`, for the command and for the API."""

import os
from collections.abc import Callable
from pathlib import Path

from shipsheet._site.building import site_files
from shipsheet._site.contents import SiteContents, SiteError
from shipsheet._site.library import ClubLibrary, club_library
from shipsheet._site.own_files import refuse_another_page, write_site
from shipsheet._site.runtime import WrongRuntimeError


def publish(
    folder: Path | None,
    output: Path,
    runtime: Path | None,
    with_secrets: bool,
    tell: Callable[[str], None],
) -> SiteContents:
    """With no `folder`, the site has just the built-ins."""
    if folder is not None and not os.path.isdir(folder):  # noqa: PTH112 (as in `serve`)
        raise SiteError(f"{folder} is not a folder; name one that holds ships")
    if folder is not None and folder.resolve().is_relative_to(output.resolve()):
        raise SiteError(f"{folder} lies in {output}; name another folder for the site")
    if os.path.lexists(output) and not output.is_dir():
        raise SiteError(f"{output} is not a folder; name another for the site")
    refuse_another_page(output)
    if runtime is None:
        raise WrongRuntimeError("a site needs --runtime, a copy of Pyodide")
    library = ClubLibrary({}, SiteContents({}, {}))
    if folder is not None:
        library = club_library(folder, output, with_secrets)
    elif with_secrets:
        tell("there is no folder, and so there are no secrets to publish")
    for name in write_site(site_files(library.files, runtime, tell), output):
        tell(f"{output / name} is of the last build, but has been changed since, so it stays")
    return library.contents
