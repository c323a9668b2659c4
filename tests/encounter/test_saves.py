"""Nothing is lost: reloads, undo, exports, and files that cannot be trusted."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import RuleError
from rules.encounter import history, saves
from tests.player import Player, buttons_of

FIXTURES = Path(__file__).parent.parent / "fixtures"
VERSION_1 = (FIXTURES / "export-1.json").read_text("utf-8")


def exported(gm):
    return json.loads(gm.ask("export")["text"])


def test_a_reload_keeps_the_fight_and_repeats_no_prompt(gm):
    gm.send("new_encounter", system="bx", creature="Orc", number=6)
    gm.tap("Orc", "Several down", number=2)
    gm.tap("Orc", "Roll", dice=4)
    assert Player(gm.rows).drawn == gm.drawn
    assert gm.due("Orc") is None


def test_undo_brings_back_a_replaced_or_deleted_encounter_and_redo_rolls_nothing(gm):
    gm.send("load_example", example="orcs")
    gm.tap("Orcs", "Check now")
    gm.tap("Orcs", "Roll")
    before = gm.drawn
    for event, inputs in [("load_example", {"example": "ogres"}), ("delete_encounter", {"fight": "0.1"})]:
        gm.send(event, **inputs)
        assert gm.drawn != before
        gm.reload()
        gm.send("undo")
        assert gm.drawn == before
    for _ in range(10):
        gm.send("undo")
        gm.send("redo")
        assert gm.drawn == before


def test_an_event_delivered_twice_happens_once(gm):
    gm.send("load_example", example="orcs")
    request = {"event": "down", "id": "once", "inputs": {"group": gm.id("Orcs")}}
    gm.request(request)
    gm.request(request)
    gm.reload()
    assert gm.request(request)["writes"] == {}
    assert gm.card("Orcs")["meter"]["lost"] == 1


def test_history_is_bounded(gm, monkeypatch):
    monkeypatch.setattr(history, "MOST_STEPS", 3)
    gm.send("load_example", example="orcs")
    for _ in range(6):
        gm.send("next_round")
    for _ in range(3):
        gm.send("undo")
    assert (gm.view["round"], gm.view["can_undo"]) == (4, False)
    assert len([key for key in gm.rows if key.startswith("step/")]) == 3


def test_a_version_1_export_opens_whole(gm):
    gm.send("import_save", text=VERSION_1)
    assert exported(gm) == json.loads(VERSION_1)
    assert gm.card("Orcs")["meter"]["text"] == "14 of 30 standing"
    assert gm.due("Orcs") == "half of the group is lost"
    assert list(gm.conditions("Ana")) == ["Panic"]


def test_version_1_stored_rows_open_whole_with_their_history():
    gm = Player(json.loads((FIXTURES / "rows-1.json").read_text("utf-8")))
    assert exported(gm) == json.loads(VERSION_1)
    gm.send("undo")
    assert gm.card("Orcs")["meter"]["text"] == "18 of 30 standing"


def test_import_adds_and_never_overwrites(gm):
    gm.send("import_save", text=VERSION_1)
    assert "New encounters: 0. New members: 0." in gm.send("import_save", text=VERSION_1)["said"]
    gm.tap("Orcs", "One down")
    mine = exported(gm)
    assert "New encounters: 1. New members: 0." in gm.send("import_save", text=VERSION_1)["said"]
    assert exported(gm)["encounters"][:-1] == mine["encounters"]
    gm.send("undo")
    assert exported(gm) == mine


def changed(path, value):
    data = place = json.loads(VERSION_1)
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = value
    return json.dumps(data)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (VERSION_1[:500], "damaged"),
        ("[" * 100_000, "damaged"),
        ("[]", "not a Mettle export"),
        (changed(["version"], 2), "format 2"),
        (changed(["version"], "1"), "version"),
        (changed(["current"], 9), "current"),
        (
            changed(["roster", 0, "person", "level"], 37),
            "roster.0.person.level must be a whole number in the range 1-36",
        ),
        (changed(["roster", 0, "wings"], 2), 'unknown field "wings"'),
        (changed(["encounters", 0, "party"], []), "one status for each member"),
        (changed(["encounters", 0, "groups", 0, "dead"], 999), "who are down"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(gm, text, cause):
    gm.send("load_example", example="ogres")
    rows, drawn = dict(gm.rows), gm.drawn
    with pytest.raises(RuleError, match=cause):
        gm.send("import_save", text=text)
    gm.request({})
    assert (gm.rows, gm.drawn) == (rows, drawn)


def test_a_file_past_the_limit_is_refused(gm, monkeypatch):
    monkeypatch.setattr(saves, "LONGEST_FILE", 100)
    with pytest.raises(RuleError, match="over the limit"):
        gm.send("import_save", text=VERSION_1)


@pytest.mark.parametrize(("row", "cause"), [('{"version":2,"novel":1}', "format 2"), ("{", "damaged at head")])
def test_newer_or_damaged_storage_is_left_alone(row, cause):
    rows = {"head": row}
    with pytest.raises(RuleError, match=cause):
        Player(rows)
    assert rows == {"head": row}


def paths(value, path=()):
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [found for key, part in parts for found in [(*path, key), *paths(part, (*path, key))]]


ODD_VALUES = st.sampled_from([None, True, -1, 0, 1, 2, 12, 10**9, 10**30, 1.5, "", "x", "chase", "cower", [], {}, [""]])


@settings(derandomize=True, max_examples=250, deadline=None)
@given(st.sampled_from(paths(json.loads(VERSION_1))), ODD_VALUES)
def test_any_change_to_a_file_is_refused_or_playable(path, value):
    gm = Player()
    try:
        gm.send("import_save", text=changed(path, value))
    except RuleError:
        assert gm.rows == {}
        return
    for button in [
        button for card in gm.drawn.values() for button in buttons_of(card) if button["label"] in ("Roll", "Open")
    ]:
        try:
            gm.send(button["event"], **button["inputs"])
        except RuleError as error:
            assert "damaged" not in str(error)
    assert Player(gm.rows).drawn == gm.drawn


def test_an_import_with_nothing_new_leaves_the_open_fight_open(gm):
    gm.send("import_save", text=VERSION_1)
    gm.send("load_example", example="ogres")
    gm.send("import_save", text=VERSION_1)
    assert gm.drawn["encounter"]["title"] == "The five ogres"
