"""Cards for monsters and for the onlookers at a parley."""

from rules.core.numbers import signed
from rules.encounter import due
from rules.encounter.party import menace_of
from rules.encounter.records import Group, Leader, Onlookers
from rules.encounter.scene import Scene
from rules.encounter.systems import system_for
from rules.encounter.systems.base import by_hand
from rules.encounter.views.parts import (
    Json,
    block,
    button,
    card,
    condition_block,
    due_block,
    form,
    meter,
    query,
    result_blocks,
)
from rules.odnd.social import STEPS, Track


def _meter(scene: Scene, group: Group) -> Json:
    """Boxes to cross off, with those that call for a check marked."""
    basics = group.basics
    if basics.size == 1 and basics.hit_points:
        total, lost, marks = basics.hit_points, group.damage, due.wound_marks(scene, group)
        lost = min(total, lost) if group.standing else total
        text = (
            f"{lost} pain taken, {total - lost} of {total} left"
            if group.demon
            else f"{total - lost} of {total} hit points"
        )
    else:
        total, lost, marks = basics.size, group.down, due.loss_marks(scene, group)
        text = f"{group.standing} of {total} standing"
    if due.exemption(scene, group):
        marks = {}
    spans = [span for trigger, span in marks.items() if span.start <= lost or trigger.value not in group.checks.fired]
    return meter(text, total, lost, spans)


def _facts(scene: Scene, group: Group) -> list[str]:
    basics, menace, system = group.basics, menace_of(group), system_for(scene, group)
    return [
        "Broken" if group.broken else "",
        f"HD {basics.hit_dice}" if basics.hit_dice else "",
        "" if system.lacks(group) else system.rating(group),
        f"Modifier {signed(basics.modifier)}" if basics.modifier else "",
        f"Menace {menace}{by_hand(group.traits.menace)}" if menace else "",
        "" if basics.leader is Leader.NONE else f"Leader {basics.leader.label.lower()}",
        "Giving chase" if group.chasing else "",
    ]


def _prompts(scene: Scene, id: str, group: Group) -> list[Json]:
    if not group.checks.due:
        return []
    first = group.checks.due[0]
    prompt = due_block(
        group.checks.due,
        lambda dice: system_for(scene, group).check(dice, scene, group, first.trigger),
        due.chance_to_hold(scene, group, first.trigger),
        button("Roll", "roll_check", group=id, check=first.number),
        button("Skip", "skip_check", group=id, check=first.number),
    )
    return [prompt]


def _play_buttons(id: str, group: Group) -> list[Json]:
    basics = group.basics
    if not group.standing:
        return []
    if group.demon:
        return [
            form("Iron strikes", "wound", group=id, hit_points=basics.hit_points),
            form("Plan a goal", "add_goal", group=id),
        ]
    if basics.size == 1:
        buttons = [form("Wounded", "wound", group=id, hit_points=basics.hit_points), button("Down", "down", group=id)]
    else:
        known = {"hit_points": basics.hit_points} if basics.hit_points else {}
        buttons = [
            button("One down", "down", group=id) | {"repeats": True},
            form("Several down", "down", group=id, number=min(2, group.standing)),
            form("Wounded", "wound_one", group=id, **known),
        ]
    if basics.leader is not Leader.NONE:
        # Kept once he is slain, so that the other buttons do not move.
        buttons.append(form("Leader down", "leader_down", group=id) | {"disabled": basics.leader is Leader.SLAIN})
    buttons += [form("Reinforcements", "reinforce", group=id), form("Sunlight or magic", "shock", group=id)]
    return [*buttons, form("Turn undead", "turn", group=id)] if group.traits.undead else buttons


def group_card(scene: Scene, id: str, group: Group) -> Json:
    goals = [
        block("note", f"{goal.text} ({signed(goal.change)})", ["Done."])
        if goal.done
        else block(
            "note",
            f"{goal.text} ({signed(goal.change)})",
            [],
            [button("It happens", "reach_goal", group=id, goal=index)],
        )
        for index, goal in enumerate(group.demon.goals if group.demon else ())
    ]
    held = [condition_block(each, []) for each in group.conditions]
    restore = [button("Back in the fight", "restore", group=id)] if group.broken or group.held else []
    forecast = [] if group.demon else [query("When do they break?", "forecast", group=id)]
    return card(
        "group" if group.is_fighting else "group out",
        group.basics.name,
        facts=_facts(scene, group),
        meter=_meter(scene, group),
        outlook=due.next_check(scene, group),
        buttons=[*_play_buttons(id, group), *restore],
        blocks=[*_prompts(scene, id, group), *result_blocks(group.checks.last), *held, *goals],
        more=[
            *forecast,
            button("Check now", "call_check", group=id),
            form("Edit", "edit_group", group.basics, group.traits, group=id),
            button("Remove", "remove_group", group=id),
        ],
    )


def onlookers_card(id: str, onlookers: Onlookers) -> Json:
    steps = {Track.ANGER: onlookers.anger, Track.FEAR: onlookers.fear}
    return card(
        "group",
        onlookers.name,
        facts=[f"{track.title()} {count} of {STEPS}" for track, count in steps.items()],
        buttons=[
            button(track.title(), "provoke", group=id, track=track) | {"dice": True}
            for track, count in steps.items()
            if count < STEPS
        ],
        outlook="Roll Anger when a weaker speaker provokes them, and Fear when a stronger one does.",
        blocks=result_blocks(onlookers.last),
        more=[button("Remove", "remove_group", group=id)],
    )
