"""Renders the templates beside this file, escaping every value."""

import json
import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from rules.catalogue import SECTIONS
from rules.core.inputs import form_text
from rules.core.origins import KINDS
from rules.figures import WORDINGS

FILTERS = WORDINGS | {"form_text": form_text}

_MARKDOWN = {ord(mark): f"&#{ord(mark)};" for mark in "\\`*_[]{}"}
_SECTION = re.compile(rf'"({"|".join(SECTIONS)})[."]')


def _literal(text: str) -> Markup:
    """Markdown reads the inside of a table that stands in a fold, and must find nothing there."""
    return Markup(str(escape(text)).translate(_MARKDOWN))


def _follows(recipe: object) -> Markup:
    """The attributes of a part of a page that follows the edition in force."""
    text = json.dumps(recipe, separators=(",", ":"))
    sections = " ".join(sorted(set(_SECTION.findall(text))))
    return Markup('data-recipe="{}" data-sections="{}"').format(_literal(text), sections)


_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True, undefined=StrictUndefined
)
_TEMPLATES.filters.update(FILTERS, literal=_literal, follows=_follows)
_TEMPLATES.globals["KINDS"] = KINDS


def render(template: str, **values: object) -> Markup:
    """On one line, so that Markdown takes it as one block wherever it is put."""
    html = _TEMPLATES.get_template(f"{template}.html").render(values)
    return Markup(" ".join(line.strip() for line in html.splitlines() if line.strip()))
