"""The generated reference for the Python interface and the command line."""

import argparse
import inspect
import json
import re
from typing import Any, get_args

import rules
from macros.cli import parser
from rules.core.annotations import Shape, members
from rules.core.inputs import form_text
from rules.core.procedures import Procedure
from rules.core.signatures import REQUIRED
from rules.encounter.storage.codec import PLAIN
from rules.encounter.storage.records import Save


def python_reference() -> str:
    sections = []
    for name in rules.__all__:
        if inspect.isfunction(member := getattr(rules, name)):
            signature = re.sub(r"\b(?:[a-z_]+\.)+(?=[A-Z])|'", "", str(inspect.signature(member)))
            sections.append(f"### `rules.{name}`\n\n```python\n{name}{signature}\n```\n\n{inspect.getdoc(member)}")
    return "\n\n".join(sections)


def cli_reference() -> str:
    commands = next(action for action in parser()._actions if isinstance(action, argparse._SubParsersAction))
    texts = [re.sub(r"\x1b\[[0-9;]*m", "", command.format_help()) for command in commands.choices.values()]
    return "\n\n".join(f"```text\n{text}```" for text in texts)


def procedure_reference(entry: Procedure) -> str:
    lines = [entry.summary, ""]
    for name, field in entry.signature.fields.items():
        default = "Required" if field.default is REQUIRED else f"Default: {form_text(field.default) or 'unset'}"
        lines.append(f"- `{name}`: {field.input.label}; {field.input.accepts}. {default}.".replace("*", r"\*"))
    return "\n".join([*lines, "", "Outcomes: " + ", ".join(f"`{outcome}`" for outcome in entry.outcomes) + "."])


def save_reference() -> str:
    """The fields of an export, and of every record within it."""
    records: list[Any] = [Save]

    def describe(shape: Shape) -> str:
        if shape.container:
            words = f"{'a list' if shape.container is tuple else 'an object'}, each {describe(shape.item)}"
        elif shape.is_record:
            records.extend({shape.kind} - {*records})
            words = f"a `{shape.kind.__name__}`"
        else:
            words = " or ".join(PLAIN[kind] for kind in get_args(shape.kind) or [shape.kind])
        return words + ", or null" * shape.optional

    def line(name: str, shape: Shape, default: Any, _: bool) -> str:
        is_plain = isinstance(default, int | str) and default
        usual = " Required." if default is REQUIRED else f" Default: `{json.dumps(default)}`." if is_plain else ""
        return f"- `{name}`: {describe(shape)}.{usual}"

    folds = []
    for record in records:
        lines = [line(*member) for member in members(record)]
        about = "" if record.__doc__.startswith(f"{record.__name__}(") else " ".join(record.__doc__.split())
        folds.append(f'??? note "`{record.__name__}`"\n    ' + "\n    ".join([about, "", *lines]))
    return "\n\n".join(folds)
