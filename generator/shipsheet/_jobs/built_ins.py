"""The ships, fleets and scenarios that come with the program, by name."""

from pathlib import Path

from shipsheet._paths import SHIPDATA
from shipsheet._reading.words import fold
from shipsheet._rules.layers import built_in_ids


def built_in_files(ruleset: str = "*", kind: str = "*") -> dict[str, Path]:
    """The files by name: `expanse/donnager` is `shipdata/expanse/ships/donnager.yaml`."""
    paths = sorted(SHIPDATA.glob(f"{ruleset}/{kind}/*.yaml"))
    return {f"{path.parent.parent.name}/{path.stem}": path for path in paths}


def find_built_in(name: str) -> list[Path]:
    """The file so named, or all the ships of the rule set so named."""
    ruleset, _, rest = (fold(part) for part in name.replace("\\", "/").partition("/"))
    if ruleset not in built_in_ids():
        return []
    if not rest:
        return list(built_in_files(ruleset, "ships").values())
    path = built_in_files(ruleset).get(f"{ruleset}/{rest}")
    return [path] if path else []
