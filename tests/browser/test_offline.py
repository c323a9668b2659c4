import re
import shutil

import pytest
from playwright.sync_api import expect

from macros.build.offline import write_offline_list
from tests.browser.audit import AXE, FAULTS
from tests.browser.steps import follow, roll, settle, tap
from tests.browser.tracking import expect_standing, fell, open_the_orcs
from tests.conftest import ROOT

FILE_START = "async (url) => (await (await fetch(url)).text()).slice(0, 4)"

SHARE_SHEET_THAT_NEEDS_A_SECOND_TAP = """() => {
  Object.assign(window, {sharing: true, shared: []});
  navigator.share = async ({files}) => {
    if (shared.push(files[0].name) === 1) throw new DOMException("", "NotAllowedError");
  };
}"""

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 50));
  return worker?.state;
}"""

pytestmark = pytest.mark.saving


def expect_build(page, host, band, outcome):
    """The page and the engine are both of one build."""
    follow(page, host.url + "bx/reaction/")
    expect(page.locator('[data-table="bx.reaction"] tbody th').last).to_have_text(band)
    expect(roll(page, "bx.reaction", dice=11)).to_have_attribute("data-outcome", outcome)


def test_after_one_visit_everything_works_with_the_server_stopped(visit, host):
    first = visit()
    settle(first)
    host.stop()
    page = visit("odnd/hazards/", context=first.context)
    expect(roll(page, "odnd.fall", feet=10, dice="6 4")).to_contain_text("Takes 4 damage")
    tap(page, "Search")
    page.get_by_label("Words to find").fill("turn undead")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("odnd/undead/"))
    assert page.evaluate(FILE_START, host.url + "handouts/booklet-letter.pdf") == "%PDF"
    open_the_orcs(visit("fight", context=first.context))
    page.goto(host.url + "no/such/page/")
    expect(page.get_by_role("link", name="Go to the home page")).to_have_attribute("href", host.url)
    page.goto(host.url.removesuffix("/"))
    expect(page.locator("mettle-home")).to_be_visible()


def test_a_first_save_tries_again_by_itself_then_names_the_file_and_offers_to(visit, host):
    lost = "handouts/bx-a4.pdf"
    host.faults |= {lost: "drop", "service-worker.js": "withhold"}
    page = visit()
    while not any("service-worker.js" in path for path in host.missing):
        page.wait_for_timeout(50)
    del host.faults["service-worker.js"]
    expect(page.locator("mettle-offline")).to_contain_text(f"Not saved for offline use: {lost} could not be downloaded")
    tap(page.locator("header"), "Online only")
    host.faults.clear()
    tap(page.locator(".site-note"), "Retry")
    settle(page)
    expect(page.locator(".masthead-flag")).to_be_hidden()
    assert [name for name, *_ in host.sent].count("handouts/bx-letter.pdf") == 1
    host.stop()
    assert page.evaluate(FILE_START, host.url + lost) == "%PDF"


def test_an_iphone_is_shown_the_way_to_the_home_screen_once(visit):
    page = visit(script=f"{AXE};navigator.standalone = false")
    tap(page.locator("header"), "Install")
    expect(page.locator(".site-note")).to_contain_text("seven days")
    assert page.evaluate(FAULTS) == []
    page.reload()
    tap(page.locator("mettle-offline"), "Add to Home Screen")
    expect(page.locator(".site-note")).to_be_visible()
    expect(page.locator(".masthead-flag")).to_be_hidden()


def test_a_pdf_never_takes_over_an_installed_apps_window(visit, host):
    page = visit("handouts/", script="navigator.standalone = true; navigator.canShare = () => window.sharing")
    link = page.locator('a[href="bx-a4.pdf"]').last
    host.faults["bx-a4.pdf"] = "withhold"
    link.click()
    expect(page.locator(".site-note")).to_contain_text("bx-a4.pdf could not be downloaded")
    host.faults.clear()
    with page.expect_download() as download:
        tap(page.locator(".site-note"), "Retry")
    assert download.value.suggested_filename == "bx-a4.pdf"
    assert download.value.path().read_bytes() == (host.root / "handouts/bx-a4.pdf").read_bytes()

    page.evaluate(SHARE_SHEET_THAT_NEEDS_A_SECOND_TAP)
    link.click()
    tap(page.locator(".site-note"), "Print or save")
    page.wait_for_function("shared.join() === 'bx-a4.pdf,bx-a4.pdf'")
    expect(page).to_have_url(host.url + "handouts/")


def test_the_site_is_installable(visit):
    page = visit()
    settle(page)
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    assert {e["errorId"] for e in session.send("Page.getInstallabilityErrors")["installabilityErrors"]} <= {
        "in-incognito"
    }


def test_an_update_waits_for_the_fight_and_then_comes_whole(visit, host, edited_site):
    page = open_the_orcs(visit("fight/"))
    settle(page)
    other = visit(context=page.context)
    host.root = edited_site
    assert page.evaluate(UPDATE) == "installed"
    fell(page)
    expect_build(page, host, "12 or more", "indifferent")
    expect(page.locator(".masthead-flag")).to_be_in_viewport()
    tap(page.locator("header"), "Update")
    tap(page.locator(".site-note"), "Update now")
    expect(page.locator(".site-note[open]")).to_contain_text("other tabs")
    tap(page.locator(".site-note"), "Close")
    other.close()
    with page.expect_navigation():
        tap(page, "Update now")
    settle(page)
    host.stop()
    follow(page, host.url + "fight/")
    expect_standing(page, "29 of 30")
    expect_build(page, host, "11 or more", "friendly")


def test_an_update_that_is_cut_off_leaves_the_old_version_working(visit, host, edited_site):
    page = visit()
    settle(page)
    host.root, host.faults["engine/rollers-"] = edited_site, "truncate"
    assert page.evaluate(UPDATE) == "redundant"
    expect(page.locator("mettle-offline")).to_contain_text(re.compile(r"Ready offline.*\.bin could not be downloaded"))
    host.stop()
    page.reload()
    expect_build(page, host, "12 or more", "indifferent")


def test_with_no_service_worker_a_new_page_never_meets_the_old_engine(visit, host, edited_site):
    page = visit(script="delete Navigator.prototype.serviceWorker")
    page.locator("html[data-engine]").wait_for(state="attached")
    host.root = edited_site
    with page.expect_event("load"):
        page.get_by_role("link", name="Which system?").last.click()
    expect_build(page, host, "11 or more", "friendly")


def test_a_live_preview_at_the_same_address_clears_the_offline_copy(visit, host, edited_site, tmp_path):
    page = visit("bx/reaction/")
    settle(page)
    host.root = shutil.copytree(edited_site, tmp_path / "preview")
    shutil.copy(ROOT / "docs/service-worker.js", host.root)
    write_offline_list(host.root, enabled=False)
    page.reload(wait_until="commit")
    expect(page.locator('[data-table="bx.reaction"] tbody th').last).to_have_text("11 or more")
