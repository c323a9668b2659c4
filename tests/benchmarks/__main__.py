"""`make bench`, or `python -m tests.benchmarks startup taps` for some parts. Prints Markdown tables."""

import platform
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks import creatures, editions, python, readers, search, startup, taps, tracker

PARTS = {
    "startup": startup.run,
    "taps": taps.run,
    "tracker": tracker.run,
    "editions": editions.run,
    "creatures": creatures.run,
    "search": search.run,
    "readers": readers.run,
    "python": python.run,
}

with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    site = Path(scratch) / "site"
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-d", site], check=True, capture_output=True)
    print(f"{platform.machine()}, Python {platform.python_version()}")
    for name in sys.argv[1:] or PARTS:
        print(f"\n## {name}\n", flush=True)
        for row in PARTS[name](playwright, site):
            print("| " + " | ".join(map(str, row)) + " |", flush=True)
