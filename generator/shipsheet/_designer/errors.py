"""The one error that the designer raises to its shell."""

from enum import Enum, auto


class ErrorCause(Enum):
    BAD_REQUEST = auto()
    FORBIDDEN = auto()
    NOT_FOUND = auto()
    CHANGED_ON_DISK = auto()


class DesignerError(Exception):
    """The designer will not do what was asked. The page shows the message."""

    def __init__(self, message: str, cause: ErrorCause = ErrorCause.BAD_REQUEST) -> None:
        super().__init__(message)
        self.cause = cause
