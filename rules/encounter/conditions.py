"""Conditions: taking them on, counting them down, and what they do to later checks."""

from rules.becmi import heroes
from rules.becmi import morale as becmi
from rules.core.classic import ABILITIES
from rules.core.results import Effect
from rules.core.triggers import Trigger
from rules.core.wording import mid_sentence
from rules.encounter.records import Fight, Held, Member, Status
from rules.menace.conditions import CONDITIONS, Reaction, rounds_in
from rules.odnd.undead import PARALYSED, PARALYSIS_MINUTES, TURNED, TURNED_HOURS

Conditions = tuple[Held, ...]

PARALYSIS = "paralysed"
TURNING = "turned"

_LOWEST_ABILITY = min(low for low, _ in ABILITIES.bands.bounds if low)
_REACTIONS = {reaction.value: reaction for reaction in CONDITIONS}
_PC_CHECKS = {check.value: check for check in heroes.PC_CHECKS}


def without(conditions: Conditions, *keys: str) -> Conditions:
    return tuple(held for held in conditions if held.key not in keys)


def plus(conditions: Conditions, new: Held) -> Conditions:
    """Different conditions stack, and the same one starts afresh."""
    return (*without(conditions, new.key), new)


def _held(key: str, label: str, effect: Effect, fight: Fight, rounds: int | None) -> Held:
    return Held(key, label, effect.text, effect.duration, fight.round, rounds)


def menaced(reaction: Reaction, menace: int, fight: Fight) -> Held:
    condition = CONDITIONS[reaction]
    rounds = condition.in_rounds(fight.settings.round_seconds)
    held = _held(reaction.value, reaction.title(), condition.effect, fight, rounds)
    return held._replace(waiting=condition.once_clear, menace=menace)


def paralysed(fight: Fight) -> Held:
    return _held(PARALYSIS, "Paralysed", PARALYSED, fight, rounds_in(PARALYSIS_MINUTES, fight.settings.round_seconds))


def turned(creatures: int, fight: Fight) -> Held:
    rounds = rounds_in(TURNED_HOURS * 60, fight.settings.round_seconds)
    return _held(TURNING, f"{creatures} turned", TURNED, fight, rounds)._replace(creatures=creatures)


def suffering(trigger: Trigger, strain: heroes.Strain, fight: Fight) -> Held:
    each = heroes.suffering_from(trigger, strain)
    label = f"{each.strain.label} ({mid_sentence(trigger.label)})"
    return _held(trigger.value, label, each.effect, fight, each.rounds)._replace(strain=strain)


def reaction_of(held: Held) -> Reaction | None:
    """Which of Menace's eight this is, if it is one."""
    return _REACTIONS.get(held.key) if held.menace else None


def pc_trigger(key: str) -> Trigger:
    return _PC_CHECKS.get(key, becmi.MAGIC)


def after_rounds(conditions: Conditions, rounds: int) -> Conditions:
    """Less time left on each that is running. `expired` says which are over."""
    return tuple(
        h if h.rounds is None or h.waiting else h._replace(rounds=max(0, h.rounds - rounds)) for h in conditions
    )


def expired(conditions: Conditions, *, undead_near: bool, half_down: bool) -> list[Held]:
    return [
        held
        for held in conditions
        if (held.rounds == 0 and not (held.key == PARALYSIS and undead_near))
        or (held.key == becmi.HALF_DOWN.value and not half_down)
    ]


def _suffering_of(held: Held) -> heroes.Suffering | None:
    return heroes.suffering_from(_PC_CHECKS[held.key], held.strain) if held.key in _PC_CHECKS else None


def abilities_now(member: Member, status: Status) -> heroes.Abilities:
    """The member's scores, less the penalties that they are under."""
    scores = member.abilities._asdict()
    for name in (name for held in status.conditions if (each := _suffering_of(held)) for name in each.lowers):
        scores[name] = max(_LOWEST_ABILITY, scores[name] + heroes.PENALTY)
    return heroes.Abilities(**scores)


def check_penalty(conditions: Conditions) -> int:
    """What earlier pain takes off a PC's check."""
    return sum(
        heroes.PENALTY for held in conditions if (each := _suffering_of(held)) and each.checks and not held.spent
    )


def after_a_check(conditions: Conditions) -> Conditions:
    """A penalty to the next check is spent. The rest of that condition runs on."""
    return tuple(
        held._replace(spent=True) if (each := _suffering_of(held)) and each.checks == heroes.NEXT_CHECK else held
        for held in conditions
    )
