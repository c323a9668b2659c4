"""A table and its roller as one object, on a phone."""

import re

import pdfplumber
from playwright.sync_api import expect

from tests.browser.rollers import CLIPBOARD, copied, go_to, in_plain_sight, open_at, open_log, throw
from tests.browser.steps import fill

# For each rule, dice that hit its table early and late, with a word from the place that they hit.
HITS = {
    "adnd.morale": [({"dice": 1}, "0 or less"), ({"dice": 100, "score": 10}, "51 or more")],
    "adnd.reaction": [({"dice": 1}, "5 or less"), ({"dice": 100}, "96 or more")],
    "adnd.loyalty": [({"charisma": 15}, "Fairly loyal")],
    "becmi.pc_check": [({"dice": 12}, "First wounded")],
    "odnd.turn_undead": [({"dice": "9; 7"}, "7")],
    "hostility.contact": [({"dice": "2; 2"}, "Attack"), ({"dice": "12; 12"}, "Flee")],
    "menace.npc": [({"dice": "4+4"}, "Cower")],
}


def test_the_answer_its_row_and_roll_are_in_view_together(visit, host, site):
    form = open_at(visit, site, "adnd.morale")
    for rule, rolls in HITS.items():
        form = go_to(form, host, site, rule)
        for inputs, words in rolls:
            output, hit = throw(form, **inputs), form.locator("[aria-current]")
            expect(hit).to_contain_text(words)
            assert [in_plain_sight(each) for each in (hit, output, form.locator("[type=submit]"))] == [True] * 3, rule


def test_odds_are_given_once_and_follow_the_inputs_into_print(visit, host, site, tmp_path):
    form = open_at(visit, site, "bx.reaction")
    column = form.locator("tbody .chance")
    expect(column).to_have_text(["2.8%", "25%", "44.4%", "25%", "2.8%"])
    fill(form, modifier="x")
    expect(column).to_have_text(["?"] * 5)
    throw(form, modifier=1)
    expect(column).to_have_text(["–", "16.7%", "41.7%", "33.3%", "8.3%"])
    expect(form.locator("[data-odds]:visible")).to_have_count(0)
    form.page.pdf(path=tmp_path / "page.pdf")
    with pdfplumber.open(tmp_path / "page.pdf") as pdf:
        printed = " ".join(sheet.extract_text() for sheet in pdf.pages)
    assert "41.7%" in printed
    assert "Chances are for: Modifier 1" in printed
    assert not re.search(r"Your dice|Copy link|No\. 1", printed)

    form = go_to(form, host, site, "odnd.turn_undead")
    fill(form, level=2)
    expect(form.locator("[data-aimed]")).to_have_text("9", use_inner_text=True)
    expect(form.locator("[data-odds]:visible b")).to_have_text(["72.2%", "27.8%"])
    expect(form.locator(".chance:visible")).to_have_count(0)


def test_the_hostility_grid_can_be_scanned_and_a_deceit_stays_in_its_fold(visit, site):
    form = open_at(visit, site, "hostility.contact", permissions=CLIPBOARD)
    page, fold = form.page, form.locator(".roller-secret")
    assert form.locator("table").bounding_box()["height"] < 370
    cell = form.locator("tbody td").last
    assert cell.locator(".lines").bounding_box()["height"] == 1
    cell.tap()
    expect(cell).to_have_attribute("data-open", "")
    assert in_plain_sight(cell.locator(".lines"))

    form.get_by_label("The sides can talk").check()
    seen = []
    # Truly neutral, and then hostile with a deception roll that succeeds.
    for dice, truth in [("8; 4; 1", "what they seem"), ("4; 4; 1", "feign friendship")]:
        throw(form, dice=dice)
        assert in_plain_sight(fold)
        assert in_plain_sight(form.locator("[aria-current]"))
        looks = re.sub(r"No\. \d", "", form.inner_text())
        seen.append((looks, form.locator("tr:has([aria-current])").inner_html(), copied(form, "result")))
        expect(fold.locator("p")).to_be_hidden()
        fold.locator("summary").click()
        expect(fold.locator("p")).to_contain_text(truth)
        assert in_plain_sight(fold.locator("p"))
        expect(form.locator("[data-copy-as=result]")).to_have_text("Copy result")
    assert seen[0] == seen[1]
    first, second = open_log(page).locator("li").evaluate_all("(items) => items.map((li) => li.lastChild.data)")
    assert first == second
    assert "feign" not in page.evaluate("JSON.stringify(localStorage)")
    page.reload()
    expect(fold.locator("p")).to_contain_text("feign friendship")
    expect(fold.locator("p")).to_be_hidden()


def test_without_javascript_a_table_has_every_line_and_says_what_its_odds_are_for(visit, site):
    form = open_at(visit, site, "hostility.contact", java_script_enabled=False)
    assert form.locator(".lines").first.bounding_box()["height"] > 10
    expect(form.locator(".roller-basis")).to_contain_text("Hostility 7", use_inner_text=True)
    expect(form.locator("button:visible, .tap-hint:visible")).to_have_count(0)
