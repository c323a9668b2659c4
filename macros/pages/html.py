"""Renders the templates beside this file, escaping every value."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from rules.core.inputs import form_text
from rules.core.numbers import in_words, part_in_words, share_in_words, signed
from rules.core.origins import KINDS
from rules.core.wording import percent

FILTERS = {
    "signed": signed,
    "percent": percent,
    "thousands": "{:,}".format,
    "form_text": form_text,
    "in_words": in_words,
    "share": share_in_words,
    "part": part_in_words,
}

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"), autoescape=True, undefined=StrictUndefined
)
_TEMPLATES.filters.update(FILTERS)
_TEMPLATES.globals["KINDS"] = KINDS


def render(template: str, **values: object) -> Markup:
    """On one line, so that Markdown takes it as one block wherever it is put."""
    html = _TEMPLATES.get_template(f"{template}.html").render(values)
    return Markup(" ".join(line.strip() for line in html.splitlines() if line.strip()))
