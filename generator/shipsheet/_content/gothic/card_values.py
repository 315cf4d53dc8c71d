"""The card's tables, worked out from the figures so that house rules reach them."""

from shipsheet._content.gothic import wording
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.derived import Value
from shipsheet._wording import roll_text, signed

Rows = list[list[str]]

_SAMPLE_CM = 30


def card_facts(figures: ParsedRecord, measure: Measure) -> dict[str, Value]:
    kinds = list(reversed(figures["weapons"].values()))
    losses, torpedoes = figures["fighters"]["losses"], figures["torpedoes"]
    fighters = {"Most": losses["standard"], "Eldar": losses["eldar"]}
    scaled = "Each ship has its own limits, on its sun rose (G10). Most have these:"
    sample = measure.length(_SAMPLE_CM * figures["mu_per_cm"])
    return {
        "says": {
            "legs": scaled if figures["sailing"]["scaled"] else "The longest leg, by direction:",
            "cm_per_thrust": short(figures["cm_per_thrust"]),
            "range": f"{_SAMPLE_CM} cm on the profile becomes {sample}",
            "step": measure.length(1),
            "turret": {id: wording.turret_roll(torpedoes[id]) for id in losses},
        },
        "rows": {
            "turn_limits": [
                [id.capitalize(), str(each["turn_limit"])] for id, each in figures["types"].items()
            ],
            "dice": [
                ["Dice each", *wording.band_heads(figures, measure)],
                *(
                    [kind["plural"].capitalize(), *map(str, kind["dice"])]
                    for kind in kinds
                    if kind["fires"] == "dice"
                ),
            ],
            "damage": wording.face_rows("Damage", wording.armour_lines(figures), figures),
            "hits": [
                [kind["title"].capitalize(), wording.effect(kind, figures, measure)]
                for kind in kinds
                if kind["fires"] == "hits"
            ],
            "losses": wording.face_rows("Fighters lost", fighters, figures),
            "craft": [
                [each["title"].capitalize(), wording.against_ships(each), wording.in_dogfight(each)]
                for each in figures["craft"].values()
            ],
            "shares": [[kind["plural"].capitalize(), _share(kind)] for kind in kinds],
            "thresholds": _thresholds(figures["hull"]["thresholds"]),
            "criticals": _criticals(figures["criticals"], measure),
            "modifiers": _modifiers(figures),
            "boarding": _boarding(figures["boarding"]),
        },
    }


def _share(kind: ParsedRecord) -> str:
    text = str(kind["share"]) + (f" ({kind['ruling']})" if kind["ruling"] else "")
    return text + (f"; {other} with holofields (G6)" if (other := kind["holofield_share"]) else "")


def _thresholds(rolls: list[int]) -> Rows:
    return [
        ["Row filled", *(str(row + 1) for row in range(len(rolls))), "Last"],
        ["System lost on", *map(roll_text, rolls), "Ship lost"],
    ]


def _criticals(tables: ParsedRecord, measure: Measure) -> Rows:
    pairs = enumerate(zip(tables["standard"], tables["eldar"], strict=True), start=1)
    return [
        [str(face), *(wording.critical(result, measure) or "Nothing" for result in pair)]
        for face, pair in pairs
    ]


def _modifiers(figures: ParsedRecord) -> Rows:
    def steps(key: str) -> str:
        return " / ".join(map(signed, figures["boarding"][key]))

    fleets: dict[int, list[str]] = {}
    for faction in figures["factions"].values():
        fleets.setdefault(faction["boarding"], []).append(faction["title"])
    return [
        ["Enemy has had one / two threshold checks", steps("thresholds")],
        ["Your value is higher / 2× / 3× / 4× theirs", steps("odds")],
        *([", ".join(titles), signed(plus)] for plus, titles in fleets.items() if plus),
    ]


def _boarding(boarding: ParsedRecord) -> Rows:
    listed = len(boarding["loser"])
    return [
        ["Critical if won by", *(str(gap + 1) for gap in range(listed)), "More"],
        ["Loser", *map(roll_text, boarding["loser"]), "Always"],
        ["Winner", *map(roll_text, boarding["winner"]), "Never"],
    ]
