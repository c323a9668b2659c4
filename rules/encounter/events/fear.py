"""Menace and paralysis in the party: taking conditions on, and getting rid of them."""

from typing import Annotated

from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.errors import RuleError
from rules.core.inputs import MonsterHitDice, Number, Text
from rules.core.results import Result
from rules.encounter import conditions, party
from rules.encounter.events.registry import Id, TypedDice, event, tell
from rules.encounter.records import LONGEST_NAME, Fate, Held, Role, Status
from rules.encounter.table import Table, name_key
from rules.menace import checks, recovery
from rules.menace.conditions import CONDITIONS, PRESSED, Reaction
from rules.menace.recovery import Rally
from rules.menace.score import MenaceScore
from rules.odnd.undead import Paralysis, paralysis


def _settle(table: Table, id: str, dice: Dice, result: Result[Choice], held: conditions.Conditions) -> None:
    who, status = table.member(id)
    # The condition's own line on the card says what it does.
    last = tell(table, who.person.name, dice, result._replace(effects=()))
    table.update(id, status._replace(checks=status.checks._replace(last=last), conditions=held))


def _with(table: Table, held: conditions.Conditions, outcome: Choice, menace: int) -> conditions.Conditions:
    reaction = next((reaction for reaction in CONDITIONS if reaction == outcome), None)
    return conditions.plus(held, conditions.menaced(reaction, menace, table.fight)) if reaction else held


def _held(status: Status, key: str) -> Held:
    if held := next((held for held in status.conditions if held.key == key), None):
        return held
    raise RuleError("That condition has already ended.")


def _menaced(status: Status, key: str) -> tuple[Reaction, int]:
    held = _held(status, key)
    if not (reaction := conditions.reaction_of(held)) or not held.menace:
        raise RuleError("That is not a condition of Menace.")
    return reaction, held.menace


@event("Face a Menace", "Roll")
def face_menace(
    table: Table, menace: MenaceScore, hit_dice: MonsterHitDice, member: Id = "", dice: TypedDice = ""
) -> None:
    """For one member, or for everyone standing."""
    ids = [member] if member else [id for id, status in table.statuses().items() if status.fate is Fate.STANDING]
    if not ids:
        raise RuleError("No one on the roster is standing.")
    if dice and len(ids) > 1:
        raise RuleError("can be typed for one member at a time, from that member's card", "dice")
    table.say(f"Menace {menace}.")
    for id in ids:
        (who, status), thrown = table.member(id), table.dice(dice)
        result: Result[Choice]
        if who.person.role is Role.PC:
            result = checks.pc(thrown, who.person.level, menace, hit_dice, party.bonus(who, status, "wisdom"))
        else:
            result = checks.npc(thrown, party.follower_morale(who), menace, modifier=status.modifier)
        _settle(table, id, thrown, result, _with(table, status.conditions, result.outcome, menace))


@event("Pressed", "Roll")
def press(table: Table, member: Id, condition: Id, dice: TypedDice = "") -> None:
    (who, status), thrown = table.member(member), table.dice(dice)
    reaction, menace = _menaced(status, condition)
    if reaction not in PRESSED:
        raise RuleError("Only the cowering and the withdrawing check again when pressed.")
    if who.person.role is Role.PC:
        wisdom = party.bonus(who, status, "wisdom")
        result = recovery.pressed_pc(thrown, who.person.level, menace, wisdom, condition=reaction)
    else:
        result = recovery.pressed_npc(thrown, party.follower_morale(who), menace, reaction, modifier=status.modifier)
    held = status.conditions
    if result.outcome is not reaction:
        held = _with(table, conditions.without(held, condition), result.outcome, menace)
    _settle(table, member, thrown, result, held)


