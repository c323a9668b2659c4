"""The list of built-in creatures, the few rollers that its rows share, and the chart of when a band breaks."""

import re
from typing import NamedTuple

from markupsafe import Markup

from macros.pages.charts import draw_chart
from macros.pages.html import render
from macros.pages.rollers import controls, roller
from rules.catalogue import SYSTEMS
from rules.creatures import derived
from rules.creatures.amounts import read_amount
from rules.creatures.builtin import KINDS, Kind
from rules.creatures.creature import Alternative
from rules.creatures.derived import Figure
from rules.creatures.figures import OTHER_NAMES
from rules.creatures.names import plural
from rules.editions.following import Recipe, breaking
from rules.encounter.views.band import FORM


class Column(NamedTuple):
    key: str
    heading: str
    title: str
    derived: bool = False


class Pane(NamedTuple):
    """A roller that a column's figures open. A row fills in the inputs that it `takes`, from its cells of those names.

    One that `keeps` its other inputs from row to row has them about the party.
    """

    column: str
    rule: str
    takes: str
    label: str = ""
    keeps: bool = False


class Row(NamedTuple):
    """`order` has the value to sort by, for each figure that is not printed as a plain number."""

    name: str
    anchor: str
    other_names: str
    exceptions: list[Alternative]
    undead: bool
    traits: list[str]
    figures: dict[str, Figure]
    order: dict[str, float]


COLUMNS = (
    Column("appearing", "No.", "Number"),
    Column("hit_dice", "HD", "Hit dice"),
    Column("foes", "Foes", "OD&D foes", derived=True),
    Column("morale", "ML", "Morale"),
    Column("menace", "Menace", "Menace", derived=True),
    Column("base_morale", "AD&D", "AD&D morale", derived=True),
)

PANES = (
    Pane("morale", "bx.morale", "morale"),
    Pane("menace", "menace.npc", "menace", "An NPC checks", keeps=True),
    Pane("menace", "menace.pc", "menace hit_dice", "A hero saves", keeps=True),
    Pane("base_morale", "adnd.morale", "hit_dice"),
)

# So that a plus sorts between whole hit dice.
_WORTH_OF_A_PLUS = 0.01


def _other_names(name: str) -> str:
    """Each word once. The name's own come too, so that search puts a plain wolf before other wolves."""
    names = [form for each in (name, *OTHER_NAMES.get(name, ())) for form in (each, plural(each))]
    return " ".join(dict.fromkeys(" ".join(names).lower().split()))


def _row(kind: Kind) -> Row:
    creature, appearing = kind.creature, derived.appearing(kind)
    assert creature.hit_dice
    figures = {
        "appearing": Figure(None, instead=appearing),
        "hit_dice": Figure(None, instead=str(creature.hit_dice)),
        "morale": Figure(creature.morale),
        **derived.figures(kind),
    }
    order = {"hit_dice": creature.hit_dice.dice + creature.hit_dice.plus * _WORTH_OF_A_PLUS}
    if appearing != derived.NONE:
        amount = read_amount(appearing)
        order["appearing"] = (amount.least + amount.most) / 2
    return Row(
        creature.name,
        "-".join(re.findall(r"\w+", creature.name.lower())),
        _other_names(creature.name),
        derived.morale_exceptions(kind),
        bool(kind.undead),
        derived.ruled_traits(kind),
        figures,
        order,
    )


def breaking_chart(creature: str) -> Markup:
    drawn, own = breaking(creature)
    return draw_chart(drawn, with_words=True, recipe=Recipe("breaking", [creature, *SYSTEMS]), own=own)


def creature_list(root: str) -> Markup:
    panes = [(pane, roller(pane.rule, root)) for pane in PANES]
    rows = list(map(_row, KINDS.values()))
    band = controls(FORM.fields.values(), {})
    recipe = Recipe("creatures", ["odnd", "adnd", "menace"])
    return render("creatures", recipe=recipe, columns=COLUMNS, rows=rows, panes=panes, band=band, root=root)
