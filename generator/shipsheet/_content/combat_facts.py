"""Every field of an attack or a defence in a few words, so that two records can be compared."""

from collections.abc import Iterable

from shipsheet._numbers import short
from shipsheet._rules.combat.attacks import (
    EVERY_LAYER,
    Attack,
    Blur,
    HitDie,
    Interception,
    Piercing,
    Shot,
)
from shipsheet._rules.combat.defences import Defences, DefensiveMounts, KillRoll, Protection
from shipsheet._rules.dice import ScoringDie
from shipsheet._wording import faces_text, listed, plural, roll_text, scores_text, signed

Facts = dict[str, str]
"""By title. A fact that does not apply is empty."""


def attack_facts(attack: Attack) -> Facts:
    by_band = [_shot_facts(shot) for shot in attack.shots]
    titles = dict.fromkeys(title for band in by_band for title in band)
    chase, save = attack.chase, attack.save
    shares = ", ".join(map(str, attack.range_left))
    return {
        "bands end at": "/".join(short(shot.up_to) for shot in attack.shots),
        **{title: _band_by_band(band[title] for band in by_band) for title in titles},
        "counts as": attack.kind,
        "against armour": _piercing_text(attack.piercing),
        "least range": short(attack.least) if attack.least else "",
        "placed within": short(attack.launch) if attack.launch else "",
        "flies first": short(attack.flies) if attack.flies else "",
        "chases": f"{short(chase.move)} a turn, for {plural(chase.turns, 'turn')}" if chase else "",
        "range shortened by": attack.shortened_by and f"{attack.shortened_by} ({shares})",
        "hindered by": _blur_text(attack.blur) if attack.blur else "",
        "cannot fire at a ship that is": attack.barred_by,
        "shot down as": _interception_text(attack.interception) if attack.interception else "",
        "saved by": f"{save.given_by} on {roll_text(save.roll)}" if save else "",
        "one save covers": ("a die" if save.whole_die else "a hit") if save else "",
        "its odds tell": attack.counts,
        "own rules": "; ".join(attack.caveats),
    }


def _shot_facts(shot: Shot) -> Facts:
    roll = _hit_die_text(shot.roll) if isinstance(shot.roll, HitDie) else roll_text(shot.roll)
    return {
        "dice": str(shot.dice),
        "hits": roll,
        "modifier": signed(shot.modifier) if shot.modifier else "",
        "tries to hit": str(shot.tries),
        "most hits of a die": str(shot.most_hits),
        "damage": str(shot.damage),
        "damage doubles on": faces_text(1, shot.doubles_on) if shot.doubles_on else "",
        "damage die": _hit_die_text(shot.damage_die) if shot.damage_die else "",
        "hits weakened by": shot.roll_weakened_by,
        "damage weakened by": shot.damage_weakened_by,
    }


def _band_by_band(texts: Iterable[str]) -> str:
    """Once, if it is the same in all."""
    every = list(texts)
    return every[0] if len(set(every)) == 1 else " / ".join(text or "none" for text in every)


def _die_text(die: ScoringDie) -> str:
    text = scores_text(die.first)
    if not die.rerolls:
        return text
    again = "" if die.again == die.first else f" for {scores_text(die.again)}"
    return f"{text}, and {faces_text(die.rerolls_on)} rolls again{again}"


def _hit_die_text(die: HitDie) -> str:
    plain, *weakened = die.by_level
    levels = (
        f"at level {level}, {_die_text(each)}" for level, each in enumerate(weakened, start=1)
    )
    return f"{_die_text(plain)} ({'; '.join(levels)})" if weakened else _die_text(plain)


def _layers_text(number: int) -> str:
    return "every layer" if number >= EVERY_LAYER else plural(number, "layer")


def _piercing_text(piercing: Piercing) -> str:
    phrases = [f"each hit is {piercing.spread.value}"]
    if piercing.skips:
        phrases.append(f"it skips {_layers_text(piercing.skips)}")
    if piercing.rerolls_skip:
        phrases.append(f"rerolls can skip {_layers_text(piercing.rerolls_skip)}")
    return "; ".join(phrases)


def _blur_text(blur: Blur) -> str:
    effects = [f"adds {short(blur.adds)} to the range"] if blur.adds else []
    effects += [f"leaves {_die_text(blur.die)}"] if blur.die else []
    return f"{blur.given_by}, which {listed(effects, 'and')}"


def _interception_text(interception: Interception) -> str:
    kills = plural(interception.kills_each, "kill")
    phrases = [f"{interception.variant} {interception.target}".strip()]
    phrases.append(f"for {kills} it loses {interception.takes.value}")
    if interception.together:
        phrases.append("kills count against all of them")
    if interception.singly:
        phrases.append("each is picked out singly")
    return "; ".join(phrases)


def mount_facts(mounts: DefensiveMounts) -> Facts:
    return {
        " ".join(filter(None, ["kills at", roll.variant, roll.target])): _kill_text(roll)
        for roll in mounts.rolls
    }


def _kill_text(roll: KillRoll) -> str:
    if roll.dice == 1:
        return _die_text(roll.die)
    how = "all must score" if roll.needs_all else "each kills"
    return f"{roll.dice} dice; {how} {_die_text(roll.die)}"


def protection_facts(defences: Defences) -> Facts:
    """All but its point defence and its hull. Arcs are named only where they differ."""
    by_arc = {arc: _facing_facts(protection) for arc, protection in defences.by_arc}
    facts = {}
    for title in dict.fromkeys(title for facing in by_arc.values() for title in facing):
        texts = {arc: facing.get(title, "0") for arc, facing in by_arc.items()}
        first, *others = dict.fromkeys(texts.values())
        facts[title] = ", ".join(map(" ".join, texts.items())) if others else first
    return facts | {
        "defences that its odds leave out": ", ".join(sorted(defences.left_out)),
        "covers friends with": ", ".join(sorted(defences.covers_friends)),
    }


def _facing_facts(protection: Protection) -> Facts:
    facts = {}
    for level in protection.levels:
        beyond = f" beyond {short(level.beyond)}" if level.beyond else ""
        facts[f"level of defence, {level.name}{beyond}"] = str(level.value)
    if any(protection.layers):
        facts["boxes over the hull"] = "/".join(map(str, protection.layers))
    return facts
