"""The rules in a few words, the same on the sheet, on the card and in `explain`."""

from itertools import groupby

from shipsheet._content.game_content import Explanation
from shipsheet._measure import Measure
from shipsheet._reading.forms import ParsedRecord
from shipsheet._wording import faces_text, roll_text, scores_text, signed


def band_heads(figures: ParsedRecord, measure: Measure) -> list[str]:
    ends = [measure.number(end) for end in figures["bands"]]
    return [*(f"To {end}" for end in ends), "Further"]


def turret_roll(run: ParsedRecord) -> str:
    """What a turret needs to stop a torpedo."""
    roll, dice = roll_text(run["turret"]), run["turret_dice"]
    return roll if dice == 1 else f"{roll} on {'both' if dice == 2 else 'all'} of {dice} dice"


def critical(result: ParsedRecord, measure: Measure) -> str:
    far = f" {measure.length(result['distance'])}" if result["distance"] else ""
    return f"{result['text']}{far}"


def against_ships(craft: ParsedRecord) -> str:
    dice = [] if craft["ships"] is None else [_dice(craft["ships"])]
    return ", and ".join(dice + ["hit-and-run"] * craft["raids"]) or "no attack"


def _dice(modifier: int) -> str:
    return f"1 die each at {signed(modifier)}" if modifier else "1 die each"


def in_dogfight(craft: ParsedRecord) -> str:
    return _dice(craft["dogfight"])


def effect(
    kind: ParsedRecord, figures: ParsedRecord, measure: Measure, ordnance: str = "standard"
) -> str:
    """What one weapon of this kind does."""
    if kind["fires"] == "dice":
        return f"{' / '.join(map(str, kind['dice']))} dice each, by band"
    if kind["fires"] == "hits":
        again = f"; after a hit roll again, to {kind['most_hits']} hits" * (kind["most_hits"] > 1)
        return f"1 die each: {roll_text(kind['hits_on'])} does {kind['damage']}{again}"
    if kind["fires"] == "blast":
        nova = figures["nova"]
        return (
            f"{nova['damage']} past shields, to all under a {measure.length(nova['template'])} "
            f"template; each turret's {roll_text(nova['turret'])} takes a die off"
        )
    if kind["fires"] == "torpedoes":
        torpedoes = figures["torpedoes"]
        run = torpedoes[ordnance]
        return (
            f"Attack within {measure.length(torpedoes['reach'])}: {run['tries']} tries to roll "
            f"the armour, then {torpedoes['damage']} past shields. A turret stops one on "
            f"{turret_roll(run)}"
        )
    fighters = figures["fighters"]
    return f"One group of {fighters['group']}, with {fighters['endurance']} endurance"


def holofields(figures: ParsedRecord) -> str:
    fields = figures["holofields"]
    return (
        f"Armour at least {fields['armour']}+ against batteries and gunz; a save of "
        f"{roll_text(fields['save'])} against each other hit, but none in boarding"
    )


def armour_lines(figures: ParsedRecord) -> dict[str, list[int]]:
    rerolls = str(figures["reroll"]["armour"])
    return {
        f"Armour {armour}+" + ", rerolls" * (armour == rerolls): line
        for armour, line in sorted(figures["damage"].items())
    }


def face_rows(head: str, lines: dict[str, list[int]], figures: ParsedRecord) -> list[list[str]]:
    """A table of what each face scores. Faces that are alike on every line share a column."""

    def column(face: int) -> list[str]:
        again = " + reroll" * (face >= figures["reroll"]["face"])
        return [f"{line[face - 1] or '–'}{again}" for line in lines.values()]

    runs = ((cells, list(faces)) for cells, faces in groupby(range(1, 7), key=column))
    columns = ([faces_text(faces[0], faces[-1]), *cells] for cells, faces in runs)
    return [list(row) for row in zip([head, *lines], *columns, strict=True)]


def systems(figures: ParsedRecord) -> dict[str, Explanation]:
    told = {}
    for id, kind in figures["weapons"].items():
        share = f"{kind['share']} for each point of strength"
        share += f"; {other} with holofields" if (other := kind["holofield_share"]) else ""
        facts = (("Number", share), ("In play", effect(kind, figures, Measure())), _known_by(kind))
        told[id] = Explanation(kind["plural"].capitalize(), facts)
    for id, craft in figures["craft"].items():
        play = (("At ships", against_ships(craft)), ("At fighters", in_dogfight(craft)))
        told[id] = Explanation(craft["title"].capitalize(), (*play, _known_by(craft)))
    losses = figures["fighters"]["losses"]
    lines = {
        "shield": f"{figures['shields']['diamonds']} diamonds in every turn, each stopping one "
        "point of battery, gunz, lance or pulsar damage",
        "holofields": holofields(figures),
        "pds": f"One for each turret. Fighters lost: {scores_text(losses['standard'])}",
    }
    for id, line in lines.items():
        told[id] = Explanation(id.upper() if id == "pds" else id.capitalize(), (("In play", line),))
    return told


def _known_by(thing: ParsedRecord) -> tuple[str, str]:
    return "Known by", ", ".join(map(" ".join, thing["words"])) or "its id alone"
