"""Each of format 1's records as format 2 has it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rules.core.errors import RuleError
from rules.creatures.names import name_key

Json = dict[str, Any]

MOST_CREATURES = 10_000
OLD_ROUND = 10
ROUNDS = {"odnd": 60, "adnd": 60}

_PSYCHE = ("intelligence", "wisdom", "charisma")
_STRAINS = {"exhaustion": ("constitution",), "pain": ("strength", "dexterity"), "psyche": _PSYCHE}
_LOWERED = {
    "chase": _STRAINS["exhaustion"],
    "first_hit": _STRAINS["pain"],
    "quarter_hp": ("strength", "dexterity", "constitution", *_PSYCHE),
    **dict.fromkeys(("first_death", "half_down", "despair"), _PSYCHE),
}
_BY_THE_CLOCK = ("paralysed", "turned", "panic", "terrified")
_FOR_THE_ENCOUNTER = ("desperate", "forlorn", "quarter_hp", "half_down")

# Each old trait's new key, and the value that it had unless it was changed.
_TRAITS: dict[str, tuple[str, object]] = {
    "nature": ("odnd.nature", "ordinary"),
    "undead": ("undead.turned_as", None),
    "quirk": ("odnd.quirk", None),
    "replaces": ("odnd.replaces", "rout"),
    "daylight": ("odnd.daylight", False),
    "may_stand": ("odnd.may_stand", True),
    "score": ("adnd.score", None),
    "fearless": ("adnd.fearless", False),
    "superior_force": ("adnd.superior_force", False),
    "outclassed": ("adnd.outclassed", False),
    "hostility": ("hostility.hostility", 7),
    "balance": ("hostility.balance", None),
    "outflanked": ("hostility.outflanked", False),
    "leader_bonus": ("hostility.leader_bonus", 1),
    "menace": ("menace.score", None),
    "ferocious": ("menace.ferocious", False),
    "fearsome": ("menace.fearsome", False),
    "timid": ("menace.timid", False),
}
_CHARACTER: dict[str, tuple[str, object]] = {
    "temperament": ("heroes.temperament", "average"),
    "elf": ("undead.elf", False),
    "morale": ("retainer.morale", None),
    "loyalty": ("adnd.loyalty", None),
    "odnd_loyalty": ("odnd.loyalty", None),
}


class Fight(NamedTuple):
    system: str
    round: int
    round_seconds: int
    id: str = ""


def _traits(old: Json, names: dict[str, tuple[str, object]]) -> Json:
    return {key: old[name] for name, (key, usual) in names.items() if old[name] != usual}


def terms(settings: Json) -> Json:
    """Format 1 gave every system the same round unless the GM changed it. Now each has its own."""
    seconds = settings["round_seconds"]
    traits = {"adnd.reading": settings["reading"]} if settings["reading"] != "post" else {}
    traits |= {"heroes.checks": settings["pc_checks"]} if settings["pc_checks"] != "becmi" else {}
    return {"system": settings["system"], "round_seconds": None if seconds == OLD_ROUND else seconds, "traits": traits}


def encounter(fight: Json) -> Json:
    settings = fight["settings"]
    return {
        "terms": terms(settings),
        "stage": "fighting",
        "round": fight["round"],
        "chase_began": fight["chase_began"],
        "foes": {"size": settings["foes"], "hit_dice": settings["foe_hit_dice"], "down": fight["foes_down"]},
        "notes": {f"menace.unheeded.{name}": True for name in fight["unheeded"]},
    }


def _condition(held: Json, fight: Fight, *, lasts_here: str = "") -> Json:
    key, rounds = held["key"], held["rounds"]
    by_round = ROUNDS.get(fight.system, OLD_ROUND) if fight.round_seconds == OLD_ROUND else fight.round_seconds
    lowered = _STRAINS[held["strain"]] if key == "magic" else _LOWERED.get(key, ())
    owner = "menace" if held["menace"] else "heroes" if lowered else "undead"
    checks = "every" if key == "quarter_hp" else "next" if lowered == _STRAINS["pain"] and not held["spent"] else ""
    traits = {"menace": held["menace"], "checks": checks, "creatures": held["creatures"]}
    return {
        **{name: held[name] for name in ("label", "text", "duration", "waiting")},
        "key": f"{owner}.{key}",
        "seconds": rounds and rounds * (fight.round_seconds if key in _BY_THE_CLOCK else by_round),
        "elapsed": max(0, fight.round - held["began"]) * fight.round_seconds,
        "lingers": key == "paralysed",
        "encounter": lasts_here if key in _FOR_THE_ENCOUNTER else "",
        "scores": dict.fromkeys(lowered, -1),
        "traits": {name: value for name, value in traits.items() if value},
    }


def _due(due: Json, system: str) -> Json:
    trigger = due["trigger"] and f"{system}.{due['trigger']}"
    return {"trigger": trigger, **{name: due[name] for name in ("reasons", "round", "for_losses")}}


def _fired(checks: Json, system: str) -> list[str]:
    return [token if "@" in token else f"{system}.{token}" for token in checks["fired"]]


def group(old: Json, fight: Fight) -> Json:
    basics, listed, checks, demon = old["basics"], old["listed"], old["checks"], old["demon"]
    standing = basics["size"] - old["dead"] - old["held"] - old["fled"]
    if basics["size"] > MOST_CREATURES or min(standing, old["dead"], old["held"], old["fled"]) < 0:
        raise RuleError(f"the numbers of {basics['name']} do not add up")
    marks = "x" * old["dead"] + "f" * old["fled"] + "z" * old["held"] + "." * standing
    system, by_hand = "becmi" if demon else fight.system, basics["morale"]
    traits = _traits(old["traits"], _TRAITS) | ({"demon.is_one": True} if demon else {})
    traits |= {"hostility.morale": listed["rated"]} if listed["rated"] and not by_hand else {}
    notes: Json = {f"undead.tried.{name}": True for name in old["turned_by"]}
    notes |= {"bx.passes": old["passes"]} if old["passes"] and system == "bx" else {}
    notes |= {"demon.change": demon["morale"] - 12} if demon else {}
    fates = {"standing": "standing", "unconscious": "held", "slain": "dead"}
    wounded = {"figure": str(marks.rfind(".") + 1)} if standing else {}
    return {
        **{name: basics[name] for name in ("name", "hit_dice", "hit_points", "modifier")},
        **{name: old[name] for name in ("broken", "chasing")},
        "marks": marks,
        "morale": 12 if demon else by_hand or listed["morale"],
        "led_morale": None if by_hand else listed["led"],
        "never_checks": old["traits"]["never_checks"],
        "leader": None if basics["leader"] == "none" else {"name": "Leader", "fate": fates[basics["leader"]]},
        "figures": {"1": {"lost": old["damage"], "worst": old["damage"]}} if old["damage"] else {},
        "traits": traits,
        "notes": notes,
        "fired": _fired(checks, system),
        "due": [_due(due, system) | (wounded if due["individual"] else {}) for due in checks["due"]],
        "last": checks["last"],
        "conditions": [_condition(held, fight) for held in old["conditions"]],
    }


def goals(old: Json, id: str) -> Json:
    return {
        f"{id}.{number}": {
            "kind": "demon.goal",
            "name": goal["text"],
            "of": id,
            "traits": {"change": goal["change"]},
            "notes": {"done": goal["done"]},
        }
        for number, goal in enumerate(old["demon"]["goals"] if old["demon"] else ())
    }


def onlookers(old: Json) -> Json:
    notes = {"anger": old["anger"], "fear": old["fear"]}
    return {"kind": "parley.onlookers", "name": old["name"], "notes": notes, "last": old["last"]}


def _status(old: Json, fight: Fight) -> Json:
    return {
        "fate": old["fate"],
        "damage": old["damage"],
        "conditions": [_condition(held, fight, lasts_here=fight.id) for held in old["conditions"]],
        "due": [_due(due, "becmi") | {"detail": due["strain"], "encounter": fight.id} for due in old["checks"]["due"]],
        "last": old["checks"]["last"],
    }


def _circumstances(status: Json) -> Json:
    return {f"heroes.{name}": True for name, applies in status["circumstances"].items() if applies}


def part(old: Json, fight: Fight, *, is_open: bool) -> Json:
    """The open fight's wounds go on with the party. Any other fight keeps its own."""
    status = _status(old, fight)
    words = [name for name, applies in old["circumstances"].items() if applies]
    words += [f"morale {old['modifier']:+}"] if old["modifier"] else []
    if words and not is_open:
        status["last"] = [*status["last"], f"In this fight: {', '.join(words)}."]
    is_fresh = status["fate"] == "standing" and not any(status[name] for name in status if name != "fate")
    return {
        "fired": _fired(old["checks"], "becmi"),
        "taken": old["damage"],
        "fell": old["fate"] != "standing",
        "status": None if is_open or is_fresh else status,
    }


def member(old: Json, status: Json | None, fight: Fight | None) -> Json:
    person, character = old["person"], old["character"]
    new = {
        **{name: person[name] for name in ("name", "level", "hit_points")},
        "follower": {"pc": False, "follower": True}[person["role"]],
        "abilities": {name: score for name, score in old["abilities"].items() if score != 10},
        "employer_charisma": character["employer_charisma"],
        "traits": _traits(character, _CHARACTER),
    }
    if status and fight:
        new |= {"status": _status(status, fight), "modifier": status["modifier"]}
        new["traits"] |= _circumstances(status)
    return new


def creatures(beasts: list[Json]) -> Iterator[Json]:
    """Of two with one name the later was used. The earlier is kept, with a number after its name."""
    seen: dict[str, int] = {}
    for beast in reversed(beasts):
        seen[name_key(beast["name"])] = number = seen.get(name_key(beast["name"]), 0) + 1
        name = beast["name"] if number == 1 else f"{beast['name']} (version {number})"
        fields = {field: beast[field] for field in ("hit_dice", "morale", "hit_points", "notes")}
        yield {"name": name, **fields, "choices": beast["options"]}
