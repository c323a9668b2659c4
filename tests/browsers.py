"""Finds a Chromium for the tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 900}}


def find_chromium(playwright):
    """One on PATH, or else Playwright's own."""
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    found = [*map(shutil.which, names), playwright.chromium.executable_path]
    return next((path for path in found if path and Path(path).exists()), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(playwright))


def install():
    attempts = [[[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        attempts.append([["apt-get", "update"], ["apt-get", "install", "-y", "chromium"]])
    with sync_playwright() as playwright:
        for commands in attempts:
            if not find_chromium(playwright):
                for command in commands:
                    print(" ".join(command), flush=True)
                    subprocess.run(command, capture_output=True)
        if not find_chromium(playwright):
            sys.exit("The tests need Chromium, and it could not be downloaded: install it and put it on PATH.")


if __name__ == "__main__":
    install()
