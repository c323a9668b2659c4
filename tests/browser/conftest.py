from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browsers import PHONE, find_chromium
from tests.server import NEIGHBOUR, Host

NO_SAVING = "delete Navigator.prototype.serviceWorker; delete window.caches;"

# Chromium would optimise Pyodide afresh at each start, which costs more than it saves in a test, and would load two
# pages for each new window's address bar. A list of features replaces Playwright's, so the rest here are from that.
ECONOMIES = [
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
]

PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(playwright), args=ECONOMIES)


@pytest.fixture
def host(site):
    host = Host(site, max_age=0)
    yield host
    host.stop()


@pytest.fixture
def visit(browser, host, request):
    """Opens a page on a new phone. Any uncaught error or request to another site fails the test.

    Saving the site and a snapshot costs more than most tests do, so the phone does it only in those marked `saving`.
    """
    contexts, faults = [], []

    def open_page(path="", *, script=None, context=None, **options):
        if not context:
            contexts.append(context := browser.new_context(**PHONE | options))
            if not request.node.get_closest_marker("saving"):
                context.add_init_script(NO_SAVING)
            context.set_default_timeout(PATIENCE_MS)
            context.on("weberror", lambda error: faults.append(error.error.stack or error.error.message))
            own = (host.url.removesuffix("/"), urljoin(host.url, NEIGHBOUR), "blob:", "data:")
            context.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page = context.new_page()
        if script:
            page.add_init_script(script)
        page.goto(urljoin(host.url, path))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
