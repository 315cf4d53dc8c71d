"""Where the data that comes with the program is."""

from pathlib import Path


def _data_folder(name: str) -> Path:
    """The folder is inside the package once installed, and at the top of a checkout."""
    package = Path(__file__).resolve().parent
    return package / name if (package / name).is_dir() else package.parents[1] / name


SHIPDATA = _data_folder("shipdata")
FORMAT_DATA = SHIPDATA / "formats"  # other programs' words beside ours
LAYOUTS = _data_folder("layouts")
