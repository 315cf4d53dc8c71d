"""Counts, lists, signs and dice rolls in words, the same in every game."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from shipsheet._numbers import Exact, nearest, short


def plural(count: Exact, one: str, many: str = "") -> str:
    """A count with its noun: `3 missiles`, `1 box`."""
    return f"{short(count)} {one if count == 1 else many or one + 's'}"


def listed(words: Iterable[object], last: str = "or") -> str:
    """The words as a list in a sentence: `a, b or c`."""
    texts = [str(word) for word in words]
    return f"{', '.join(texts[:-1])} {last} {texts[-1]}" if len(texts) > 1 else "".join(texts)


def ordinal(number: int) -> str:
    """`1st`, `2nd`, `13th`."""
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(modifier: int) -> str:
    return f"{modifier:+}".replace("-", "−")


def percent(chance: Fraction) -> str:
    """A chance as a whole percentage. Only what is certain reads 0% or 100%."""
    whole = nearest(100 * chance)
    if whole in (0, 100) and chance not in (0, 1):
        return ">99%" if whole else "<1%"
    return f"{whole}%"


def roll_text(least: int) -> str:
    """The roll needed: `4+`, or `6`."""
    return "never" if least > 6 else "6" if least == 6 else f"{least}+"


def faces_text(low: int, high: int = 6) -> str:
    """A run of faces: `5–6`, or `6`."""
    return str(low) if low == high else f"{low}–{high}"


def dice_count(number: int) -> str:
    return plural(number, "die", "dice")


def score_runs(scores: Sequence[int]) -> Iterator[tuple[int, str]]:
    """Each score but 0, with a run of faces that gives it. `scores` is by face, from 1."""
    for score, run in groupby(range(1, len(scores) + 1), key=lambda face: scores[face - 1]):
        faces = list(run)
        if score:
            yield score, faces_text(faces[0], faces[-1])


def faces_scoring(score: int, scores: Sequence[int]) -> str:
    """The faces that give this score, as in `4–5`; empty if none does."""
    return " or ".join(faces for each, faces in score_runs(scores) if each == score)


def scores_text(scores: Sequence[int]) -> str:
    """What each face scores, as in `1 on 4–5, 2 on 6`."""
    amounts = sorted(set(scores) - {0})
    return ", ".join(f"{each} on {faces_scoring(each, scores)}" for each in amounts) or "nothing"


def repair_rolls(most_parties: int) -> str:
    """The Fleet Book's roll to repair: `6 with one party, 5+ with 2 or 4+ with 3`."""
    others = (f"{roll_text(7 - parties)} with {parties}" for parties in range(2, most_parties + 1))
    return listed(["6 with one party", *others])


def singular(words: str) -> str:
    """`torpedoes` as `torpedo`. Words that are no plural, such as `craft`, stay as they are."""
    if words.endswith("ies"):
        return f"{words[:-3]}y"
    if words.endswith(("oes", "xes", "ches", "shes", "sses")):
        return words[:-2]
    return words if words.endswith(("ss", "us")) else words.removesuffix("s")
