"""The parts of a request's JSON, each checked for its type."""

import base64
from typing import Any, TypeVar

from flask import request

from shipsheet._drawing.paper import Paper, paper_named
from shipsheet._measure import Measure, measure_in
from shipsheet._reading import limits
from shipsheet._reading.yaml_edits import Steps
from shipsheet._web.bench import Work
from shipsheet._web.editing import Edit
from shipsheet._web.refusals import RefusedError

T = TypeVar("T")


def part(name: str, kind: type[T], default: T | None = None, among: Any = None) -> T:
    """Of the request's body, or of `among`."""
    try:
        body = request.get_json() if among is None else among
    except RecursionError:
        body = None
    value = body.get(name) if isinstance(body, dict) else None
    value = default if value is None else value
    if not isinstance(value, kind):
        raise RefusedError(f"the request needs {name!r}")
    if isinstance(value, str):  # half of an emoji cannot be saved
        return kind(value.encode(errors="replace").decode())  # type: ignore[call-arg]
    return value


def work() -> Work:
    text = part("text", str)
    if len(text.encode()) > limits.FILE_BYTES:
        raise RefusedError(f"this text is too large; the limit is {limits.FILE_SIZE}")
    return Work(part("file", str, "") or None, text, max(0, part("document", int, 0)))


def steps(among: Any = None) -> Steps:
    path = part("path", list, among=among)
    if len(path) > limits.NESTING or not all(isinstance(step, str | int) for step in path):
        raise RefusedError("a path is a list of keys and positions")
    return tuple(path)


def edits() -> list[Edit]:
    return [
        Edit(part("action", str, among=each or {}), steps(each), _value(each))
        for each in part("edits", list, [])
    ]


def _value(edit: dict[str, Any]) -> Any:
    return (
        part("value", str, among=edit) if isinstance(edit.get("value"), str) else edit.get("value")
    )


def page() -> tuple[Paper, Measure]:
    try:
        return paper_named(part("paper", str, "")), measure_in(part("unit", str, "mu"), None)
    except (ValueError, KeyError) as fault:
        raise RefusedError(str(fault)) from None


def dropped_files() -> list[tuple[str, bytes]]:
    try:
        return [
            (part("name", str, among=each or {}), base64.b64decode(part("data", str, among=each)))
            for each in part("files", list)
        ]
    except ValueError:
        raise RefusedError("a dropped file did not arrive whole") from None