@event("Check again", "Roll")
def recheck(table: Table, member: Id, condition: Id, dice: TypedDice = "") -> None:
    """Someone cowering tries again in a later round, and the new result stands."""
    (who, status), thrown = table.member(member), table.dice(dice)
    _, menace = _menaced(status, condition)
    if _held(status, condition).began >= table.fight.round:
        raise RuleError("They may check again next round.")
    result: Result[Choice]
    if who.person.role is Role.PC:
        result = Result(checks.pc_save(thrown, who.person.level, menace, party.bonus(who, status, "wisdom")))
    else:
        result = checks.npc(thrown, party.follower_morale(who), menace, modifier=status.modifier)
    _settle(
        table,
        member,
        thrown,
        result,
        _with(table, conditions.without(status.conditions, condition), result.outcome, menace),
    )


def _best_leader(table: Table, member: str) -> str:
    """The PC with the most Charisma among those who are standing, unafraid and still heeded."""
    statuses, unheeded = table.statuses(), table.fight.unheeded
    able = [
        who
        for id, who in table.members().items()
        if who.person.role is Role.PC and id != member and name_key(who.person.name) not in unheeded
        if statuses[id].fate is Fate.STANDING and not any(map(conditions.reaction_of, statuses[id].conditions))
    ]
    if not able:
        raise RuleError("is needed, since no PC on the roster is free to try", "leader")
    return max(able, key=lambda who: who.abilities.charisma).person.name


@event("Rally", "Roll")
def rally(
    table: Table,
    member: Id,
    condition: Id,
    leader: Annotated[str, Text("Who rallies them", LONGEST_NAME, hint="Blank for the best on the roster")] = "",
    charisma_bonus: Annotated[int | None, Number("Charisma bonus", -5, 5, hint="Blank to use the roster's")] = None,
    dice: TypedDice = "",
) -> None:
    (_, status), thrown, fight = table.member(member), table.dice(dice), table.fight
    reaction, _ = _menaced(status, condition)
    leader = leader or _best_leader(table, member)
    if table.id_of(leader) == member:
        raise RuleError("must be someone else: no one can rally themselves", "leader")
    if name_key(leader) in fight.unheeded:
        raise RuleError(f"must be someone else: they will not heed {leader} again", "leader")
    if charisma_bonus is None:
        found = table.member_named(leader)
        charisma_bonus = party.bonus(*found, "charisma") if found else 0
    minutes = max(0, fight.round - _held(status, condition).began) * fight.settings.round_seconds // 60
    table.say(f"{leader} calls out.")
    result = recovery.rally(thrown, charisma_bonus, reaction, minutes=minutes)
    if result.outcome is Rally.IGNORED:
        table.put(fight._replace(unheeded=(*fight.unheeded, name_key(leader))), table.current)
    held = conditions.without(status.conditions, condition) if result.outcome is Rally.RALLIED else status.conditions
    _settle(table, member, thrown, result, held)


@event()
def get_clear(table: Table, member: Id, condition: Id) -> None:
    """Away from the foe, so the condition's time starts to run."""
    who, status = table.member(member)
    held = conditions.plus(status.conditions, _held(status, condition)._replace(waiting=False))
    table.update(member, status._replace(conditions=held))
    table.say(f"{who.person.name} is clear of the foe.")


@event()
def touch(table: Table, member: Id) -> None:
    """By one of the undead."""
    (who, status), thrown = table.member(member), table.dice()
    result = paralysis(thrown, party.hit_dice_of(who), touched=True, elf=who.character.elf)
    held = status.conditions
    if result.outcome is Paralysis.PARALYSED:
        held = conditions.plus(held, conditions.paralysed(table.fight))
    _settle(table, member, thrown, result, held)


@event()
def shake(table: Table, member: Id) -> None:
    statuses = table.statuses()
    able = [
        who
        for id, who in table.members().items()
        if party.resists_paralysis(who) and statuses[id].fate is Fate.STANDING
    ]
    if not able:
        raise RuleError("No one standing is immune, so no one can shake them. For Remove Fear, tap End.")
    table.say(f"{able[0].person.name} shakes them.")
    end_condition(table, member, conditions.PARALYSIS)


@event()
def end_condition(table: Table, member: Id, condition: Id) -> None:
    who, status = table.member(member)
    table.say(f"{who.person.name}: {_held(status, condition).label} ends.")
    left = conditions.without(status.conditions, condition)
    table.update(member, status._replace(conditions=left, checks=status.checks._replace(last=())))
