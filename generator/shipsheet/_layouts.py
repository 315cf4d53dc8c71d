"""Settings in `layouts/`. They are our own files, so they need no located messages."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from shipsheet._paths import LAYOUTS


@cache
def settings_in(name: str | Path) -> Any:
    return yaml.load((LAYOUTS / name).read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
