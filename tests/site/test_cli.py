import json
import shutil

import pytest

import rules
from macros.cli import main


@pytest.fixture
def mettle(capsys):
    def run(line):
        status = main(line.split())
        return status, *capsys.readouterr()

    return run


def test_roll(mettle):
    status, out, _ = mettle("roll menace.npc morale=7 menace=15 --dice 4,4")
    assert (status, out.splitlines()[:2]) == (0, ["They cower", "Morale (2d6, typed): 4 + 4 = 8 against 7: fails by 1"])


def test_roll_as_json_with_inputs_in_any_place_and_case(mettle):
    result = json.loads(mettle("roll ADND.Morale Score=50 --json --dice 37 modifier=+55")[1])
    assert (result["outcome"], result["rolls"][0]["total"], result["rolls"][0]["target"]) == ("flees", 92, 50)


def test_odds(mettle):
    assert mettle("odds bx.morale morale=8")[1].split()[:3] == ["holds", "72.2%", "13/18"]
    assert json.loads(mettle("odds bx.morale morale=8 --json")[1]) == {"holds": "13/18", "breaks": "5/18"}


def test_list(mettle):
    assert [line.split()[0] for line in mettle("list")[1].splitlines()] == list(rules.procedures())
    assert "Morale: a whole number in the range 2-12 (required)" in mettle("list bx.morale")[1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("roll bx.morale morale=7 --dice 7,1", "dice must be faces of a d6, 1-6, not 7"),
        ("roll becmi.pc_check level=37 trigger=chase", "level must be a whole number in the range 1-36"),
        ("odds bx.morale morale=seven", 'morale must be a whole number in the range 2-12, not "seven"'),
        ("roll bx.morale moral=7", '"moral" is not an input here; the inputs are morale, modifier'),
        ("roll bx.morale 7", "name=value"),
        ("roll bx.morale morale=7 morale=8", "morale is given twice"),
        ("roll bx.moral", "B/X has bx.hiring, bx.morale"),
    ],
)
def test_bad_input(mettle, line, message):
    status, out, error = mettle(line)
    assert (status, out, len(error.splitlines())) == (2, "", 1)
    assert message in error


@pytest.mark.parametrize("stranger", ["notes.txt", "bx/notes.txt", "index.html", "build.json"])
def test_build_will_not_clear_what_it_did_not_make(site, tmp_path, stranger):
    folder = shutil.copytree(site, tmp_path / "public")
    (folder / stranger).write_text("mine")
    with pytest.raises(SystemExit, match="which Mettle did not build"):
        main(["build", str(folder)])
    assert (folder / stranger).read_text() == "mine"


def test_build_replaces_an_earlier_build_and_keeps_dot_files(edited_site, site, tmp_path):
    folder = shutil.copytree(edited_site, tmp_path / "public")
    (folder / ".nojekyll").touch()
    assert main(["build", str(folder)]) == 0
    assert (folder / ".nojekyll").exists()
    assert sorted(f.name for f in folder.glob("engine/*")) == sorted(f.name for f in site.glob("engine/*"))
