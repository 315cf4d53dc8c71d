"""Doing part of a job in a copy of this process, so that it runs on another core.

It only ever saves time. If there is no copy, or the copy fails in any way, the work is done here,
and so its result or its error is the same.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import NoReturn, TypeVar

T = TypeVar("T")

_SMALLEST_BATCH = 16  # that repays a copy
_LARGEST_BATCH = 200  # so that the copy needs little memory
_THEIR_SHARE = 0.47  # under half, since the copy has its pickling to do

_allowed = False


def allow() -> None:
    """Only for a process that is all ours. Only Linux copies one safely."""
    global _allowed
    _allowed = sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1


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


def shared_out(
    make: Callable[[int], T], count: int, tell: Callable[[int], None], idle: Callable[[], object]
) -> list[T]:
    """`make` of each number below `count`.

    `tell` hears how many are done, and `idle` is something to do while the copy pickles its share.
    """
    made: list[T] = []

    def make_up_to(end: int) -> None:
        for number in range(len(made), end):
            tell(number)
            made.append(make(number))

    make_up_to(min(count, 1))  # the first loads what all need
    while _allowed and (batch := min(count - len(made), _LARGEST_BATCH)) >= _SMALLEST_BATCH:
        end = len(made) + batch
        theirs = range(end - round(batch * _THEIR_SHARE), end)
        with aside(partial(_each, make, theirs)) as result:
            make_up_to(theirs.start)
            idle()
            made += result()
    make_up_to(count)
    return made


def _each(make: Callable[[int], T], numbers: range) -> list[T]:
    return [make(number) for number in numbers]


def _start(work: Callable[[], object]) -> tuple[int, int] | None:
    """The copy's process id, and the pipe that its result comes through."""
    ends: tuple[int, ...] = ()
    try:
        if len(os.listdir("/proc/self/task")) > 1:  # noqa: PTH208 (a thread may hold a lock)
            return None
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
