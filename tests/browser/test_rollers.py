import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import fill, follow, roll, roller, settle, tap


def test_home_gives_a_result_in_two_taps_and_remembers_the_system(visit):
    page = visit()
    page.get_by_text("Do they run?").tap()
    page.get_by_role("button", name="Roll").tap()
    expect(roller(page, "bx.morale").locator("output")).to_have_attribute("data-outcome", re.compile("holds|breaks"))
    page.get_by_role("radio", name="AD&D").check()
    page.reload()
    page.get_by_text("Meeting monsters").tap()
    expect(page.locator("mettle-roller:visible")).to_have_attribute("rule", "adnd.reaction")


def test_typed_dice_show_the_sum_light_the_cell_and_are_logged_across_a_reload(visit):
    page = visit("menace/checks/")
    output = roll(page, "menace.npc", morale=7, menace=15, dice="4+4")
    expect(output).to_have_attribute("data-outcome", "cower")
    expect(output).to_contain_text("4 + 4 = 8 against 7: fails by 1")
    expect(page.locator(".rule-table [aria-current]")).to_have_text("Forlorn / Cower")
    page.reload()
    page.get_by_text("Roll log").click()
    expect(page.locator("mettle-log li")).to_contain_text("Morale (2d6, typed): 4 + 4 = 8")


def test_odds_follow_the_steppers_and_the_keyboard(visit):
    form = roller(visit("bx/morale/"), "bx.morale")
    holds = form.locator("[data-odds=holds] b")
    expect(holds).to_have_text("58.3%")
    tap(form, "Raise Morale")
    expect(holds).to_have_text("72.2%")
    form.locator("[name=modifier]").press("ArrowDown")
    expect(holds).to_have_text("58.3%")


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("level", "37", "Level must be a whole number in the range 1-36"),
        ("modifier", "<b>two</b>", 'Modifier must be a whole number in the range -20 to 20, not "<b>two</b>"'),
        ("dice", "7 1", "Dice must be faces of a d6"),
    ],
)
def test_bad_input_names_the_field_keeps_the_text_and_clears_the_old_result(visit, field, typed, message):
    page = visit("becmi/heroes/")
    form = roller(page, "becmi.pc_check")
    roll(page, "becmi.pc_check")
    expect(roll(page, "becmi.pc_check", **{field: typed})).to_be_empty()
    expect(form.get_by_role("alert")).to_contain_text(message)
    expect(form.locator(f"[name={field}][aria-invalid]")).to_have_value(typed)


def test_the_same_result_twice_by_keyboard_is_announced_twice(visit):
    form = roller(visit("bx/morale/"), "bx.morale")
    for count in (1, 2):
        fill(form, dice=9)
        form.locator("[name=dice]").press("Enter")
        expect(form.locator("output[aria-live=polite]")).to_contain_text(f"fails by 2 No. {count}")


def test_a_secret_stays_folded_and_out_of_the_log(visit):
    page = visit("hostility/contact/")
    roller(page, "hostility.contact").get_by_label("The sides can talk").check()
    expect(roll(page, "hostility.contact", dice="4; 4; 1")).not_to_contain_text(re.compile("feign|Deception"))
    secret = roller(page, "hostility.contact").get_by_text("They feign friendship")
    expect(secret).to_be_hidden()
    roller(page, "hostility.contact").get_by_text("For the GM's eyes only").click()
    expect(secret).to_be_visible()
    assert "feign" not in page.evaluate("JSON.stringify(localStorage)")


def test_one_worker_serves_every_page_under_a_sub_path(visit, host):
    page = visit("bx/morale/")
    page.evaluate("window.sameWindow = true")
    follow(page, host.url + "odnd/hazards/")
    roll(page, "odnd.fall")
    follow(page, host.url + "adnd/loyalty/")
    roll(page, "adnd.loyalty_check")
    page.go_back()
    roll(page, "odnd.drown")
    assert page.evaluate("window.sameWindow")
    assert host.missing == []


def test_dice_never_repeat_between_loads_even_from_a_snapshot(visit):
    page = visit("odnd/hazards/")
    starts, damage = [], []
    for _ in range(3):
        damage.append(tuple(roll(page, "odnd.fall", feet=100).locator(".sum").text_content() for _ in range(2)))
        starts.append(settle(page))
        page.reload()
    assert starts == ["started", "restored", "restored"]
    assert len(set(damage)) == 3


def test_a_link_opens_the_roller_filled_in_and_a_result_copies_as_text(visit):
    page = visit("adnd/morale/", permissions=["clipboard-read", "clipboard-write"])
    form = roller(page, "adnd.morale")
    form.get_by_label("Half lost").check()
    form.get_by_text("More options").click()
    form.get_by_label("Taking losses, inflicting none").check()
    roll(page, "adnd.morale", score=50, dice=23)
    tap(form, "Copy result")
    assert "23 + 25 = 48 against 50" in page.evaluate("navigator.clipboard.readText()")
    tap(form, "Copy link")
    link = page.evaluate("navigator.clipboard.readText()")
    other = visit(link.partition("/mettle/")[2])
    expect(roll(other, "adnd.morale", dice=23)).to_contain_text("23 + 25 = 48 against 50")
    expect(roller(other, "adnd.morale").get_by_label("Taking losses, inflicting none")).to_be_visible()
    expect(roller(other, "adnd.morale").locator("[data-odds=holds] b")).to_have_text("25%")


@pytest.mark.parametrize("query", ["rule=bx.morale&modifier=1&morale=<img src=x>", "rule=%FF", "rule=menace.npc"])
def test_a_malformed_link_gives_the_defaults_and_a_message(visit, query):
    form = roller(visit(f"bx/morale/?{query}"), "bx.morale")
    expect(form.locator(".notice")).to_contain_text("This link could not be read")
    expect(form.locator("[name=morale]")).to_have_value("7")
    expect(form.locator("[name=modifier]")).to_have_value("0")
    expect(form.locator("img")).to_have_count(0)


def test_a_changed_table_changes_the_roll(visit, host, site, edited_site):
    for host.root, outcome in [(site, "indifferent"), (edited_site, "friendly")]:
        expect(roll(visit("bx/reaction/"), "bx.reaction", dice=11)).to_have_attribute("data-outcome", outcome)
