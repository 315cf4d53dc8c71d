"""Messages and hints, which are written for a file's author, in the words of the form."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from shipsheet._designer.wording import label_of
from shipsheet._drawing.fonts import HOW_TO_ADD
from shipsheet._platform import IN_BROWSER
from shipsheet._reading.findings import Finding

_BUTTONS = {"auto": "“Fit”", "fill": "“Fill”"}  # each word that a figure's button stands for
# These quote what was typed, so its keys and ids stay as they are.
_ABOUT_SPELLING = ("unknown-field", "unknown-system", "duplicate-key", "not-in-base")
_KEY = re.compile(
    r"`([a-z_-]+):?`|(?:(?<=a value for )|(?<=needs a )|(?<=', a ))'([A-Za-z_-]+)'"
    r"|(?<![\w'\"“/.-])([a-z]+(?:_[a-z]+)+)(?![\w'\"”/-]|\.\w)"
)
_ID = re.compile(r"(?<![\w'\"`/.-])[a-z]+(?:-[a-z]+)+(?![\w\"`/-]|\.\w)")


def _box(key: str) -> str:
    return f"“{label_of(key)}”"


def _setting(found: re.Match[str]) -> str:
    """What to do in the form, in place of typing `key: value`."""
    box, value = _box(found["key"]), found["value"]
    if value == "true":
        return f"tick {box}"
    return f"set {box} to {'no' if value == 'false' else value}"


def _item(found: re.Match[str]) -> str:
    """`beam (class 2)`, of `{type: beam, class: 2}`."""
    kind, settings = found[1] or "line", found[2].replace(": ", " ")
    return f"{kind} ({settings})" if settings else kind


_PHRASES: Mapping[str, str | Callable[[re.Match[str]], str]] = {
    r" \(`shipsheet [^)]*\)|[;,] (?:and )?see `shipsheet [^`]*`[^;)]*|; `shipsheet [^;]*": "",
    r"add it, or give --ruleset": "choose one",
    r"give --ruleset (\S+)": r"set “Rule set” to \1",
    r"add `table: (\d+) x (\d+)` or the like": r"give its “Width” and “Depth”, as \1 and \2",
    r"list it under systems, as `[^`]*`": "remove it here, and use “Add systems”",
    r"; to change a design, write `based_on:`.*": "; to change a design, make a variant of it",
    r"(?:`\w+: |`)(auto|fill)`": lambda found: _BUTTONS[found[1]],
    r"(?:add|write) `(?P<key>[\w-]+): (?P<value>[^`]+)`": _setting,
    r"\blist a (?=\S+ with that id)": "add a ",
    r"^\[([\d./]+), ([\d./]+)\] is off": r"\1 across, \2 down is off",
    r"a list for (.+) needs": r"the damage to \1 needs",
    r", as in \{F: .*\}": "",
    r'written like ("#\w+"), in quotes': r"a colour such as \1",
    r"name one with `pick:` \(.*\)": "choose one of them instead",
    r"(?:\{type: ([^,{}]+)(?:, |(?=\}))|\{(?=\w+: ))([^{}]*)\}": _item,
    r"must be true or false": "must be yes or no",
    r"^False for": "No for",
    r"`(all|cjk)`": r"\1",
}


def _rephrased(text: str) -> str:
    for pattern, words in _PHRASES.items():
        text = re.sub(pattern, words, text)
    return text.removesuffix(f"; {HOW_TO_ADD}") if IN_BROWSER else text  # a site takes no fonts


def _with_labels(text: str) -> str:
    return _KEY.sub(lambda found: _box(next(filter(None, found.groups()))), text)


def _without_ticks(text: str) -> str:
    return re.sub(r"`([^`]*)`", r"“\1”", text)


@lru_cache(maxsize=1024)
def hint_words(about: str) -> str:
    return _without_ticks(_with_labels(_rephrased(about)))


def in_form_words(finding: Finding, names: Mapping[str, str]) -> str:
    """`hull_rows` as “Hull rows”, and `k-gun` as railgun. `names` are the items', by id."""
    if finding.code == "bad-syntax":
        return finding.message
    message = _rephrased(finding.message)
    if finding.code not in _ABOUT_SPELLING:
        message = _with_labels(_ID.sub(lambda found: names.get(found[0], found[0]), message))
    return _without_ticks(message)
