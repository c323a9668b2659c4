"""A roller's form, made from its procedure's signature."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from macros.build.decks import deck
from macros.pages.html import render
from macros.pages.tables import Chances, draw
from rules import catalogue
from rules.core.inputs import Pick, form_text
from rules.core.signatures import Field
from rules.core.tables import Grid
from rules.rollers import Json, outlook

# A pick whose options are few and short is a row of chips, and any other a menu.
MOST_CHIPS = 5
MOST_CHIP_TEXT = 48


class Control(NamedTuple):
    """`blank` is the number that the field stands for while it is empty."""

    name: str
    kind: str
    input: Any
    value: str
    blank: str
    optional: bool
    folded: bool


def _kind(field: Field) -> str:
    if not isinstance(field.input, Pick):
        return type(field.input).__name__.lower()
    labels = [option.label for option in field.input.options.values()]
    fits = len(labels) <= MOST_CHIPS and len("".join(labels)) <= MOST_CHIP_TEXT
    return "chips" if fits and field.default is not None else "menu"


def _control(field: Field, value: object, in_force: int | None) -> Control:
    blank = field.default if isinstance(field.default, int) else in_force
    return Control(
        field.name, _kind(field), field.input, form_text(value), form_text(blank), field.default is None, field.folded
    )


def controls(
    fields: Iterable[Field], values: Mapping[str, object], in_force: Mapping[str, int] | None = None
) -> list[Control]:
    return [_control(each, values.get(each.name, each.start), (in_force or {}).get(each.name)) for each in fields]


def _live_table(key: str, ahead: Json) -> Markup:
    source = catalogue.table(key)
    at = {(cell["row"], cell["column"]): (cell["text"], cell["share"]) for cell in ahead["cells"]}
    aimed = [(cell["row"], cell["column"]) for cell in ahead["aimed"]]
    return draw(source.sheet, Chances("Chance", at), grid=isinstance(source, Grid), aimed=aimed)


def rolling_table(name: str, key: str, root: str, **inputs: object) -> Markup:
    """A roller, joined to the table that `key` names.

    `inputs` replace the procedure's own starting values. `root` leads from the page to the top of the site.
    The page at the top is where readers come to roll, so its decks are wide.
    """
    entry = catalogue.find(name)
    starting = entry.starting_inputs | inputs
    ahead = outlook(entry, starting, key)
    return render(
        "roller",
        entry=entry,
        id="roll-" + name.replace(".", "-"),
        controls=controls(entry.signature.fields.values(), inputs, ahead["in_force"]),
        outlook=ahead,
        deck=deck(entry, starting, key, wide=not root),
        origins=entry.origins_for(starting),
        table=key and _live_table(key, ahead),
        sheet=key and catalogue.sheet(key),
        root=root,
    )


def roller(name: str, root: str, **inputs: object) -> Markup:
    """One that stands alone."""
    return rolling_table(name, "", root, **inputs)
