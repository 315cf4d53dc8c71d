"""The pictures in `layouts/diagrams/`."""

import re
from functools import cache

from shipsheet._paths import LAYOUTS


@cache
def diagram_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (LAYOUTS / "diagrams").glob("*.svg")))


@cache
def _source(name: str) -> str:
    if name not in diagram_names():
        raise ValueError(f"diagram must be one of {', '.join(diagram_names())}, not {name!r}")
    return (LAYOUTS / "diagrams" / f"{name}.svg").read_text(encoding="utf-8")


def diagram_labels(name: str) -> list[str]:
    """The labels that a diagram has a place for."""
    return list(dict.fromkeys(re.findall(r"labels\.(\w+)", _source(name))))


def diagram_height(name: str) -> float:
    """In millimetres. A diagram is never scaled, so that its type keeps its size."""
    opening = re.search(r"call picture\(([\d.]+)\)", _source(name))
    if not opening:
        raise ValueError(f"diagram {name} must start with {{% call picture(HEIGHT) %}}")
    return float(opening[1])
