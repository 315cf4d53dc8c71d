"""The names of portrait styles and emblems, which rules files and pages both speak of."""

from shipsheet._layouts import settings_in

STYLES = ("wedge", "slab", "truss", "winged", "cathedral", "sail", "saucer", "ring", "ramshackle")
STATION = "ring"  # the style of a ship with no thrust


def emblem_names() -> list[str]:
    return list(settings_in("emblems.yaml"))
