"""Rolls that lead on to others, and calculators that fill rollers."""

from playwright.sync_api import expect

from tests.browser.rollers import CLIPBOARD, caught_up, copied, field, go_to, open_at, path_of, reach, throw
from tests.browser.steps import fill, tap

NEXT = ".roller-sequels button"


def test_a_sequel_rolls_in_the_same_roller_and_roll_starts_afresh(visit, host, site):
    form = open_at(visit, site, "becmi.reaction")
    odds = form.locator(".roller-sequels small")
    expect(throw(form, dice=5)).to_have_attribute("data-outcome", "aggressive")
    expect(odds).to_contain_text("They attack 58.3%")
    fill(form, conduct=2, dice=13)
    expect(odds).to_contain_text("They attack 27.8%")
    form.locator(NEXT).click()
    expect(form.get_by_role("alert")).to_contain_text("not 13")
    expect(throw(form, NEXT, dice=9)).to_contain_text("9 − 2 = 7")
    expect(field(form, "rolls_made")).to_have_value("0")
    expect(throw(form, NEXT, dice=5)).to_have_attribute("data-outcome", "attacks_or_leaves")
    expect(form.locator(NEXT)).to_have_count(0)
    expect(throw(form, dice=5)).to_contain_text("First reaction")

    form = go_to(form, host, site, "adnd.reaction")
    expect(throw(form, dice=30).locator(".badge")).to_have_count(0)
    expect(throw(form, NEXT, dice=1).locator(".badge")).to_contain_text("Mettle's")
    expect(form.locator("output")).to_have_attribute("data-outcome", "negative")


def test_a_calculator_follows_its_inputs_and_fills_the_checks(visit, host, site):
    form = open_at(visit, site, "menace.score", permissions=CLIPBOARD)
    page, headline = form.page, form.locator(".headline")
    npc, pc = reach(page, "menace.npc"), reach(page, "menace.pc")

    def expect_menace(of_npc, of_pc):
        expect(field(npc, "menace")).to_have_value(str(of_npc))
        expect(field(pc, "menace")).to_have_value(str(of_pc))

    expect_menace(15, 15)
    expect(throw(form, hit_dice=9, morale=10)).to_contain_text("Menace 19")
    field(form, "fearsome").check()
    expect(headline).to_have_text("Menace 24")
    assert "Menace 24" in copied(form, "result")
    expect_menace(24, 24)
    expect(field(pc, "hit_dice")).to_have_value("9")
    expect(npc.locator(".roller-filled")).to_contain_text("Menace score")
    expect(npc.locator("[data-aimed]")).to_contain_text("Panic")

    fill(npc, menace=12)
    expect(npc.locator(".roller-filled")).to_be_empty()
    caught_up(npc).page.reload()
    expect(headline).to_have_text("Menace 24")
    expect_menace(12, 24)
    fill(reach(page, "menace.score"), morale=11)
    expect(headline).to_have_text("Menace 25")
    expect_menace(12, 25)

    page.goto(f"{host.url}{path_of(site, 'menace.npc')}?rule=menace.npc&morale=7&menace=15")
    expect(field(npc, "menace")).to_have_value("15")
    fill(reach(page, "menace.score"), morale=12)
    expect(headline).to_have_text("Menace 26")
    expect_menace(15, 26)
    tap(form, "NPC check: fill it in")
    expect_menace(26, 26)
    expect(field(npc, "menace")).to_be_in_viewport()

    fill(form, morale=99)
    expect(form.locator("output")).to_be_empty()
    expect(form.locator(NEXT)).to_have_count(0)
