"""Marks whatever a page takes from the rules with its recipe, so that the browser can draw it under any edition."""

import doctest
import io
import json
import re
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from functools import partial
from types import SimpleNamespace
from typing import Any

from jinja2 import Environment, nodes
from markupsafe import Markup

import rules
from macros.pages.html import render
from rules.catalogue import SYSTEMS
from rules.editions.following import NOTES, WORDS, Call, Recipe, words

_IN_PROSE = re.compile(rf"\{{% raw %\}}.*?\{{% endraw %\}}|\{{\{{ *((?:{'|'.join(WORDS)})\(.*?)\}}\}}")
_EXAMPLE = re.compile(r'^(!!! example ".*"\n)((?:    .*\n|\n)+)', re.MULTILINE)
_PYCON = re.compile(r"```pycon\n(.*?)\n *```", re.DOTALL)
_CREDIT = re.compile(r"^\{\{ credit\(.*\n", re.MULTILINE)


def words_part(recipe: Recipe) -> Markup:
    return render("words", recipe=recipe, **words(recipe))


def note_part(name: str, *arguments: object) -> Markup:
    return render("note", recipe=Recipe(name, arguments), words=NOTES[name](*arguments))


def _recipe(node: nodes.Node | None) -> Recipe:
    """
    >>> _recipe(Environment().parse('{{ trigger("bx.half_down").share | share }}').find(nodes.Filter))
    Recipe(name='trigger', arguments=['bx.half_down'], named={}, steps=('.share', 'share'))
    """
    if isinstance(node, nodes.Getattr) or (isinstance(node, nodes.Filter) and not node.args):
        before = _recipe(node.node)
        return before._replace(steps=(*before.steps, f".{node.attr}" if isinstance(node, nodes.Getattr) else node.name))
    if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name):
        named = {each.key: each.value.as_const() for each in node.kwargs}
        return Recipe(node.node.name, [each.as_const() for each in node.args], named)
    raise nodes.Impossible


def _marked(found: re.Match[str]) -> str:
    if not found[1]:
        return found[0]
    try:
        output = Environment().parse(found[0]).find(nodes.Output)
        return "{{ words_part(" + json.dumps(_recipe(output.nodes[0] if output else None)) + ") }}"
    except nodes.Impossible:
        raise ValueError(
            f"{found[0]} could not follow an edition: use fixed arguments, attributes and filters"
        ) from None


def _calls(code: str, names: dict[str, Any]) -> list[Call]:
    """What an example's doctest asks of the published rules."""
    calls: list[Call] = []

    def noted(function: Callable[..., object], name: str, /, **given: object) -> object:
        calls.append((function.__name__, name, {key: value for key, value in given.items() if key != "rng"}))
        return function(name, **given)

    names["rules"] = SimpleNamespace(
        **vars(rules) | {"roll": partial(noted, rules.roll), "odds": partial(noted, rules.odds)}
    )
    with rules.using(None), redirect_stdout(io.StringIO()):
        for line in doctest.DocTestParser().get_examples("\n\n".join(_PYCON.findall(code))):
            with suppress(rules.RuleError):
                exec(line.source, names)
    return calls


def mark_parts(markdown: str, path: str) -> str:
    """A page's source, with its numbers marked, and a place for a note under its credit and in each example."""
    system, names = path.partition("/")[0], dict[str, Any]()
    checking = [each for each in SYSTEMS if f'trigger("{each}.' in markdown or f'"{each}.triggers"' in markdown]

    def with_note(found: re.Match[str]) -> str:
        arguments = json.dumps([_calls(found[2], names), checking], default=str).replace("null", "none")
        return f"{found[1]}    {{{{ note_part('example', *{arguments}) }}}}\n{found[2]}"

    markdown = _IN_PROSE.sub(_marked, _EXAMPLE.sub(with_note, markdown))
    if system in SYSTEMS:
        return _CREDIT.sub(
            lambda found: f"{found[0]}\n{{{{ note_part('changes', '{system}') }}}}\n{{ .edition-place }}\n",
            markdown,
            count=1,
        )
    return markdown
