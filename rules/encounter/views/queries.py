"""Answers that change nothing: a forecast, what a creature was understood as, and the export."""

from collections.abc import Callable, Mapping
from fractions import Fraction

from rules.core.errors import RuleError
from rules.core.wording import percent
from rules.encounter import saves
from rules.encounter.forecast import ASSUMPTIONS, breaking
from rules.encounter.lookup import book_of, look_up, suggestions
from rules.encounter.records import SystemName
from rules.encounter.scene import scene_of
from rules.encounter.systems import system_for
from rules.encounter.table import Table
from rules.encounter.views.parts import Json

MOST_STEPS_IN_WORDS = 4
ALL_BUT_CERTAIN = Fraction(9995, 10000)

_FIELDS = {"hit_dice": "Hit dice", "morale": "Morale", "hit_points": "Hit points"}


def forecast(table: Table, inputs: Mapping[str, str]) -> Json:
    group, scene = table.group(inputs["group"]), scene_of(table)
    lines: list[Json] = []
    for name in SystemName:
        under = scene._replace(system=name)
        system = system_for(under, group)
        lacks = system.lacks(group)
        if lacks or (system.needs_party and not scene.party):
            needed = _FIELDS[lacks].lower() if lacks else "the party's size"
            lines.append({"label": name.label, "steps": None, "text": f"needs {needed}."})
            continue
        steps = []
        for step in breaking(under, group):
            steps.append(step)
            if step[1] > ALL_BUT_CERTAIN:
                break
        shown = steps if len(steps) <= MOST_STEPS_IN_WORDS else [*steps[: MOST_STEPS_IN_WORDS - 1], steps[-1]]
        text = ", ".join(f"{percent(chance)} by {dead} dead" for dead, chance in shown) or "never, for losses alone"
        lines.append({"label": name.label, "steps": [[dead, float(p)] for dead, p in steps], "text": f"{text}."})
    title = f"{group.basics.name}: the chance that they have broken"
    return {"title": title, "size": group.basics.size, "lines": lines, "assumptions": ASSUMPTIONS}


def creature(table: Table, inputs: Mapping[str, str]) -> Json:
    """What the set-up form has been understood as, the values that blanks will take, and any choices."""
    name, book = inputs.get("creature", ""), book_of(table)
    answer: Json = {"names": suggestions(book, name), "lines": [], "blanks": {}, "choices": []}
    try:
        found = look_up(book, name, inputs.get("stat_block", "").strip())
    except RuleError as error:
        return answer | {"lines": [str(error)]}
    if not found:
        return answer
    beast = found.beast
    values = {field: str(value) for field in _FIELDS if (value := getattr(beast, field))}
    if found.common and beast is found.common.beast:
        system = inputs.get("system") or (table.fight.settings.system if table.desk.current else "")
        led = found.common.led if inputs.get("leader") == "yes" else None
        morale = (found.common.rated or beast.morale) if system == SystemName.HOSTILITY else led or beast.morale
        values |= {"morale": str(morale)} if morale else {}
    read = [beast.name or "No name", *([f"×{found.number}"] if found.number else [])]
    stats = ", ".join(f"{_FIELDS[field].lower()} {value}" for field, value in values.items()) or "no numbers"
    choices = [
        {"label": f"{_FIELDS.get(o.field, o.field)} {o.value} {o.when}".strip(), "inputs": {o.field: o.value}}
        for o in beast.options
    ]
    lines = [f"From {found.source}: {' '.join(read)}, {stats}.", *beast.notes]
    return answer | {
        "lines": [*lines, "Or tap another value:"] if choices else lines,
        "blanks": values | {"creature": beast.name, "number": str(found.number or "")},
        "choices": choices,
    }


QUERIES: dict[str, Callable[[Table, Mapping[str, str]], Json]] = {
    "forecast": forecast,
    "creature": creature,
    "export": lambda table, _: {"text": saves.export(table)},
    "names": lambda table, _: {"names": [member.person.name for member in table.members().values()]},
}
