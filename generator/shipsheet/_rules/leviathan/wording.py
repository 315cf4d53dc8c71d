"""Words that the working of derived values shares with the pages."""

from shipsheet._rules.dice import Dice

ROUNDED = {"nearest": "to the nearest", "up": "rounded up", "down": "rounded down"}


def dice_text(dice: Dice) -> str:
    """The dice as Leviathan players write them: `D8+6`, not `1D8+6`."""
    return str(dice).removeprefix("1") if dice.number == 1 else str(dice)
