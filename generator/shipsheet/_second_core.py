"""Doing part of a job in a copy of this process, so that it runs on another core.

It only ever saves time. If there is no copy, or the copy fails in any way, the work is done here,
and so its result or its error is the same.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn, TypeVar

T = TypeVar("T")

_allowed = False


def allow() -> None:
    """Only for a process that is all ours, and has no threads. Only Linux copies one safely."""
    global _allowed
    _allowed = sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1


def is_allowed() -> bool:
    return _allowed


@contextmanager
def aside(work: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Starts the work, and gives a function that waits for its result.

    The work must have no effect but its result, which is pickled.
    """
    copy = _start(work) if _allowed else None
    if copy is None:
        yield work
        return
    import pickle
    import signal

    process, reader = copy

    def result() -> T:
        try:
            made: T = pickle.loads(pipe.read())
        except (EOFError, pickle.UnpicklingError):
            pass
        else:
            return made
        return work()

    try:
        with os.fdopen(reader, "rb") as pipe:
            yield result
    finally:
        with suppress(OSError):  # whoever started us may have had children reaped unseen
            if not os.waitpid(process, os.WNOHANG)[0]:
                os.kill(process, signal.SIGKILL)
                os.waitpid(process, 0)


def _start(work: Callable[[], object]) -> tuple[int, int] | None:
    """The copy's process id, and the pipe that its result comes through."""
    ends: tuple[int, ...] = ()
    try:
        ends = reader, writer = os.pipe()
        process = os.fork()
    except OSError:
        for end in ends:
            os.close(end)
        return None
    if not process:
        os.close(reader)
        _work_and_end(work, writer)
    os.close(writer)
    return process, reader


def _work_and_end(work: Callable[[], object], writer: int) -> NoReturn:
    global _allowed
    try:
        import pickle

        _allowed = False
        result = work()
        with os.fdopen(writer, "wb") as pipe:
            pipe.write(pickle.dumps(result, pickle.HIGHEST_PROTOCOL))
    finally:
        os._exit(0)  # with no message, no flushing and no clearing up: those are the original's
