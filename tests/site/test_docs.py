"""The prose and the code stay in step."""

import doctest
import re
import subprocess
import sys

import pytest

import rules
from rules.catalogue import SYSTEMS
from tests.conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
RULE_PAGES = [page for page in PAGES if page.parent.name in SYSTEMS]
PYCON = re.compile(r"```pycon\n(.*?)\n *```", re.DOTALL)
EXAMPLE = re.compile(r'^!!! example ".*"\n((?:    .*\n|\n)+)', re.MULTILINE)


def name(page):
    return str(page.relative_to(ROOT))


def text_of(page):
    return page.read_text("utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if "```pycon" in text_of(page)], ids=name)
def test_examples_run(page):
    source = "\n\n".join(PYCON.findall(text_of(page)))
    test = doctest.DocTestParser().get_doctest(source, {"rules": rules}, name(page), str(page), 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted and not failed


@pytest.mark.parametrize("page", RULE_PAGES, ids=name)
def test_each_rule_page_has_a_credit_and_a_story_whose_numbers_are_in_its_doctest(page):
    examples = EXAMPLE.findall(text_of(page))
    assert examples and "credit(" in text_of(page)
    for example in examples:
        story, code = example.split('??? python "In Python"')
        assert set(re.findall(r"\d+", story)) <= set(re.findall(r"\d+", code)), story


@pytest.mark.parametrize("page", [*RULE_PAGES, ROOT / "docs/which-system.md", ROOT / "docs/triggers.md"], ids=name)
def test_no_rule_number_is_typed_into_prose(page):
    prose = re.sub(r"\{\{.*?\}\}|\{%.*?%\}", "", EXAMPLE.sub("", text_of(page)), flags=re.DOTALL)
    assert re.findall(r".*\d.*", prose) == []


def test_the_developer_pages_new_rule_runs_as_printed():
    code = re.search(r"```python\n(.*?)```", text_of(ROOT / "docs/about/developers.md"), re.DOTALL)[1]
    script = f"{code}\nimport rules\nprint(rules.roll('odnd.goad', morale=7, dice=8).outcome)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True).stdout == "attack\n"
