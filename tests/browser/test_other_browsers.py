"""Firefox and WebKit, where they are installed."""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

# In the order that the scenario asks for them. A dropped request tells it that the change is made.
SERVER_STATES = {"server/mended": {"server/mended": "drop"}, "server/down": {"": "drop"}}


def firefox(profile):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    return program and [program, "--headless", "--no-remote", "--profile", profile]


def webkit(profile):
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    return program and shutil.which("xvfb-run") and ["xvfb-run", "--auto-servernum", program]


@pytest.mark.parametrize("command", [firefox, webkit])
def test_a_first_save_that_falters_then_a_search_a_roll_a_fight_and_an_edition_offline(host, site, tmp_path, command):
    if not (words := command(tmp_path)):
        pytest.skip(f"{command.__name__} is not installed")
    host.root = shutil.copytree(site, tmp_path / "site")
    shutil.copy(Path(__file__).with_name("scenario.js"), host.root)
    (host.root / "scenario.html").write_text('<!doctype html><body><script type="module" src="scenario.js"></script>')
    host.faults = {"bx-a4.pdf": "drop"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": os.environ | {"HOME": str(tmp_path)}}
    with subprocess.Popen([*words, host.url + "scenario.html"], start_new_session=True, **quiet) as process:
        try:
            for _ in range(900):
                if results := [path.partition("/result/")[2] for path in host.missing if "/result/" in path]:
                    break
                for state, faults in SERVER_STATES.items():
                    if any(path.endswith(state) for path in host.missing):
                        host.faults = faults
                time.sleep(0.2)
        finally:
            os.killpg(process.pid, signal.SIGKILL)
    assert set(results) == {"passed, restored"}
