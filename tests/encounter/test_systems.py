"""A system is its descriptor, and nothing else in the tracker knows it."""

import re
import subprocess
import sys

from rules.catalogue import SYSTEMS
from rules.encounter.systems import titles
from tests.conftest import ROOT

A_SEVENTH = """
from rules import catalogue
catalogue.add_system("dread", "tests.encounter.dread")
from macros.pages.home import home
from macros.pages.tracker import tracker
from tests.player import Player, labelled

assert 'value="dread"' in home() and 'rule="dread.nerve"' in home() and "[data-system=dread]" in home()
assert 'name="dread.nerve"' in tracker()
gm = Player()
gm.send("add_member", name="Ana")
gm.send("new_encounter", system="dread", creature="Orcs", number=10)
gm.roll(3)
assert gm.dock["title"] == "They stay"
gm.press(labelled(gm.tap("party", "Hire a follower", name="Tam", dice=1)["sheet"], "Enrol Tam"))
gm.tap("Tam", "Rescued +1")
gm.tap("Orcs", "Edit", **{"dread.nerve": 5})
assert (gm.note("Tam"), gm.row("Orcs")["facts"], gm.row("Orcs")["rings"]) == ("Nerve 3", ["Nerve 5"], [2])
assert gm.tap("Orcs", "When do they break?")["sheet"]["chart"]["lines"][-1][::2] == ["Dread", "16.7% by 2 dead."]
gm.kill("Orcs", 2)
gm.tap("Ana", "Dead")
assert gm.dock["lines"] == ["To hold: Orcs 83.3%, Tam 50%."], gm.dock
gm.roll("5; 4")
print(gm.row("Orcs")["out"], gm.note("Tam"))
"""


def test_a_seventh_system_from_one_package_is_on_the_home_page_in_the_tracker_and_in_the_forecast():
    """In a process of its own, so that the other tests see six."""
    run = subprocess.run([sys.executable, "-c", A_SEVENTH], cwd=ROOT, capture_output=True, text=True)
    assert (run.stderr, run.stdout) == ("", "False fled\n")


def test_no_tracker_module_outside_systems_names_a_system():
    """The first format is fixed, and the rulings are prose."""
    names = re.compile(rf"\b({'|'.join([*SYSTEMS, *map(re.escape, titles().values())])})\b")
    files = [*(ROOT / "rules/encounter").rglob("*.py"), *(ROOT / "docs/assets/js/tracker").glob("*.js")]
    general = [each for each in files if not {"systems", "format_1", "rulings.py"} & set(each.parts)]
    assert [file.name for file in general if names.search(file.read_text("utf-8"))] == []


def test_the_tracker_starts_without_its_readers_or_any_migration():
    script = "import sys; from tests.player import Player; Player().start('bx', 'Orcs', 6); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True).stdout.split()
    assert "rules.encounter.session" in loaded
    assert [name for name in loaded if re.search("printed_values|format_1|charset_normalizer", name)] == []
