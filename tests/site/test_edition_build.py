"""`--rules FILE` on the command line, and a whole site that is built with it."""

import html
import json
import re
import subprocess
import sys
from itertools import product
from random import Random

import pdfplumber
import pytest
from bs4 import BeautifulSoup

import rules
from rules.catalogue import SYSTEMS
from rules.editions.following import Recipe, follow
from tests.conftest import ROOT
from tests.editions.support import MARKUP, THURSDAY, edition, random_edition, text_of


def mettle(*arguments):
    command = [sys.executable, "-c", "from macros.cli import main; raise SystemExit(main())", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


@pytest.fixture
def file(tmp_path):
    rows = [[None, 6, "ignored", MARKUP], [7, None, "rallied"]]
    parts = THURSDAY | {"tables": THURSDAY["tables"] | {"menace.rally": rows}}
    (file := tmp_path / "rules.json").write_text(text_of(name=MARKUP, **parts), "utf-8-sig")
    return file


def test_roll_and_odds_go_by_the_file_and_refuse_a_bad_one(file, tmp_path):
    assert mettle("roll", "bx.reaction", "--dice", 5, "--rules", file).stdout.startswith("They want a toll\n")
    assert json.loads(mettle("odds", "own.weather", "--json", "--rules", file).stdout) == {
        "row_1": "2/3",
        "row_2": "1/3",
    }
    file.write_text(text_of(tables={"bx.reaction": [[2, 11, "attacks"]]}))
    run = mettle("build", tmp_path / "site", "--rules", file)
    assert (run.returncode, run.stderr) == (2, f"mettle: {file}: B/X reaction: no row covers 12\n")
    assert not (tmp_path / "site").exists()


def test_a_build_has_the_edition_in_its_pages_and_pdfs_and_its_words_stay_text(file, tmp_path):
    site = tmp_path / "site"
    run = mettle("build", site, "--rules", file)
    assert run.returncode == 0, run.stderr

    def texts(address, selector):
        page = BeautifulSoup((site / address / "index.html").read_text("utf-8"), "html.parser")
        return [" ".join(each.text.split()) for each in page.select(selector)]

    def printed(name, page=0):
        return " ".join(pdfplumber.open(site / f"handouts/{name}-a4.pdf").pages[page].extract_text().split())

    assert texts("bx/reaction", '[data-table="bx.reaction"] td.chance') == ["16.7%", "25%", "30.6%", "19.4%", "8.3%"]
    assert texts("bx/morale", "ol .words--own") == [
        "a third",
        "Your own list, below, takes the place of these.",
        "After three passes, they fight to the death.",
    ]
    assert "uses the published rule" in texts("bx/morale", ".example .edition-note")[0]
    assert texts("adnd/morale", ".edition-note") == ["", ""]
    assert texts("bx/morale", ".edition-place")[0].startswith(f"{MARKUP} changes: B/X reaction")
    assert texts("menace/conditions", '[data-table="menace.rally"] td')[0].startswith(MARKUP)
    assert texts("", ".masthead-edition:not([hidden]) span") == [MARKUP]
    assert '"built": {"id"' in (site / "index.html").read_text("utf-8")
    assert all(words in printed("bx") for words in ("They want a toll", "my rules", "After three passes", "#let `a`"))
    assert "the published rules" not in printed("bx") + printed("rulebook").lower()
    assert "Rain for 2d4+1 hours" in printed("own")


def test_every_part_of_every_page_can_follow_a_random_edition(site):
    pages = [file.read_text("utf-8") for file in site.rglob("index.html")]
    parts = {each for page in pages for each in re.findall(r'data-recipe="([^"]+)" data-sections="([^"]*)"', page)}
    parts = [(Recipe(*json.loads(html.unescape(recipe))), sections.split()) for recipe, sections in sorted(parts)]
    assert {recipe.name for recipe, _ in parts} >= {"setting", "table", "roller", "chart", "example", "tracker_forms"}
    for system, seed in product(SYSTEMS, range(5)):
        with rules.using(edition(**random_edition(system, Random(seed)))):
            drawn = [follow(recipe) for recipe, sections in parts if system in sections]
        assert '"My rules"' in json.dumps(drawn)
