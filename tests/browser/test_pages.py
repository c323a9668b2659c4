"""Every page: accessible, no wider than a phone, findable and printable."""

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.audit import AXE, FAULTS
from tests.browser.steps import follow, roll, settle
from tests.browsers import DESKTOP


def paths(site):
    return sorted(f"{file.parent.relative_to(site)}/".removeprefix("./") for file in site.rglob("index.html"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_is_accessible_and_fits_a_phone(visit, host, site, scheme):
    page, faults = visit("rulings/", color_scheme=scheme, script=AXE), {}
    for path in paths(site):
        follow(page, host.url + path)
        if "/" in path[:-1] and page.locator("mettle-roller").count():
            roll(page, page.locator("mettle-roller").first.get_attribute("rule"))
        faults[path] = page.evaluate(FAULTS)
    assert {path: found for path, found in faults.items() if found} == {}


def test_search_finds_the_words_used_at_a_table(visit):
    page = visit(**DESKTOP)
    settle(page)
    wanted = {
        "pit": "odnd/hazards",
        "shove": "odnd/hazards",
        "drown": "odnd/hazards",
        "ghoul": "odnd/undead",
        "orders": "odnd/command",
        "henchman": "adnd/loyalty",
        "rally": "menace/conditions",
        "bribe": "adnd/loyalty",
    }
    for word, path in wanted.items():
        page.locator(".md-search__input").clear()
        page.locator(".md-search__input").press_sequentially(word)
        hit = page.locator(f'.md-search-result__item:nth-child(-n+3) a[href*="{path}"]').filter(has_text=word)
        expect(hit.first).to_be_attached()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_pages_print_black_on_white_from_dark_mode(visit, host, tmp_path, paper):
    page = visit(color_scheme="dark")
    for path in ("bx/morale/", "menace/checks/", "hostility/contact/", "triggers/"):
        follow(page, host.url + path)
        page.pdf(path=tmp_path / "page.pdf", format=paper, print_background=True)
        with pdfplumber.open(tmp_path / "page.pdf") as pdf:
            for sheet in pdf.pages:
                assert len(sheet.extract_text()) > 150, path
                assert "Your dice" not in sheet.extract_text()
                assert {char["non_stroking_color"] for char in sheet.chars} == {(0, 0, 0)}, path
                shades = sheet.to_image(resolution=30).original.convert("L").histogram()
                assert sum(shades[240:]) > 0.6 * sum(shades), path


def test_the_theme_follows_the_device_from_the_first_paint(visit, host):
    host.faults["bundle"] = "withhold"
    page = visit(color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    host.faults.clear()
    page.reload()
    settle(page)
    page.emulate_media(color_scheme="light")
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
