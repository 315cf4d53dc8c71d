"""Requests that the designer will not carry out. The page shows the message."""


class RefusedError(Exception):
    status = 400


class ForbiddenError(RefusedError):
    status = 403


class ChangedOnDiskError(RefusedError):
    status = 409
