"""What a club's files may hold that a player must not read before the game."""

import re
from collections.abc import Iterable, Iterator

from shipsheet._fleets.model import is_fleet, is_scenario
from shipsheet._reading.nodes import Node, Pairs, Scalar, is_empty
from shipsheet._reading.words import closest
from shipsheet._reading.yaml_comments import comments_in, with_comments
from shipsheet._reading.yaml_edits import root_of, walk
from shipsheet._reading.yaml_nodes import parse_yaml

_SECRET_WORDS = re.compile(r"secret|sealed", re.IGNORECASE)


def has_sealed_orders(text: str) -> bool:
    """In any of its documents, even under a key that is misspelt or given twice."""
    return any(_has_words(value) for value in _sealed_values(root_of(text))) or any(
        finding.code == "duplicate-key" and _SECRET_WORDS.search(finding.message)
        for document in parse_yaml(text, "")
        for finding in document.findings
    )


def _sealed_values(root: Node) -> Iterator[Node]:
    for steps, node in walk(root):
        if "sides" in steps[-3:-1]:  # it is one of a side's own keys
            key = str(steps[-1])
            if _SECRET_WORDS.search(key) or closest(key, ["secret"]):
                yield node


def _has_words(value: Node) -> bool:
    texts = (node for _, node in walk(value) if isinstance(node, Scalar) and not is_empty(node))
    return any(node.text.strip() for node in texts)


def without_secret_comments(text: str) -> str:
    """A fleet or a scenario loses all, since plans and old orders are kept in them.

    Any other file loses each run of comments that speaks of a secret.
    """
    comments = comments_in(text)
    documents = (node for node in root_of(text).items if isinstance(node, Pairs))
    if any(is_fleet(node) or is_scenario(node) for node in documents):
        return with_comments(text, lambda *_: "")
    secret: set[int] = set()
    for run in _runs(comments):
        if any(_SECRET_WORDS.search(comments[number]) for number in run):
            secret.update(run)
    return with_comments(text, lambda number, comment: "" if number in secret else comment)


def _runs(numbers: Iterable[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return runs
