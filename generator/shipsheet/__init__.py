"""Check starship designs, and print record sheets, cards and range tables.

The names in `__all__` are the whole public API. Anything that starts with an underscore, module
or attribute, may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from shipsheet._version import __version__

if TYPE_CHECKING:
    from shipsheet._api import (
        BillLine,
        Derivation,
        Finding,
        InputError,
        PangoMissingError,
        Severity,
        Ship,
        SiteContents,
        build_site,
        check,
        derive,
        export_text,
        load,
        render_book,
        render_cards,
        render_pack,
        render_portraits,
        render_ranges,
        render_sheets,
        render_threats,
    )
else:

    def __getattr__(name: str) -> object:
        # The API is loaded on first use, or every command would load all of the program.
        if name not in __all__:
            raise AttributeError(f"module 'shipsheet' has no attribute {name!r}")
        return getattr(import_module("shipsheet._api"), name)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "BillLine",
    "Derivation",
    "Finding",
    "InputError",
    "PangoMissingError",
    "Severity",
    "Ship",
    "SiteContents",
    "__version__",
    "build_site",
    "check",
    "derive",
    "export_text",
    "load",
    "render_book",
    "render_cards",
    "render_pack",
    "render_portraits",
    "render_ranges",
    "render_sheets",
    "render_threats",
]
