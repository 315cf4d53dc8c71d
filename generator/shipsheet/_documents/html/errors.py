"""What can stop a card from being made. Light, so that any caller may import it."""

import sys

_WAYS_TO_INSTALL = {
    "darwin": "run `brew install pango`",
    "win32": "install MSYS2, and in its UCRT64 shell run `pacman -S mingw-w64-ucrt-x86_64-pango`",
}
_ON_LINUX = (
    "run `sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0` on Debian or "
    "Ubuntu, or install the package `pango` on other systems"
)


class PangoMissingError(RuntimeError):
    """WeasyPrint cannot load its system libraries. The same pages can still be had as HTML."""

    def __init__(self) -> None:
        way = _WAYS_TO_INSTALL.get(sys.platform, _ON_LINUX)
        super().__init__(f"cards and range tables need the Pango library to become PDF; {way}")
