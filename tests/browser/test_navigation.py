"""Getting about: links, Back, the keyboard, and addresses that lead nowhere."""

from playwright.sync_api import expect

from tests.browser.steps import follow, roll, roller, tap

ZOOMED = {"viewport": {"width": 640, "height": 400}, "has_touch": False}

FOCUS = """() => {
  const focused = document.activeElement;
  const {left, right, top, bottom} = focused.getClientRects()[0];
  const ceiling = focused.closest("header, #site-menu, .md-skip") ? 0 : document.querySelector("header").offsetHeight;
  const seen = top >= ceiling - 1 && Math.min(bottom, top + 20) <= innerHeight && left >= 0 && right <= innerWidth;
  return {name: focused.ariaLabel ?? focused.textContent.trim(), seen, scrollY};
}"""


def press(page, key):
    page.keyboard.press(key)
    return page.evaluate(FOCUS)


def test_links_keep_the_engine_and_a_link_within_a_page_keeps_the_page(visit, host):
    page = visit("odnd/hazards/")
    page.evaluate("window.kept = true")
    result = roll(page, "odnd.fall", feet=30).text_content()
    tap(page, "Menu")
    page.locator("#site-menu .site-contents a").last.click()
    expect(page.locator("h2[data-landed]")).to_be_in_viewport()
    expect(page.locator("#site-menu")).to_be_hidden()
    expect(roller(page, "odnd.fall").locator("output")).to_have_text(result)
    expect(roller(page, "odnd.fall").locator("[name=feet]")).to_have_value("30")

    page.evaluate("scrollTo(0, 777)")
    follow(page, host.url + "bx/morale/")
    expect(page).to_have_title("Morale - Mettle")
    assert page.evaluate("scrollY") == 0
    page.go_back()
    page.wait_for_function("document.title.startsWith('Hazards') && scrollY === 777")
    page.get_by_role("link", name="Mettle", exact=True).click()
    expect(page).to_have_url(host.url)
    assert page.evaluate("kept")


def test_at_double_size_tab_reaches_the_menu_and_never_a_thing_that_is_hidden(visit):
    page = visit("odnd/hazards/", **ZOOMED)
    stops = [press(page, "Tab") for _ in range(30)]
    assert [stop["name"] for stop in stops[:5]] == ["Skip to content", "Menu", "Mettle", "", "Search"]
    stops += [press(page, "Shift+Tab") for _ in range(28)]
    assert [stop for stop in stops[1:] if not stop["seen"]] == []

    page.evaluate("scrollTo(0, 900)")
    assert [press(page, key)["scrollY"] for key in ("Tab", "Shift+Tab", "Enter")] == [900] * 3
    assert press(page, "Tab")["name"] == "Home"
    assert press(page, "Escape")["name"] == "Menu"
    page.keyboard.press("Enter")
    page.get_by_label("Close the menu").press("Tab")
    expect(page.locator("#site-menu")).to_be_hidden()


def test_a_wrong_address_at_any_depth_leads_home_or_to_a_search(visit, host):
    page = visit("old/rules/drowning.html")
    expect(page.get_by_role("link", name="Go to the home page")).to_have_attribute("href", host.url)
    page.goto(host.url + "drowning/")
    page.get_by_role("link", name="Search for “drowning”").click()
    expect(page.locator(".site-search a").first).to_contain_text("Hazards")
