"""The one error that the designer raises to its shell."""

from enum import Enum


class ErrorCause(Enum):
    """The values are HTTP's statuses, which the page gets from every shell."""

    BAD_REQUEST = 400
    FORBIDDEN = 403
    NOT_FOUND = 404
    CHANGED_ON_DISK = 409


class DesignerError(Exception):
    """The designer will not do what was asked. The page shows the message."""

    def __init__(self, message: str, cause: ErrorCause = ErrorCause.BAD_REQUEST) -> None:
        super().__init__(message)
        self.cause = cause
