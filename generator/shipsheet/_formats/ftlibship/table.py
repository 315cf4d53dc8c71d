"""ftLibShip's systems beside our items. Reading and exporting both go by this table."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

RULESET = "continuum"  # the rules that ftLibShip builds by
SECTIONS = ("weapons", "ordnance", "systems", "fighters", "gunboatSquadrons")
FORWARD = frozenset({"FP", "F", "FS"})
CRITICAL_HANGARS = "hangar-criticals"  # our switch for a hangar's `critRules`

# The arcs that the builder prices and draws, by the name, class and number of arcs that it saves.
BUILT_ARCS: Mapping[tuple[str, int | None, int], int] = {("beam", 2, 4): 3, ("beam", 2, 5): 3}

# Our words, by theirs.
MODS = {"heavy": "heavy", "fast": "fast", "longRange": "long_range", "ftl": "ftl", "robot": "robot"}


class OptionMapping(NamedTuple):
    theirs: str
    ours: str
    words: Mapping[str, str] | None = None  # ours by theirs
    span: range | None = None  # the numbers that their schema allows; with neither, it is a flag
    default: str | int | None = None  # what stands where their file is silent
    needed: bool = False


class SystemMapping(NamedTuple):
    ours: str
    section: str
    name: str
    when: Mapping[str, str | bool] = {}  # what tells it from the other rows of that name
    options: tuple[OptionMapping, ...] = ()
    arcs: tuple[int, ...] = ()  # the numbers of arcs that their schema allows
    ratio: Fraction | None = None  # a bay's mass for each unit of its capacity


def _words(*same: str, **others: str) -> dict[str, str]:
    return {word: word for word in same} | others


def _capacity(ours: str, least: int) -> tuple[OptionMapping]:
    return (OptionMapping("capacity", ours, span=range(least, 10_001), default=2),)


def _classes(most: int, *others: OptionMapping) -> tuple[OptionMapping, ...]:
    return (OptionMapping("class", "class", span=range(1, most + 1), needed=True), *others)


def _system(ours: str, name: str, *options: OptionMapping, **when: str | bool) -> SystemMapping:
    return SystemMapping(ours, "systems", name, when, options)


def _bay(ours: str, type: str, ratio: str) -> SystemMapping:
    return SystemMapping(ours, "systems", "bay", {"type": type}, ratio=Fraction(ratio))


def _weapon(
    ours: str, name: str, arcs: tuple[int, ...] = (), *options: OptionMapping, **when: bool
) -> SystemMapping:
    return SystemMapping(ours, "weapons", name, when, options, arcs)


def _ordnance(ours: str, name: str, *options: OptionMapping) -> SystemMapping:
    return SystemMapping(ours, "ordnance", name, {}, options, (3,))


_ANY = (1, 2, 3, 4, 5, 6)
_STAGES = OptionMapping("modifier", "range", _words("er", twostage="two-stage"))
_REACH = OptionMapping("modifier", "range", _words("short", "long"))
_SIZE = OptionMapping(
    "range", "size", _words("medium", short="small", long="large"), default="short"
)
_SETTING = OptionMapping("range", "range", _words("short", "medium", "long"))
_INTENSITY = OptionMapping("highIntensity", "high_intensity")
_FIGHTERS = _words(
    *("standard", "interceptor", "attack", "torpedo", "graser", "plasma", "missile", "light"),
    MKP="mkp",
    multiRole="multi-role",
    lightInterceptor="light-interceptor",
    lightAttack="light-attack",
    assault="assault-shuttle",
)
BOATS = _words(
    *("beam", "plasma", "graser", "needle", "submunition", "missile", "rocket", "ads"),
    *("gatling", "mkp", "scatterpack"),
    pointDefense="point-defence",
    pulseTorpedo="pulse-torpedo",
    kGun="k-gun",
    plasmaBomber="plasma-bomber",
)

ROWS = (
    _system("drive", "drive", advanced=False),
    _system("advanced-drive", "drive", advanced=True),
    _system("ftl", "ftl", advanced=False),
    _system("advanced-ftl", "ftl", advanced=True),
    _system("fire-control", "fireControl", advanced=False),
    _system("advanced-fire-control", "fireControl", advanced=True),
    _system("adfc", "adfc", advanced=False),
    _system("advanced-adfc", "adfc", advanced=True),
    _system("enhanced-sensors", "sensors", advanced=False),
    _system("superior-sensors", "sensors", advanced=True),
    _system("screen", "screen", advanced=False, area=False),
    _system("advanced-screen", "screen", advanced=True, area=False),
    _system("area-screen", "screen", advanced=False, area=True),
    _system("advanced-area-screen", "screen", advanced=True, area=True),
    _system("ecm", "ecm", area=False),
    _system("area-ecm", "ecm", area=True),
    _system("stealth-field", "stealthField"),
    _system("holofield", "holofield"),
    _system("cloaking-device", "cloakDevice"),
    _system("cloaking-field", "cloakField"),
    _system("reflex-field", "reflex"),
    _system("vapour-shroud", "shroud"),
    _system("weasel-cruiser", "decoy", type="cruiser"),
    _system("weasel-capital", "decoy", type="capital"),
    _system("suicide-charge", "suicide"),
    _system("minesweeper", "mineSweeper"),
    _system("minelayer", "mineLayer", *_capacity("mines", 0)),
    _system("ortillery", "ortillery"),
    _system("marines", "marines"),
    _system("damage-control-party", "damageControl"),
    _system("hangar", "hangar", isRack=False),
    _system("hangar-bay", "hangar", isRack=False),  # on a ship with a launch tube
    _system("fighter-rack", "hangar", isRack=True),
    _system("gunboat-rack", "gunboatRack"),
    _system("launch-tube", "launchTube", OptionMapping("catapult", "catapult")),
    _system("salvo-magazine", "magazine", *_capacity("salvos", 2), _STAGES),
    _system("boarding-torpedo-magazine", "boardingTorpedoMagazine", *_capacity("torpedoes", 2)),
    SystemMapping("turret", "systems", "turret", arcs=_ANY),
    _bay("cargo-hold", "cargo", "1"),
    _bay("passenger-berth", "passenger", "1/4"),
    _bay("troop-berth", "troop", "1/3"),
    _bay("boat-bay", "boat", "3/2"),
    _bay("tender-bay", "tender", "3/2"),
    _ordnance("antimatter-missile", "amt"),
    _ordnance("rocket-pod", "rocketPod"),
    _ordnance("heavy-missile", "missile", _STAGES),
    _ordnance("mt-missile", "missile"),  # under rules that have no heavy missile
    _ordnance("salvo-rack", "salvo", _STAGES),
    _ordnance("salvo-launcher", "salvoLauncher"),
    _weapon("pds", "pds"),
    _weapon("scattergun", "scatterGun"),
    _weapon("grapeshot", "grapeshot"),
    _weapon("nova-cannon", "spinalNova"),
    _weapon("wave-gun", "spinalWave"),
    _weapon("spinal-beam", "spinalBeam", (), _SIZE),
    _weapon("spinal-plasma", "spinalPlasma", (), _SIZE),
    _weapon("spinal-singularity", "spinalSingularity", (), _SIZE),
    _weapon("ads", "ads", (3, 6)),
    _weapon("submunition", "submunition", (3,)),
    _weapon("pulser", "pulser", (1, 3, 6), _SETTING),
    _weapon("beam", "beam", _ANY, *_classes(4)),
    _weapon("emp", "emp", _ANY, *_classes(4)),
    _weapon("plasma-cannon", "plasmaCannon", _ANY, *_classes(4)),
    _weapon("phaser", "phaser", _ANY, *_classes(4)),
    _weapon("transporter", "transporter", _ANY, *_classes(4)),
    _weapon("needle-beam", "needle", _ANY, *_classes(4)),
    _weapon("graser", "graser", _ANY, *_classes(4), heavy=False),
    _weapon("heavy-graser", "graser", _ANY, *_classes(4, _INTENSITY), heavy=True),
    _weapon("gatling", "gatling", _ANY),
    _weapon("twin-particle-array", "particle", _ANY),
    _weapon("meson-projector", "meson", _ANY),
    _weapon(
        "fusion-array", "fusion", _ANY, OptionMapping("mode", "mode", _words("flare", "torpedo"))
    ),
    _weapon("pulse-torpedo", "torpedoPulse", _ANY, _REACH),
    _weapon("boarding-torpedo-launcher", "boardingTorpedoLauncher", (3,)),
    _weapon("k-gun", "kgun", _ANY, *_classes(6, _REACH)),
    _weapon("gravitic-gun", "gravitic", _ANY, *_classes(3)),
    _weapon("plasma-bolt-launcher", "pbl", _ANY, *_classes(6)),
    _weapon("mkp", "mkp", (1,)),
    SystemMapping(
        "fighters",
        "fighters",
        "fighters",
        options=(
            OptionMapping("type", "kind", _FIGHTERS, default="standard"),
            OptionMapping("skill", "skill", _words("ace", "turkey")),
            OptionMapping("number", "number", span=range(10_001)),
        ),
    ),
    SystemMapping(
        "gunboats",
        "gunboatSquadrons",
        "gunboats",
        options=(
            OptionMapping("protection", "protection", _words("heavy", "screened")),
            OptionMapping("ecm", "ecm", span=range(4)),
            OptionMapping("endurance", "endurance_left", span=range(7)),
        ),
    ),
)

BY_ITEM = {row.ours: row for row in ROWS}
BY_NAME = {row.name: [each for each in ROWS if each.name == row.name] for row in ROWS}

LEVELLED = ("screen", "ecm", "stealthField")  # an entry for each level
CRAFT = ("fighters", "gunboats")  # their entries need no name
# For what names another entry: the key, which is the same on both sides, and what it should name.
LINKS = {
    "salvoLauncher": ("magazine", "magazine"),
    "boardingTorpedoLauncher": ("magazine", "boardingTorpedoMagazine"),
    "fighters": ("hangar", "hangar"),
    "gunboats": ("rack", "gunboatRack"),
}
