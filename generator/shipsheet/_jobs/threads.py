"""Jobs take turns: reportlab's fonts, PDFium and fontTools all keep state between calls."""

import threading
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_LOCK = threading.RLock()


def one_at_a_time(job: Callable[P, T]) -> Callable[P, T]:
    @wraps(job)
    def in_turn(*args: P.args, **kwargs: P.kwargs) -> T:
        with _LOCK:
            return job(*args, **kwargs)

    return in_turn
