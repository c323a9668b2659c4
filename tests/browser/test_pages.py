"""Every page: accessible, no wider than a phone, themed and printable."""

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.audit import AXE, COLOUR_FAULTS, FAULTS
from tests.browser.steps import follow, roll, tap

LIGHT, DARK = "rgb(248, 242, 228)", "rgb(25, 21, 18)"


def paths(site):
    return sorted(f"{file.parent.relative_to(site)}/".removeprefix("./") for file in site.rglob("index.html"))


def test_every_page_is_accessible_in_both_themes_and_fits_a_phone(visit, host, site):
    page, faults = visit("rulings/", script=AXE), {}
    page.add_style_tag(content="* {transition: none !important}")
    for path in paths(site):
        follow(page, host.url + path)
        if "/" in path[:-1] and page.locator("mettle-roller").count():
            roll(page, page.locator("mettle-roller").first.get_attribute("rule"))
        for scheme, paper, audit in [("light", LIGHT, FAULTS), ("dark", DARK, COLOUR_FAULTS)]:
            page.emulate_media(color_scheme=scheme)
            expect(page.locator("body")).to_have_css("background-color", paper)
            faults[path, scheme] = page.evaluate(audit)
    assert {path: found for path, found in faults.items() if found} == {}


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


def test_a_badge_is_never_split_between_sheets_and_the_home_page_prints_no_buttons(visit, host, tmp_path):
    page = visit()
    page.emulate_media(media="print")
    expect(page.locator("body").get_by_role("button").or_(page.locator("summary:visible"))).to_have_count(0)
    follow(page, host.url + "adnd/loyalty/")
    page.add_style_tag(content=".badge {border-color: #f00 !important} table {margin-top: 70mm !important}")
    page.pdf(path=tmp_path / "page.pdf", format="A4")
    with pdfplumber.open(tmp_path / "page.pdf") as pdf:
        for sheet in pdf.pages:
            red = [s for s in sheet.rects + sheet.curves if (1, 0, 0) in (s["non_stroking_color"], s["stroking_color"])]
            assert all(shape["top"] < max(char["bottom"] for char in sheet.chars) for shape in red), sheet
            assert red or "RULEBOOK" not in sheet.extract_text(), sheet


def test_the_theme_follows_the_device_until_the_reader_chooses(visit, host):
    page = visit("rulings/", color_scheme="dark")
    body = page.locator("body")
    for label, paper in [("Switch to the light theme", LIGHT), ("Switch to the dark theme", DARK)]:
        tap(page, label)
        expect(body).to_have_css("background-color", paper)
    page.emulate_media(color_scheme="light")
    host.faults["main.js"] = "withhold"
    page.reload()
    expect(body).to_have_css("background-color", DARK)
    host.faults.clear()
    page.reload()
    tap(page, "Follow the device's theme")
    expect(body).to_have_css("background-color", LIGHT)


def test_with_no_script_the_menu_and_the_dark_theme_work_and_nothing_pretends_to(visit, host):
    page = visit("bx/reaction/", java_script_enabled=False, color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", DARK)
    expect(page.locator("mettle-roller noscript").first).to_be_visible()
    expect(page.locator("button:visible, input:visible, select:visible")).to_have_count(1)
    page.get_by_role("button", name="Menu").press("Enter")
    page.locator("#site-menu summary", has_text="AD&D").press("Enter")
    page.locator("#site-menu").get_by_role("link", name="Loyalty").press("Enter")
    expect(page).to_have_url(host.url + "adnd/loyalty/")
