"""The whole page as cards, in order. Only those that have changed are made again, and only their new parts sent."""

from collections.abc import Callable, Iterable
from typing import Any

from rules.core.hit_dice import HitDice
from rules.core.numbers import counted
from rules.encounter.events.examples import Example
from rules.encounter.history import head
from rules.encounter.party import menace_of
from rules.encounter.records import Entry, Group, Settings, Status, SystemName
from rules.encounter.scene import Scene, scene_of
from rules.encounter.table import Table
from rules.encounter.views.groups import group_card, onlookers_card
from rules.encounter.views.members import member_card
from rules.encounter.views.parts import Json, block, button, card, form, query

LOG_LINES = 12

Recipe = tuple[Callable[..., Json], *tuple[Any, ...]]
"""A card's function and its arguments. The same recipe gives the same card."""

_EXAMPLES = [button(example.label, "load_example", example=example) for example in Example]
_FRESH = Status()


def _welcome() -> Json:
    return card(
        "wide",
        "No fight is open",
        outlook="Pick a system, a creature and a number. The tracker says when each check is due.",
        buttons=[form("New encounter", "new_encounter") | {"primary": True}],
        blocks=[block("note", "Or play an example", buttons=_EXAMPLES)],
    )


def _encounter(settings: Settings, scene: Scene, chase_is_on: bool, has_roster: bool) -> Json:
    chase = button("End the chase", "end_chase") if chase_is_on else button("The party runs", "start_chase")
    return card(
        "wide",
        settings.name,
        facts=[
            settings.system.label,
            settings.reading.label if settings.system is SystemName.ADND else "",
            f"Party: {scene.foes} of {scene.party} standing" if scene.party else "",
            f"{scene.party_down} of the party down" if scene.party_down and not scene.party else "",
        ],
        buttons=[(form if has_roster else button)("Foe down", "foe_down"), form("Add monsters", "add_group")],
        more=[
            form("New encounter", "new_encounter", system=settings.system),
            form("Settings", "edit_encounter", settings),
            form("Time passes", "pass_time"),
            *([chase] if scene.pc_checks or settings.system is SystemName.BECMI or chase_is_on else []),
            form("Parley onlookers", "add_onlookers"),
            form("Demon", "add_demon"),
            query("Print", "print"),
        ],
    )


def _worst(groups: Iterable[Group]) -> tuple[int, HitDice | None, str] | None:
    """The highest Menace present, and whose it is."""
    present = [(menace, g.basics.hit_dice, g.basics.name) for g in groups if g.standing and (menace := menace_of(g))]
    return max(present, key=lambda each: (each[0], each[1].dice if each[1] else 0), default=None)


def _party(playing: bool, pc_checks: bool, any_due: bool, worst: tuple[int, HitDice | None, str] | None) -> Json:
    buttons, more, outlook = [form("Add to the party", "add_member")], [], ""
    if playing and worst:
        menace, hit_dice, name = worst
        outlook = f"Menace {menace} ({name}): roll when it appears, and on first engaging it."
        # Without its hit dice there is no telling who is exempt, so the form asks.
        make = button if hit_dice else form
        buttons.insert(
            0, make(f"Roll everyone against Menace {menace}", "face_menace", menace=menace, hit_dice=hit_dice)
        )
    if playing:
        more = [form("Another Menace", "face_menace"), *([form("Despair or magic", "shock_pcs")] if pc_checks else [])]
    if any_due:
        buttons.insert(0, button("Roll every PC check", "roll_all_pc_checks") | {"primary": True})
    return card("wide", "The party", outlook=outlook, buttons=buttons, more=more)


def _log(entries: tuple[Entry, ...]) -> Json:
    lines = [f"Round {entry.round}. {entry.text.removeprefix(f'Round {entry.round}.')}" for entry in reversed(entries)]
    return card("wide log", "Latest events", blocks=[block("note", "", lines)])


def _shelf(names: tuple[tuple[str, str], ...], current: str) -> Json:
    blocks = [
        block(
            "note",
            name,
            ["Open now."] if id == current else [],
            [
                *([] if id == current else [button("Open", "open_encounter", fight=id)]),
                button("Delete", "delete_encounter", fight=id),
            ],
        )
        for id, name in reversed(names)
    ]
    return card(
        "wide shelf",
        "Saved on this device",
        facts=[counted(len(names), "encounter")],
        buttons=[
            *([form("New encounter", "new_encounter")] if current else []),
            query("Export", "export"),
            form("Import", "import_save"),
            form("Import a bestiary", "import_bestiary"),
        ],
        blocks=blocks,
        more=[*_EXAMPLES, button("Empty the bestiary", "clear_bestiary")],
    )


def _recipes(table: Table) -> dict[str, Recipe]:
    desk, members, fights = table.desk, table.members(), table.fights()
    shelf: Recipe = (_shelf, tuple((id, fight.settings.name) for id, fight in fights.items()), desk.current)
    if not desk.current:
        roster: dict[str, Recipe] = {id: (member_card, None, id, each, _FRESH) for id, each in members.items()}
        return {"encounter": (_welcome,), "party": (_party, False, False, False, None), **roster, "shelf": shelf}
    fight, groups, statuses, scene = table.fight, table.groups(), table.statuses(), scene_of(table)
    any_due = any(status.checks.due for status in statuses.values())
    # A member's card does not depend on the count of the fallen, and should not be made again when it changes.
    steady = scene._replace(party=0, party_down=0, party_slain=0, levels=0, anyone_dead=False)
    return {
        "encounter": (_encounter, fight.settings, scene, fight.chase_began is not None, bool(members)),
        **{id: (group_card, scene, id, group) for id, group in groups.items()},
        **{id: (onlookers_card, id, onlookers) for id, onlookers in table.onlookers().items()},
        "party": (_party, bool(members), scene.pc_checks, any_due, _worst(groups.values()) if members else None),
        **{id: (member_card, steady, id, member, statuses[id]) for id, member in members.items()},
        "log": (_log, (*table.log(last=LOG_LINES).values(),)),
        "shelf": shelf,
    }


class Page:
    """Remembers what the page has been sent."""

    def __init__(self) -> None:
        self._sent: dict[str, tuple[Recipe, Json]] = {}

    def changes(self, table: Table) -> Json:
        recipes = _recipes(table)
        sent, changed = {}, {}
        for key, recipe in recipes.items():
            old_recipe, old = self._sent.get(key, (None, None))
            new = old if old and recipe == old_recipe else recipe[0](*recipe[1:])
            sent[key] = (recipe, new)
            if new is not old and (parts := {part: new[part] for part in new if not old or new[part] != old[part]}):
                changed[key] = parts
        self._sent = sent
        now = head(table.store)
        return {
            "order": list(recipes),
            "cards": changed,
            "round": table.fight.round if table.desk.current else None,
            "due": [key for key, (_, each) in sent.items() if each["blocks"] and each["blocks"][0]["kind"] == "due"],
            "can_undo": now.cursor > now.oldest,
            "can_redo": now.cursor < now.newest,
        }
