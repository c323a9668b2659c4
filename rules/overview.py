"""What the pages that span the systems show of them. The imports wait, since each edition has its own modules."""

from rules import catalogue
from rules.core.edition import in_force
from rules.core.numbers import share_in_words
from rules.core.origins import Origin
from rules.core.tables import Sheet


def _when(system: str, usually: str) -> str:
    is_changed = system in in_force().triggers
    return " ".join(f"{each.label}." for each in catalogue.triggers(system)) or "Never." if is_changed else usually


def systems_compared() -> Sheet:
    from rules.encounter.systems import titles

    dice, share = catalogue.dice, catalogue.trigger("bx.half_down").share
    assert share
    rows = {
        "odnd": (
            f"{dice('odnd.morale')}",
            "High. Plus on the roll is braver.",
            "The odds look bad, or they meet what they dread.",
            "An orderly retreat or a rout.",
        ),
        "adnd": (
            f"{dice('adnd.morale')}",
            "Low. Plus on the roll is worse.",
            "Losses mount, a leader falls, or the foe is clearly superior.",
            "From a fighting withdrawal to surrender, by the margin.",
        ),
        "bx": (
            f"{dice('bx.morale')}",
            "Low. Plus on the score is braver.",
            f"At their first death, and with {share_in_words(share)} down.",
            "Flight or surrender, as you choose.",
        ),
        "becmi": (
            f"{dice('becmi.morale')}",
            "Low. Plus on the score is braver.",
            "On wounds, deaths, chases and magic.",
            "Monsters flee. Heroes take a penalty and fight on.",
        ),
        "hostility": (
            f"{dice('hostility.morale')} for each rating",
            "Low for morale, with plus on the rating. A high hostility roll is friendly.",
            "On meeting, then as the fight turns.",
            "Retreat, flight, bargaining or begging.",
        ),
        "menace": (
            f"{dice('menace.npc')} for NPCs, {dice('menace.pc')} for PCs",
            "Low for NPCs, high for PCs.",
            "A frightening monster appears.",
            "A condition, from desperate to terrified.",
        ),
    }
    header = ("System", "Dice", "Good for them", "Check when", "Failure looks like")
    lines = [(titles()[key], pool, good, _when(key, when), fails) for key, (pool, good, when, fails) in rows.items()]
    return Sheet("The systems compared", Origin("derived", "the systems' own rules"), header, lines)


def creature_figures() -> dict[str, dict[str, tuple[str, bool]]]:
    """For each built-in creature, its derived figures, and whether each rests on a ruling."""
    from rules.creatures import derived
    from rules.creatures.builtin import KINDS

    return {
        kind.creature.name: {key: (str(each), each.ruled) for key, each in derived.figures(kind).items()}
        for kind in KINDS.values()
    }
