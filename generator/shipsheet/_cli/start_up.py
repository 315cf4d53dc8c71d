"""What a process that is all ours may do to be quick. A library must do none of it."""

import gc
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn

from shipsheet import _second_core

# Our libraries import these, which takes a tenth of a short job, but no PDF needs them.
_SELDOM_USED = ("PIL.Image", "bz2", "inspect", "lzma", "pickle", "tempfile", "textwrap")


def tune_process(argv: Sequence[str]) -> None:
    lasting = not {"serve", "--watch"}.isdisjoint(argv)
    # A job makes few cycles, and looking for them is slow.
    gc.set_threshold(100_000 if lasting else 5_000_000)
    if not lasting:
        _second_core.allow()
    if argv[:1] in (["print"], ["check"]):
        _import_yaml()
    if "print" in argv[:1]:
        for name in _SELDOM_USED:
            _put_off(name)


def end_process(status: int, argv: Sequence[str]) -> NoReturn:
    """Freeing every object, just before the system frees them all, is time lost."""
    if argv[:1] in (["print"], ["check"]) and not (sys.getprofile() or sys.gettrace()):
        # Unlike the commands that use WeasyPrint, these leave no files to clear up.
        with suppress(OSError, ValueError, AttributeError):
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status)
    gc.freeze()
    sys.exit(status)


class _LatePattern:
    """A regular expression that is compiled when it is first used."""

    def __init__(self, *arguments: Any) -> None:
        self._arguments = arguments

    def __getattr__(self, name: str) -> object:
        return getattr(re.compile(*self._arguments), name)


def _import_yaml() -> None:
    """Most of PyYAML's import goes on patterns for its Python parser, and we use the one in C."""
    usual = re.compile
    vars(re)["compile"] = _LatePattern
    try:
        import yaml  # noqa: F401
    finally:
        vars(re)["compile"] = usual


def _put_off(name: str) -> None:
    """It can be imported at no cost, and is loaded when something in it is first used."""
    from importlib.util import find_spec, module_from_spec

    spec = None if name in sys.modules else find_spec(name)
    if not (spec and (loader := spec.loader)):
        return
    module = sys.modules[name] = module_from_spec(spec)

    def load(attribute: str) -> object:
        del module.__getattr__
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = load
    package, _, last = name.rpartition(".")
    if package:
        setattr(sys.modules[package], last, module)
