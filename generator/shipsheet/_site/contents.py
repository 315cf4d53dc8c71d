"""What a build says of a club's folder."""

from typing import NamedTuple


class SiteContents(NamedTuple):
    """Each file is known by its path from the folder, with `/` between the parts."""

    published: dict[str, str]  # with what was taken out of each, or whose it is; often nothing
    left_out: dict[str, str]  # with the reason


class SiteError(ValueError):
    """A site cannot be built as asked, and nothing was written."""
