"""A roller's form, made from its procedure's signature."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from macros.pages.html import render
from macros.pages.tables import table
from rules.browser import outlook
from rules.catalogue import find
from rules.core.inputs import Pick, form_text
from rules.core.signatures import Field

# A pick whose options are few and short is a row of chips, and any other a menu.
MOST_CHIPS = 5
MOST_CHIP_TEXT = 48


class Control(NamedTuple):
    name: str
    kind: str
    input: Any
    value: str
    optional: bool
    folded: bool


def _kind(field: Field) -> str:
    if not isinstance(field.input, Pick):
        return type(field.input).__name__.lower()
    labels = [option.label for option in field.input.options.values()]
    fits = len(labels) <= MOST_CHIPS and len("".join(labels)) <= MOST_CHIP_TEXT
    return "chips" if fits and field.default is not None else "menu"


def controls(fields: Iterable[Field], values: Mapping[str, object]) -> list[Control]:
    return [
        Control(f.name, _kind(f), f.input, form_text(values.get(f.name, f.start)), f.default is None, f.folded)
        for f in fields
    ]


def roller(name: str, root: str, **inputs: object) -> Markup:
    """`inputs` replace the procedure's own starting values. `root` leads from the page to the top of the site."""
    entry = find(name)
    return render(
        "roller",
        entry=entry,
        id="roll-" + name.replace(".", "-"),
        controls=controls(entry.signature.fields.values(), inputs),
        outlook=outlook(entry, entry.starting_inputs | inputs),
        origins=entry.origins_for(entry.starting_inputs | inputs),
        root=root,
    )


def rolling_table(name: str, key: str, root: str, **inputs: object) -> Markup:
    """A table and the roller that reads it."""
    return table(key) + roller(name, root, **inputs)
