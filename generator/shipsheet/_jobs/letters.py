"""Refusing text that no font can print."""

import json
import re

from shipsheet._drawing.fonts import HOW_TO_ADD, missing_letters
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._wording import listed

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


def require_letters(content: object, place: Place) -> None:
    """Refuse what would print as an empty box."""
    text = json.dumps(content, ensure_ascii=False, default=repr, check_circular=False)
    if missing := missing_letters(" ".join(dict.fromkeys(_NOT_ASCII.findall(text)))):
        letters = listed((f"{letter} (U+{ord(letter):04X})" for letter in missing[:5]), "or")
        message = f"no font here has {letters}; {HOW_TO_ADD}"
        raise InputError(error(place, "missing-letter", message))
