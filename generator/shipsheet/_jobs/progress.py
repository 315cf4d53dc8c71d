"""How a long job tells its caller how far it has got."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]  # what is being made, how many are done, and of how many


def no_progress(_what: str, _done: int, _total: int) -> None:
    """For a caller that does not want to be told."""
