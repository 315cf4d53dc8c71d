"""What a process that is all ours may do to be quick. A library must do none of it."""

import gc
import sys
from collections.abc import Sequence

from shipsheet import _second_core


def tune_process(argv: Sequence[str]) -> None:
    lasting = not {"serve", "--watch"}.isdisjoint(argv)
    # A job makes few cycles, and looking for them is slow.
    gc.set_threshold(100_000 if lasting else 5_000_000)
    if not lasting:
        _second_core.allow()
    if "print" in argv[:1]:
        _put_off("PIL.Image")  # reportlab imports it, but only a PNG needs it


def _put_off(name: str) -> None:
    """The module will be loaded when something in it is first used."""
    from importlib.util import LazyLoader, find_spec, module_from_spec

    spec = None if name in sys.modules else find_spec(name)
    if spec and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        module = sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        package, _, last = name.rpartition(".")
        setattr(sys.modules[package], last, module)
