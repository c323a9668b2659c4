"""Settings and triggers, to and from an edition's file."""

from fractions import Fraction
from itertools import pairwise

from rules import catalogue
from rules.core.choices import Choice
from rules.core.errors import RuleError
from rules.core.numbers import Pool
from rules.core.settings import Setting
from rules.core.triggers import FOLLOWERS, Trigger, Triggers, Watch
from rules.editions.tables import Part
from rules.editions.values import read_list, read_number, read_object, read_pool, read_share, unknown

ROUNDS = range(1, 101)


def is_editable(setting: Setting) -> bool:
    """A scene's cast is no rule."""
    return isinstance(setting.value, int | Fraction | Choice | Pool) or type(setting.value) is tuple


def options_of(setting: Setting) -> dict[int | str, str]:
    return {each.value: each.label for each in type(setting.value)} if isinstance(setting.value, Choice) else {}


def read_setting(given: object, setting: Setting) -> object:
    what, published = f"“{setting.label}”", setting.value
    if isinstance(published, Choice):
        return Part(what, options_of(setting)).read(given, "Setting")
    if isinstance(published, Pool):
        return read_pool(given, what)
    if isinstance(published, Fraction):
        return read_share(given, what)
    if isinstance(published, int):
        return read_number(given, what, setting.within)
    listed = given.replace(",", " ").split() if isinstance(given, str) else given
    values = read_list(listed, what, len(published), len(published), "numbers")
    numbers = tuple(read_number(value, f"Each of {what}", setting.within) for value in values)
    if any(first >= second for first, second in pairwise(numbers)):
        raise RuleError(f"{what} must rise from each number to the next")
    return numbers


def setting_as_json(value: object) -> object:
    return list(value) if type(value) is tuple else value if isinstance(value, int) else str(value)


def is_fixed(trigger: Trigger) -> bool:
    """The roll on meeting is the system itself."""
    return trigger.watch is Watch.MEETING


def lists() -> dict[str, Triggers]:
    """Each table of triggers with any to change, by name."""
    found = (each for system in catalogue.SYSTEMS for each in catalogue.trigger_lists(system).values())
    return {each.name: each for each in found if not all(map(is_fixed, each.all))}


def on_offer(name: str) -> dict[str, Trigger]:
    """A list's published triggers and then those that it may borrow, by the keys that a file has for them.

    Monsters borrow from monsters and followers from followers. A borrowed trigger is filed under its borrower, so that
    a change to it leaves the lender's alone.
    """
    if name not in (every := lists()):
        return {}
    system, _, whose = name.partition(".")
    lenders = (each for other, each in every.items() if other != name and other.partition(".")[2] == whose)
    return {each.key: each for each in every[name].all} | {
        each.key: each._replace(key=f"{system}.{each.key.replace('.', '_')}", borrowed=True)
        for lender in lenders
        for each in lender.all
        if not is_fixed(each)
    }


def _read_trigger(given: object, trigger: Trigger) -> Trigger:
    what = f"“{trigger.label}”"
    if given is True:
        return trigger
    if trigger.share:
        return trigger._replace(share=read_share(given, what))
    if trigger.rounds:
        return trigger._replace(rounds=read_number(given, what, ROUNDS))
    raise RuleError(f"{what} has no number to change, so it must be true or false")


def read_triggers(given: object, name: str) -> tuple[Trigger, ...]:
    """Followers may have none."""
    offered, ticked = on_offer(name), read_object(given, f"The triggers of {name}")
    for key in ticked.keys() - offered.keys():
        raise unknown(f"a trigger that {name} can use", key, offered)
    ticked = ticked | {key: True for key, each in offered.items() if is_fixed(each)}
    chosen = tuple(_read_trigger(ticked[key], offered[key]) for key in offered if ticked.get(key, False) is not False)
    if not (chosen or name.endswith(FOLLOWERS)):
        raise RuleError(f"{lists()[name].sheet.title}: at least one trigger is needed")
    return chosen


def number_of(trigger: Trigger) -> str | int | bool:
    """Its share or its rounds, or true if it has neither."""
    return str(trigger.share) if trigger.share else trigger.rounds or True


def triggers_as_json(triggers: tuple[Trigger, ...], name: str) -> dict[str, object]:
    chosen = {each.key: each for each in triggers}
    return {key: number_of(chosen[each.key]) for key, each in on_offer(name).items() if each.key in chosen}
