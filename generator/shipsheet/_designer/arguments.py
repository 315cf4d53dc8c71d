"""An action's arguments. They come from the page as JSON, so each is checked for its type."""

import base64
from collections.abc import Sequence
from typing import TypeVar

from shipsheet._designer.editing import FormEdit
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.open_document import EditorText
from shipsheet._reading import limits
from shipsheet._reading.yaml_edits import Steps

T = TypeVar("T")


class Arguments:
    def __init__(self, given: object) -> None:
        self._given = given if isinstance(given, dict) else {}

    def _get(self, name: str, wanted: type[T], default: T | None = None) -> T:
        value = default if self._given.get(name) is None else self._given[name]
        if not isinstance(value, wanted):
            raise DesignerError(f"the request needs {name!r}")
        return value

    def text(self, name: str, default: str | None = None) -> str:
        """The argument as text that can be saved: half of an emoji becomes `?`."""
        return self._get(name, str, default).encode(errors="replace").decode()

    def one_of(self, name: str, options: Sequence[str]) -> str:
        """The first option, if none is given."""
        if (word := self.text(name, options[0])) not in options:
            raise DesignerError(f"{name} cannot be {word!r}")
        return word

    def texts(self, name: str) -> list[str] | None:
        """A list of texts, or one alone. None if there is no such argument."""
        value = self._given.get(name)
        if value is None:
            return None
        items = value if isinstance(value, list) else [value]
        return [Arguments({name: item}).text(name) for item in items]

    def number(self, name: str) -> int:
        return max(0, self._get(name, int, 0))

    def flag(self, name: str) -> bool:
        return self._get(name, bool, False)

    def each(self, name: str) -> list["Arguments"]:
        return list(map(Arguments, self._get(name, list, [])))

    def editor_text(self) -> EditorText:
        text = self.text("text")
        if len(text.encode()) > limits.FILE_BYTES:
            raise DesignerError(f"this text is too large; the limit is {limits.FILE_SIZE}")
        return EditorText(self.text("file", ""), text, self.number("document"), self.number("line"))

    def path(self) -> Steps:
        path = self._get("path", list)
        if len(path) > limits.NESTING or not all(isinstance(step, str | int) for step in path):
            raise DesignerError("a path is a list of keys and positions")
        return tuple(path)

    def edits(self) -> list[FormEdit]:
        edits = self.each("edits")
        return [FormEdit(each.text("action"), each.path(), each._value()) for each in edits]

    def _value(self) -> object:
        value = self._given.get("value")
        return self.text("value") if isinstance(value, str) else value

    def dropped_files(self) -> list[tuple[str, bytes]]:
        files = map(Arguments, self._get("files", list))
        try:
            return [(each.text("name"), base64.b64decode(each.text("data"))) for each in files]
        except ValueError:
            raise DesignerError("a dropped file did not arrive whole") from None
