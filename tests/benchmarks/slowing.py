"""A slower processor for a whole browser. Chromium's own throttle slows the page, but not its workers."""

import os
import signal
import threading
import time
from contextlib import contextmanager

TURN_SECONDS = 0.004


@contextmanager
def slowed(browser, times):
    """Lets the browser's processes run for one turn in every so many."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    leader = next(process["id"] for process in processes if process["type"] == "browser")
    assert os.getpgid(leader) == leader, "the browser must have a process group of its own"
    done = threading.Event()

    def take_turns():
        while not done.is_set():
            os.killpg(leader, signal.SIGSTOP)
            time.sleep(TURN_SECONDS * (times - 1))
            os.killpg(leader, signal.SIGCONT)
            time.sleep(TURN_SECONDS)

    thread = threading.Thread(target=take_turns)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
