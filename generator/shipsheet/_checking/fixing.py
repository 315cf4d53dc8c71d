"""`check --fix`: bringing `stated` figures up to date, and changing nothing else."""

import os
import re
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from shipsheet._formats.registry import format_of
from shipsheet._paths import SHIPDATA
from shipsheet._reading import yaml_edits
from shipsheet._reading.encodings import decode, encode_like
from shipsheet._reading.files import read_bytes
from shipsheet._reading.findings import InputError, Place
from shipsheet._reading.nodes import Items, Node, Pairs
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_nodes import parse_yaml
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.ship import CheckedShip
from shipsheet._rules.stated import agrees, restated


class Fix(NamedTuple):
    ship_at: Place
    key: str
    key_at: Place  # or that of its other word, such as `NPV`
    old: Node
    new: Node

    def __str__(self) -> str:
        place = f"{self.old.place.file}:{self.old.place.line}"
        return f"{place}: changed {self.key} from {flow(self.old)} to {flow(self.new)}"


class Mending(NamedTuple):
    files: dict[Path, bytes]
    done: list[Fix]
    left: list[str]  # a line for each figure that stays stale, with the reason


def mending_of(ships: Sequence[CheckedShip], sources: Sequence[str]) -> Mending:
    """What the files should hold. Nothing is written here."""
    mending = Mending({}, [], [])
    for path, fixes in _fixes(ships, mending.left).items():
        if why := _untouchable(path, sources):
            mending.left.append(f"{fixes[0].ship_at.file}: not changed, since {why}")
            continue
        data = read_bytes(path)
        text, done = _fixed(decode(data, str(path)), fixes)
        if done:
            mending.files[path] = encode_like(text, data)
        mending.done.extend(done)
        why = "an alias shares it, or it is not written out in this ship"
        mending.left.extend(_left(fix, why) for fix in fixes if fix not in done)
    return mending


def _left(fix: Fix, why: str) -> str:
    return f"{fix.old.place.file}:{fix.old.place.line}: {fix.key} is not changed, since {why}"


def _fixes(ships: Sequence[CheckedShip], left: list[str]) -> dict[Path, list[Fix]]:
    """By file. One design may serve many ships, and be reached by several paths."""
    uses: dict[tuple[Path, int, int, str], list[CheckedShip]] = {}
    for ship in ships:
        file, line, column = ship.entry.node.place
        for key in (key for key, node in (ship.entry["stated"] or {}).items() if node):
            uses.setdefault((Path(file).resolve(), line, column, key), []).append(ship)
    fixes: dict[Path, list[Fix]] = {}
    for (path, _, _, key), users in uses.items():
        if not (stale := next((ship for ship in users if _is_stale(ship, key)), None)):
            continue
        old = stale.entry["stated"][key]
        new = restated(old, stale.derived.values[key].value)
        key_at = stale.entry["stated"].node.pairs[fold(key)].key.place
        fix = Fix(stale.entry.node.place, key, key_at, old, new)
        if all(agrees(fix.new, ship.derived.values[key].value) for ship in users):
            fixes.setdefault(path, []).append(fix)
        else:
            left.append(_left(fix, "it differs between the rules that this design is used under"))
    return fixes


def _is_stale(ship: CheckedShip, key: str) -> bool:
    place = ship.entry["stated"][key].place
    return any(
        found.code == "stated-mismatch" and not found.waiver and found[:3] == place
        for found in ship.findings
    )


def _untouchable(path: Path, sources: Sequence[str]) -> str:
    if format_of(path):
        return "it is another program's file; `shipsheet import` makes one that can be"
    named = (Path(source).resolve() for source in sources if os.path.lexists(source))
    if path.is_relative_to(SHIPDATA) and not any(map(path.is_relative_to, named)):
        return "it is built in"
    if not path.is_file():
        return "it is not a plain file"
    return "" if path.stat().st_mode & 0o222 and os.access(path, os.W_OK) else "it is read-only"


def _fixed(text: str, fixes: Sequence[Fix]) -> tuple[str, list[Fix]]:
    """Each edit reads its text again, so a long file is taken a document at a time if it can be."""
    joined = re.search(r"(?m)(?:^|[\s,\[{])&\w|^%", text)
    parts = [text] if joined else re.split(r"(?m)^(?=---\s)", text)
    starts = list(accumulate((part.count("\n") for part in parts), initial=0))
    shares: dict[int, list[Fix]] = {}
    for fix in fixes:
        index = bisect_right(starts, fix.ship_at.line - 1, hi=len(parts)) - 1
        shares.setdefault(index, []).append(fix)
    done = []
    for index, share in shares.items():
        root = Items(tuple(each.node for each in parse_yaml(parts[index], "")), Place(""))
        ships = {
            (node.place.line + starts[index], node.place.column): (path, node)
            for path, node in reversed(list(yaml_edits.walk(root)))
            if isinstance(node, Pairs)  # a fleet may hold designs
        }
        for fix in (fix for fix in share if fix.ship_at[1:] in ships):
            path, ship = ships[fix.ship_at[1:]]
            if keys := _keys_to(fix, ship, starts[index]):
                with suppress(InputError):
                    parts[index] = yaml_edits.set_value(parts[index], (*path, *keys), fix.new)
                    done.append(fix)
    return "".join(parts), done


def _keys_to(fix: Fix, ship: Pairs, lines_before: int) -> tuple[str, ...]:
    """The keys under which the ship gives the figure, as they are typed."""
    for word, _ in ship.pairs.values():
        if (word.place.line + lines_before, word.place.column) == fix.key_at[1:]:
            return (word.text,)
    return ("stated", fix.key) if "stated" in ship.pairs else ()
