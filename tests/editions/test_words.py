"""Lists and circumstances in the reader's words."""

import pytest

import rules
from rules import catalogue
from rules.core.edition import PUBLISHED
from rules.editions import editor
from rules.editions.differences import differences
from tests.editions.support import edition


@pytest.mark.parametrize(
    ("key", "thing", "texts", "rule", "inputs"),
    [
        ("adnd.castle", "friendly", ["A dull party", ""], "adnd.castle", {"dice": 90}),
        ("adnd.softer", "toll", ["They want a song."], "adnd.sworn_enemy", {"dice": 100}),
        ("adnd.loyalty_check", "cooperates", ["Sells you out", ""], "adnd.loyalty_check", {"score": 5, "dice": 90}),
        ("bx.retainer_morale", "runs", ["Hides in a barrel", ""], "bx.retainer_morale", {"dice": 12}),
        ("becmi.pc_check", "first_hit", ["Limps."], "becmi.pc_check", {"level": 1, "trigger": "first_hit", "dice": 12}),
    ],
)
def test_a_reworded_result_is_printed_and_rolled_as_the_readers(key, thing, texts, rule, inputs):
    with rules.using(edition(words={key: {thing: texts}})):
        sheet, result = catalogue.sheet(key), rules.roll(rule, **inputs)
        assert texts[0] in str(sheet.rows) and texts[0] in str(result)
        assert (sheet.origin.kind, result.origins[0].kind) == ("own", "own")
    assert texts[0] not in str(rules.roll(rule, **inputs))


def test_a_circumstance_takes_another_name_in_its_table_its_form_and_its_sum():
    names = {"becmi.blessed": "Drunk on Dwarf Ale", "becmi.temperament.bold": "Reckless", "bx.mounted": "Mounted"}
    mine = edition(names=names, settings={"becmi.blessed": 2})
    assert [each.now for each in differences(mine)] == [["2"], ["Drunk on Dwarf Ale"], ["Reckless"]]
    with rules.using(mine):
        assert {("Drunk on Dwarf Ale", "+2"), ("Reckless", "+1")} < {*catalogue.sheet("becmi.pc_modifiers").rows}
        assert "Drunk on Dwarf Ale" in catalogue.find("becmi.pc_check").signature.fields["blessed"].input.label
        result = rules.roll("becmi.pc_check", level=1, trigger="chase", temperament="bold", blessed=True, dice=9)
        assert (result.target, result.origins[0].kind) == (9, "own") and "Reckless" in str(result)
    with pytest.raises(rules.RuleError, match="is no circumstance"):
        edition(names={"bx.passes_to_the_death": "Lives"})


@pytest.mark.parametrize("system", catalogue.SYSTEMS)
def test_every_panel_has_something_to_change(system):
    for panel in editor.panels(system):
        form = editor.form(PUBLISHED, panel["kind"], panel["key"])
        assert next(form[part] for part in ("rows", "things", "triggers", "settings") if part in form), panel
