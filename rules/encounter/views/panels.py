"""The cards that span the page: the encounter, the party, the log and what is saved."""

from collections.abc import Iterable

from rules.adnd.readings import Reading
from rules.core.hit_dice import HitDice
from rules.core.numbers import counted
from rules.encounter.events.examples import Example
from rules.encounter.party import menace_of
from rules.encounter.records import Entry, Fight, Group, Settings, SystemName
from rules.encounter.scene import Scene
from rules.encounter.views.parts import Json, block, button, card, form, query

_EXAMPLES = [button(example.label, "load_example", example=example) for example in Example]


def welcome_card() -> Json:
    return card(
        "wide",
        "No fight is open",
        outlook="Pick a system, a creature and a number. The tracker says when each check is due.",
        buttons=[form("New encounter", "new_encounter") | {"primary": True}],
        blocks=[block("note", "Or play an example", buttons=_EXAMPLES)],
    )


def encounter_card(settings: Settings, scene: Scene, chase_is_on: bool, has_roster: bool) -> Json:
    chase = button("End the chase", "end_chase") if chase_is_on else button("The party runs", "start_chase")
    return card(
        "wide",
        settings.name,
        facts=[
            settings.system.label,
            settings.reading.label if settings.system is SystemName.ADND and settings.reading is Reading.BOOK else "",
            f"Party: {scene.foes} of {scene.party} standing" if scene.party else "",
            f"{scene.party_down} of the party down" if scene.party_down and not scene.party else "",
        ],
        buttons=[
            (form if has_roster else button)("Foe down (a PC)", "foe_down") | {"repeats": not has_roster},
            form("Add monsters", "add_group"),
        ],
        outlook=settings.notes,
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


def worst_menace(groups: Iterable[Group]) -> tuple[int, HitDice | None, str] | None:
    """The highest Menace present, and whose it is."""
    present = [(menace, g.basics.hit_dice, g.basics.name) for g in groups if g.standing and (menace := menace_of(g))]
    return max(present, key=lambda each: (each[0], each[1].dice if each[1] else 0), default=None)


def party_card(
    playing: bool,
    pc_checks: bool,
    any_due: bool,
    worst: tuple[int, HitDice | None, str] | None,
    afflicted: tuple[str, ...],
) -> Json:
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
        buttons.insert(0, button("Roll every PC check", "roll_all_pc_checks") | {"primary": True, "gathers": True})
    summary = [block("condition", "", afflicted)] if afflicted else []
    return card("wide", "The party", outlook=outlook, buttons=buttons, blocks=summary, more=more)


def log_card(entries: tuple[Entry, ...]) -> Json:
    lines = [f"Round {entry.round}. {entry.text.removeprefix(f'Round {entry.round}.')}" for entry in reversed(entries)]
    return card("wide log", "Latest events", blocks=[block("note", "", lines)])


def _shelved(id: str, fight: Fight, *, is_open: bool) -> Json:
    settings, delete = fight.settings, button("Delete", "delete_encounter", fight=id)
    if is_open:
        return block("note", settings.name, ["Open now"], [delete])
    about = f"{settings.system.label}, round {fight.round}"
    return block("note", settings.name, [about], [button("Open", "open_encounter", fight=id), delete])


def shelf_card(fights: dict[str, Fight], current: str) -> Json:
    blocks = [_shelved(id, fight, is_open=id == current) for id, fight in reversed(fights.items())]
    return card(
        "wide shelf",
        "Saved on this device",
        facts=[counted(len(fights), "encounter")],
        buttons=[
            *([form("New encounter", "new_encounter")] if current else []),
            query("Export", "export"),
            form("Import", "import_save"),
            form("Import a bestiary", "import_bestiary"),
        ],
        blocks=blocks,
        more=[*_EXAMPLES, button("Empty the bestiary", "clear_bestiary")],
    )
