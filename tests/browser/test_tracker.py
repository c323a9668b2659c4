import json

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.audit import AXE, FAULTS
from tests.browser.steps import answer_form, card, expect_standing, fill, open_the_orcs, tap
from tests.conftest import ROOT

MARKUP = "<img src=x onerror=alert(1)>"


def test_the_thirty_orcs_on_a_phone_with_a_reload_in_the_middle(visit):
    page = open_the_orcs(visit("fight/"))
    orcs = card(page, "Orcs")

    def check(why, die, result):
        expect(orcs.locator(".block--due")).to_contain_text(why)
        expect(orcs.locator(".block--due")).to_be_in_viewport()
        fill(orcs, dice=die)
        tap(orcs, "Roll")
        expect(orcs.locator(".block--result")).to_contain_text(result)

    tap(orcs, "Several down")
    answer_form(page, number=12)
    check("a quarter of the side is lost", 25, "25 + 15 = 40 against 50")
    page.reload()
    expect_standing(page, "18 of 30")
    expect(orcs.locator(".block--due")).to_have_count(0)
    page.get_by_role("button", name="Next round").click()
    for _ in range(4):
        tap(orcs, "One down")
    expect_standing(page, "14 of 30")
    check("half of the side is lost", 23, "23 + 25 = 48 against 50")
    tap(orcs, "Leader down")
    answer_form(page)
    check("the leader is slain", 37, "They flee in panic")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_set_up_asks_for_what_is_missing_and_names_stay_text(visit):
    page = visit("fight/")
    tap(page, "New encounter")
    dialog = page.locator("dialog[open]")
    fill(dialog, creature=MARKUP, number=6)
    tap(dialog, "Start")
    expect(dialog.get_by_role("alert")).to_contain_text("Morale (2d6) is needed")
    answer_form(page, "Start", morale=7)
    expect_standing(page, "6 of 6", MARKUP)
    card(page, MARKUP).get_by_text("More", exact=True).click()
    tap(page, "When do they break?")
    expect(dialog).to_contain_text("B/X: 41.7% by 1 dead, 66% by 3 dead.")
    expect(page.locator("mettle-tracker img")).to_have_count(0)


def test_a_pasted_stat_block_shows_what_was_understood_and_offers_its_choices(visit):
    page = visit("fight/")
    tap(page, "New encounter")
    dialog = page.locator("dialog[open]")
    dialog.get_by_text("Paste a stat block", exact=True).click()
    fill(dialog, stat_block="Reed stalkers (3): AC 6, HD\n2+1, ML 7 (10 in water)")
    expect(dialog.locator(".understood")).to_contain_text("Reed stalkers ×3, hit dice 2+1, morale 7")
    tap(dialog, "Morale 10 in water")
    answer_form(page, "Start")
    expect(card(page, "Reed stalkers")).to_contain_text("Morale 10")


def test_a_bestiary_file_loads_with_its_bad_rows_reported(visit):
    page = visit("fight/")
    tap(page, "Import a bestiary")
    text = f"My beasts\n\nNAME;ML;Hit Dice\nMire hound;8;2\n{MARKUP};6;2-Jan\n"
    page.locator("[type=file]").set_input_files(
        {"name": "b.csv", "mimeType": "text/csv", "buffer": text.encode("utf-8-sig")}
    )
    tap(page.locator("dialog[open]"), "Import")
    expect(page.locator("[data-shows]")).to_contain_text("1 row could not be read")
    expect(page.locator("mettle-tracker img")).to_have_count(0)
    tap(page, "Close")
    tap(page, "New encounter")
    answer_form(page, "Start", creature="mire hounds", number=2)
    expect(card(page, "mire hounds")).to_contain_text("HD 2 · Morale 8")


def test_export_and_import_carry_a_fight_to_another_device(visit):
    page, fixture = visit("fight/"), ROOT / "tests/fixtures/export-1.json"
    tap(page, "Import")
    dialog = page.locator("dialog[open]")
    fill(dialog, text=fixture.read_text()[:900])
    tap(dialog, "Import")
    expect(dialog.get_by_role("alert")).to_contain_text("damaged")
    dialog.locator("[type=file]").set_input_files(fixture)
    answer_form(page, "Import")
    expect_standing(page, "14 of 30")
    with page.expect_download() as download:
        tap(page, "Export")
    assert json.loads(download.value.path().read_text()) == json.loads(fixture.read_text())


def test_undo_takes_back_a_new_encounter_after_a_reload(visit):
    page = open_the_orcs(visit("fight/"))
    tap(page, "One down")
    tap(page, "New encounter")
    answer_form(page, "Start", creature="Gnoll", number=3)
    page.reload()
    tap(page, "Undo")
    expect_standing(page, "29 of 30")


def test_play_by_keyboard_keeps_its_place_and_is_announced(visit):
    page = open_the_orcs(visit("fight/"))
    page.get_by_role("button", name="One down").focus()
    for left in range(29, 21, -1):
        page.keyboard.press("Enter")
        expect(page.locator(".tracker-said[role=status]")).to_contain_text(f"{left} left")
    expect(page.locator(".tracker-said")).to_contain_text("must check")


def test_the_encounter_and_roster_print_as_cards_from_dark_mode(visit, tmp_path):
    page = open_the_orcs(visit("fight/", color_scheme="dark"))
    tap(page, "Add to the party")
    answer_form(page, "Add", name="Ana")
    expect(page.locator(".boxes i")).to_have_count(30)
    expect(page.locator(".boxes i:nth-child(8).mark, .boxes i:nth-child(15).mark")).to_have_count(2)
    page.pdf(path=tmp_path / "fight.pdf")
    with pdfplumber.open(tmp_path / "fight.pdf") as pdf:
        (text,) = [each.extract_text() for each in pdf.pages]
    assert "30 of 30 standing" in text and "Ana" in text and "One down" not in text


def test_a_double_tap_counts_twice_only_on_one_down(visit):
    page = open_the_orcs(visit("fight/"))
    page.get_by_role("button", name="One down").dblclick()
    expect_standing(page, "28 of 30")
    card(page, "Orcs").get_by_text("More", exact=True).click()
    page.get_by_role("button", name="Check now").dblclick()
    tap(page, "One down")
    expect_standing(page, "27 of 30")
    expect(page.locator("[data-due]")).to_have_text("1 due")


def test_a_fight_that_is_started_from_the_foot_of_the_page_comes_into_view(visit):
    page = open_the_orcs(visit("fight/"))
    tap(card(page, "Saved on this device"), "New encounter")
    answer_form(page, "Start", creature="Gnoll", number=3)
    expect(card(page, "Gnoll").locator(".meter")).to_be_in_viewport()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_fight_and_its_forms_are_accessible_and_fit_a_phone(visit, scheme):
    page = visit("fight/", color_scheme=scheme, script=AXE)
    tap(page, "Import")
    assert page.evaluate(FAULTS) == []
    answer_form(page, "Import", text=(ROOT / "tests/fixtures/export-1.json").read_text())
    page.add_style_tag(content=".card {content-visibility: visible}")
    assert page.evaluate(FAULTS) == []
    for label in ("New encounter", "Edit", "Add to the party", "When do they break?"):
        tap(page, label)
        expect(page.locator("dialog[open]")).to_be_visible()
        assert page.evaluate(FAULTS) == []
        page.keyboard.press("Escape")
