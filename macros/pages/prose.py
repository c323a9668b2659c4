"""What a page's sentences take from the catalogue."""

from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context

import rules
from rules import catalogue
from rules.core.sources import SOURCES

SUGGESTS = '<span class="advice">Mettle suggests:</span>'
IN_PLAY = "The sentence that goes with each result is mostly Mettle's picture of it in play.\n{ .aside }"


def _link(context: Context, words: str, target: str, style: str) -> str:
    """In Markdown, so that the build checks the anchor."""
    return f"[{words}]({'../' * context['page'].file.src_uri.count('/')}{target}){{ class='{style}' }}"


@pass_context
def term(context: Context, name: str, words: str = "") -> str:
    """A link to the glossary's entry for `name`."""
    return _link(context, words or name, f"glossary.md#{name.lower().replace(' ', '-')}", "term")


@pass_context
def ruled(context: Context, key: str) -> str:
    """Marks the sentence before it as Mettle's, and leads to the reason."""
    origin = catalogue.ruling(key)
    assert origin.ruling
    return _link(context, origin.badge, f"rulings.md#{origin.ruling.anchor}", f"badge badge--{origin.kind}")


def meanings(name: str) -> str:
    """A rule's results in play, as a list, for those that no table spells out."""
    outcomes = catalogue.find(name).outcomes
    return "\n".join(f"- **{each.label}.** {each.detail}" for each in outcomes)


PROSE: dict[str, Any] = {
    "source": SOURCES.__getitem__,
    "setting": catalogue.setting,
    "trigger": catalogue.trigger,
    "triggers": catalogue.triggers,
    "ruling": catalogue.ruling,
    "sheet": catalogue.sheet,
    "dice": catalogue.dice,
    "roll": rules.roll,
    "term": term,
    "ruled": ruled,
    "meanings": meanings,
    "suggests": SUGGESTS,
    "in_play": IN_PLAY,
    "tables_under": lambda start: [key for key in catalogue.TABLES.all() if key.startswith(f"{start}.")],
}
