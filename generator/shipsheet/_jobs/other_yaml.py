"""Telling other programs' YAML from ours. It goes by the text, since theirs may not parse here."""

import re
from pathlib import Path

from shipsheet._formats.registry import format_of
from shipsheet._reading.encodings import decode
from shipsheet._reading.words import closest, fold
from shipsheet._rules.game_words import SHIP_KEYS
from shipsheet._rules.layers import RULES_FILE, built_in_ids, is_part_of_rules, names_a_file

_TOP_KEY = re.compile(r"""(?m)(?:^|\A\s*\{\s*)["']?(\w[\w -]{0,40})["']? *:[ \t"']*([\w./-]*)""")
_OURS_ALONE = {"ruleset", "based-on", "ships", "sides", "points-limit", "open-points"}


def is_other_yaml(data: bytes, path: Path) -> bool:
    """Whether it is plainly no ship, fleet or rules file, not even one with mistakes in it."""
    if format_of(path):
        return False
    pairs = {fold(key): value for key, value in _TOP_KEY.findall(decode(data, str(path)))}
    extended = pairs.get("extends", "")
    return not (
        pairs.keys() & _OURS_ALONE
        or len(pairs.keys() & SHIP_KEYS) > 1
        or closest("ruleset", pairs.keys() - {"rules"})
        or fold(pairs.get("rules", "")) in built_in_ids()
        or (is_part_of_rules(pairs) and path.with_name(RULES_FILE).is_file())
        or names_a_file(extended)
        or closest(extended, built_in_ids())
    )
