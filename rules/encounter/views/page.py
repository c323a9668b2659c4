"""The whole page as cards, in order. Only those that have changed are made again, and only their new parts sent."""

from collections.abc import Callable
from typing import Any

from rules.encounter.history import head
from rules.encounter.records import Status
from rules.encounter.scene import scene_of
from rules.encounter.table import Table
from rules.encounter.views.groups import group_card, onlookers_card
from rules.encounter.views.members import member_card
from rules.encounter.views.panels import encounter_card, log_card, party_card, shelf_card, welcome_card, worst_menace
from rules.encounter.views.parts import Json

LOG_LINES = 12

Recipe = tuple[Callable[..., Json], *tuple[Any, ...]]
"""A card's function and its arguments. The same recipe gives the same card."""

_FRESH = Status()


def _recipes(table: Table) -> dict[str, Recipe]:
    desk, members, fights = table.desk, table.members(), table.fights()
    shelf: Recipe = (shelf_card, fights, desk.current)
    if not desk.current:
        roster: dict[str, Recipe] = {id: (member_card, None, id, each, _FRESH) for id, each in members.items()}
        return {
            "encounter": (welcome_card,),
            "party": (party_card, False, False, False, None, ()),
            **roster,
            "shelf": shelf,
        }
    fight, groups, statuses, scene = table.fight, table.groups(), table.statuses(), scene_of(table)
    any_due = any(status.checks.due for status in statuses.values())
    afflicted = tuple(
        f"{members[id].person.name}: {', '.join(held.label for held in status.conditions)}"
        for id, status in statuses.items()
        if status.conditions
    )
    # A member's card does not depend on the count of the fallen, and should not be made again when it changes.
    steady = scene._replace(party=0, party_down=0, party_slain=0, levels=0, anyone_dead=False)
    return {
        "encounter": (encounter_card, fight.settings, scene, fight.chase_began is not None, bool(members)),
        **{id: (onlookers_card, id, onlookers) for id, onlookers in table.onlookers().items()},
        **{id: (group_card, scene, id, group) for id, group in groups.items()},
        "party": (
            party_card,
            bool(members),
            scene.pc_checks,
            any_due,
            worst_menace(groups.values()) if members else None,
            afflicted,
        ),
        **{id: (member_card, steady, id, member, statuses[id]) for id, member in members.items()},
        "log": (log_card, (*table.log(last=LOG_LINES).values(),)),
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
            "fight": table.desk.current,
            "due": [
                key for key, (_, each) in sent.items() for b in each["blocks"][:1] for _ in range(b.get("checks", 0))
            ],
            "can_undo": now.cursor > now.oldest,
            "can_redo": now.cursor < now.newest,
        }
