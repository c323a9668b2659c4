"""The checks that members of the roster make, and the numbers that are derived for them."""

from fractions import Fraction

from rules.adnd import loyalty, loyalty_checks
from rules.becmi import heroes
from rules.becmi import morale as becmi
from rules.bx.retainers import retainer_morale
from rules.core.choices import Choice
from rules.core.classic import ABILITIES
from rules.core.dice import Dice
from rules.core.hit_dice import HitDice
from rules.core.results import Result
from rules.encounter import conditions
from rules.encounter.due import call_for, newly_reached
from rules.encounter.records import Due, Fate, Group, Member, Role, Status, SystemName
from rules.encounter.scene import Scene
from rules.encounter.systems.base import Marks, at, morale_of
from rules.encounter.systems.classic import becmi_wound_marks
from rules.hostility import rerolls
from rules.hostility.ratings import Footing
from rules.menace import score as menace
from rules.odnd import morale as odnd
from rules.odnd.undead import is_immune, paralysis


def follower_morale(member: Member) -> int:
    return member.character.morale or ABILITIES.at(member.character.employer_charisma).retainer_morale


def follower_loyalty(member: Member) -> int:
    if member.character.loyalty is not None:
        return member.character.loyalty
    derived = loyalty.loyalty(
        member.character.employer_charisma,
        standing=loyalty.Standing(),
        favours=loyalty.Favours(),
        heads=loyalty.Heads(),
    )
    return int(derived.value or 0)


def hit_dice_of(member: Member) -> HitDice:
    return HitDice(Fraction(member.person.level))


def resists_paralysis(member: Member) -> bool:
    return is_immune(hit_dice_of(member), elf=member.character.elf)


def bonus(member: Member, status: Status, ability: str) -> int:
    return ABILITIES.at(getattr(conditions.abilities_now(member, status), ability)).bonus


def menace_of(group: Group) -> int | None:
    """The GM's figure, or else one derived from hit dice and morale. None where it has no Menace."""
    traits, hit_dice, morale = group.traits, group.basics.hit_dice, morale_of(group)
    total = traits.menace
    if total is None and hit_dice and morale:
        total = int(menace.score(hit_dice, morale, traits.ferocious, traits.fearsome, timid=traits.timid).value or 0)
    return total if total and total >= menace.LOWEST else None


def follower_check(dice: Dice, scene: Scene, member: Member, status: Status) -> Result[Choice]:
    """A follower's morale, under the encounter's system."""
    if scene.system is SystemName.ODND:
        troops = odnd.Troops(member.character.odnd_loyalty)
        if scene.undead_near and not resists_paralysis(member):
            return paralysis(dice, hit_dice_of(member), modifier=status.modifier, loyalty=troops.loyalty)
        return odnd.morale(dice, status.modifier, troops=troops)
    if scene.system is SystemName.ADND:
        occasion = loyalty_checks.Temptation.COMBAT
        return loyalty_checks.loyalty_check(dice, follower_loyalty(member), occasion, status.modifier)
    if scene.system is SystemName.HOSTILITY:
        return rerolls.morale(dice, follower_morale(member), footing=Footing(morale_modifier=status.modifier))
    return retainer_morale(dice, modifier=status.modifier, morale=follower_morale(member))


def makes_pc_checks(scene: Scene, member: Member, status: Status) -> bool:
    stoic = member.character.temperament is heroes.Temperament.BERSERKER
    return scene.pc_checks and member.person.role is Role.PC and status.fate is Fate.STANDING and not stoic


def pc_check(dice: Dice, member: Member, status: Status, due: Due) -> Result[heroes.Nerve]:
    return heroes.pc_check(
        dice,
        member.person.level,
        conditions.pc_trigger(due.trigger),
        member.character.temperament,
        status.modifier + conditions.check_penalty(status.conditions),
        abilities=conditions.abilities_now(member, status),
        circumstances=status.circumstances,
        kind=due.strain,
    )


def half_down(scene: Scene) -> bool:
    return scene.party > 0 and becmi.HALF_DOWN.threshold(scene.party) <= scene.party_down


def reviewed(scene: Scene, member: Member, status: Status, round: int) -> Status:
    """The status with every PC check that the fight now calls for, or itself if there is none."""
    if not makes_pc_checks(scene, member, status):
        return status._replace(checks=status.checks._replace(due=())) if status.checks.due else status
    hit_points = member.person.hit_points
    marks: Marks = dict(becmi_wound_marks(hit_points)) if hit_points and status.damage else {}
    marks |= {
        check: at(0)
        for check, holds in [(becmi.FIRST_DEATH, scene.anyone_dead), (becmi.HALF_DOWN, half_down(scene))]
        if holds
    }
    triggers, checks = newly_reached(status.checks, marks, status.damage)
    for trigger in triggers:
        checks = call_for(checks, trigger, [trigger.label], round)
    return status._replace(checks=checks) if triggers else status
