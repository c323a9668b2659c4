"""Cards for the members of the roster."""

from fractions import Fraction

from rules.becmi.heroes import Abilities, Nerve, base_score
from rules.core.odds import chances
from rules.encounter import conditions, party
from rules.encounter.records import Fate, Held, Member, Role, Status, SystemName
from rules.encounter.scene import Scene
from rules.encounter.systems.base import by_hand
from rules.encounter.systems.classic import becmi_wound_marks
from rules.encounter.views.parts import Json, button, card, condition_block, due_block, form, meter, result_blocks
from rules.menace.conditions import PRESSED, Reaction

_USUAL = Abilities()._asdict()


def _wounds(scene: Scene | None, member: Member, status: Status) -> Json | None:
    if not (total := member.person.hit_points):
        return None
    marks = becmi_wound_marks(total) if scene and party.makes_pc_checks(scene, member, status) else {}
    lost = min(total, status.damage)
    return meter(f"{total - lost} of {total} hit points", total, lost, marks.values())


def _facts(scene: Scene | None, member: Member, status: Status) -> list[str]:
    person, character = member.person, member.character
    facts = [f"Level {person.level}" + (" follower" if person.role is Role.FOLLOWER else "")]
    if person.role is Role.FOLLOWER:
        facts.append(f"Morale {party.follower_morale(member)}{by_hand(character.morale)}")
        if character.loyalty is not None or (scene and scene.system is SystemName.ADND):
            facts.append(f"Loyalty {party.follower_loyalty(member)}{by_hand(character.loyalty)}")
        if character.odnd_loyalty is not None:
            facts.append(f"OD&D loyalty {character.odnd_loyalty}")
    elif scene and scene.pc_checks:
        facts.append(f"Morale {base_score(person.level, character.temperament).total}")
    facts += [modifier.reason for modifier in status.circumstances.modifiers if modifier.value]
    return facts if status.fate is Fate.STANDING else [*facts, status.fate.label]


def _condition(id: str, held: Held) -> Json:
    about = {"member": id, "condition": held.key}
    reaction = conditions.reaction_of(held)
    offered = [
        (reaction in PRESSED, form("Pressed", "press", **about)),
        (reaction is Reaction.COWER, form("Check again", "recheck", **about)),
        (reaction is not None, form("Rally", "rally", **about)),
        (held.waiting, button("Clear of the foe", "get_clear", **about)),
        (held.key == conditions.PARALYSIS, button("Shake", "shake", member=id)),
        (True, button("End", "end_condition", **about)),
    ]
    return condition_block(held, [each for applies, each in offered if applies])


def _prompts(id: str, member: Member, status: Status) -> list[Json]:
    if not status.checks.due:
        return []
    due = status.checks.due[0]
    odds = chances(lambda dice: party.pc_check(dice, member, status, due).outcome)
    prompt = due_block(
        status.checks.due,
        lambda dice: party.pc_check(dice, member, status, due),
        odds.get(Nerve.HOLDS, Fraction(0)),
        button("Roll", "roll_pc_check", member=id, check=due.number),
        button("Skip", "skip_pc_check", member=id, check=due.number),
    )
    return [prompt]


def member_card(scene: Scene | None, id: str, member: Member, status: Status) -> Json:
    """With no encounter open there is no `scene`, and the card only keeps the roster."""
    scores = conditions.abilities_now(member, status)._asdict()
    abilities = ", ".join(f"{name[:3].title()} {score}" for name, score in scores.items() if score != _USUAL[name])
    keeping = [form("Edit", "edit_member", *member, member=id), button("Remove", "remove_member", member=id)]
    facts, wounds = [*_facts(scene, member, status), abilities], _wounds(scene, member, status)
    if not scene:
        return card("member", member.person.name, facts=facts, meter=wounds, buttons=keeping)
    standing, follower = status.fate is Fate.STANDING, member.person.role is Role.FOLLOWER
    buttons = [
        (standing, form("Wounded", "wound_member", member=id, hit_points=member.person.hit_points)),
        (standing and follower, form("Morale", "check_follower", member=id)),
        (standing and scene.undead_near, button("Touched by undead", "touch", member=id)),
        (standing, button("Out", "set_fate", member=id, fate=Fate.HELD)),
        (not standing, button("Back up", "set_fate", member=id, fate=Fate.STANDING)),
        (status.fate is not Fate.DEAD, button("Dead", "set_fate", member=id, fate=Fate.DEAD)),
    ]
    more = [
        (status.damage > 0, form("Healed", "heal_member", member=id)),
        (standing, form("Face a Menace", "face_menace", member=id)),
        (party.makes_pc_checks(scene, member, status), form("Despair or magic", "shock_pcs", member=id)),
        (
            True,
            form(
                "Blessings and hardships",
                "set_circumstances",
                status.circumstances,
                member=id,
                modifier=status.modifier,
            ),
        ),
    ]
    held = [_condition(id, each) for each in status.conditions]
    return card(
        "member" if standing else "member out",
        member.person.name,
        facts=facts,
        meter=wounds,
        buttons=[each for applies, each in buttons if applies],
        blocks=[*_prompts(id, member, status), *result_blocks(status.checks.last), *held],
        more=[*(each for applies, each in more if applies), *keeping],
    )
