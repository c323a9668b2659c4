"""Every field of every procedure reads what people type, and refuses the rest by name."""

import pytest

import rules
from rules.core.inputs import HitDiceInput, Number, Pick, Switch
from rules.core.signatures import REQUIRED
from tests.rules.support import PROCEDURES

NEVER_VALID = [[], [3], {}, object(), b"3", float("nan"), float("inf"), 10**5000, "x" * 100_000]


def bad_values(kind):
    if isinstance(kind, Number):
        return [kind.low - 1, kind.high + 1, str(kind.high + 1), "seven", "3 4", "1e1", "--3", 3.5, True]
    if isinstance(kind, Switch):
        return ["maybe", 2, -1]
    if isinstance(kind, Pick):
        return ["no such option", 1, True]
    return ["many", 0, -1, 101, "4-8", True] if isinstance(kind, HitDiceInput) else []


def limits(kind):
    """What a refusal has to mention."""
    if isinstance(kind, Number):
        return [str(kind.low), str(kind.high)]
    return list(kind.options) if isinstance(kind, Pick) else [kind.accepts]


def read(name, field, value):
    return PROCEDURES[name].signature.fields[field].read(value)


@pytest.mark.parametrize("name", PROCEDURES)
@pytest.mark.parametrize("call", [rules.roll, rules.odds])
def test_bad_input_names_the_field_and_what_it_accepts(name, call):
    entry = PROCEDURES[name]
    for key, field in entry.signature.fields.items():
        for value in [*bad_values(field.input), *NEVER_VALID]:
            with pytest.raises(rules.RuleError) as refusal:
                call(name, **entry.starting_inputs | {key: value})
            message = str(refusal.value)
            assert refusal.value.field == key
            assert message.startswith(f"{key} must be ")
            assert all(limit in message for limit in limits(field.input))
            assert len(message) < 300
            assert entry.signature.in_form_words(refusal.value).startswith(field.input.label)
    with pytest.raises(rules.RuleError, match='"zeal" is not an input') as refusal:
        call(name, zeal=1, **entry.starting_inputs)
    assert all(key in str(refusal.value) for key in entry.signature.fields)


@pytest.mark.parametrize("name", [name for name, entry in PROCEDURES.items() if entry.signature.fields])
def test_a_blank_is_the_default_or_is_asked_for(name):
    for key, field in PROCEDURES[name].signature.fields.items():
        for blank in [None, "", "  "]:
            if field.default is REQUIRED:
                with pytest.raises(rules.RuleError, match=f"^{key} is needed: give "):
                    field.read(blank)
            else:
                assert field.read(blank) == field.default
        assert field.start is None or field.read(str(field.start)) == field.read(field.start)


@pytest.mark.parametrize(
    ("typed", "number"),
    [("+2", 2), ("−2", -2), ("–2", -2), ("-2", -2), (" + 2 ", 2), ("02", 2), (2.0, 2), ("+15%", 15), ("-0", 0)],
)
def test_spellings_of_a_number(typed, number):
    assert rules.roll("adnd.reaction", modifier=typed, dice=50).total == 50 + number


def test_a_comma_marks_thousands_only():
    assert read("odnd.fall", "feet", "10,000") == 10_000
    with pytest.raises(rules.RuleError, match="feet"):
        read("odnd.fall", "feet", "1,5")


def test_spellings_of_a_switch():
    assert {read("odnd.fall", "yielding", word) for word in [True, 1, "Yes", "y", "TRUE", "on", " 1 "]} == {True}
    assert {read("odnd.drown", "can_swim", word) for word in [False, 0, "No", "n", "false", "off", "0"]} == {False}


@pytest.mark.parametrize("typed", ["first_hit", "First Hit", " FIRST-HIT "])
def test_spellings_of_an_option(typed):
    assert read("becmi.pc_check", "trigger", typed).value == "first_hit"


def test_spellings_of_an_inputs_name():
    assert rules.roll("adnd.base_morale", **{"Hit-Dice": 2}).value == 55
    with pytest.raises(rules.RuleError, match="hit_dice is given twice"):
        rules.roll("adnd.base_morale", **{"Hit-Dice": 2, "hit_dice": 3})


def test_limits_sit_above_real_use():
    assert rules.roll("odnd.danger", monsters=10_000, hit_dice=1, opponents=10_000).value == 10_001
    assert rules.odds("odnd.fall", feet=10_000)["hurt"] == 1


def test_the_error_is_a_value_error():
    assert issubclass(rules.RuleError, ValueError)


@pytest.mark.parametrize(
    ("name", "inputs", "words"),
    [
        ("menace.npc", {"morale": 7, "menace": 19}, "Morale 7; Menace 19"),
        ("menace.npc", {"morale": 7, "menace": 19, "modifier": -1}, "Morale 7; Menace 19; Modifier −1"),
        ("odnd.turn_undead", {"level": 2, "undead": "wight"}, "Level 2; Undead: Wight"),
        ("odnd.drown", {"storm": True, "can_swim": False}, "Storm or whirlpool; Can swim: no; Armour: None"),
        ("odnd.morale", {}, ""),
    ],
)
def test_inputs_in_words_say_what_was_rolled_against(name, inputs, words):
    assert rules.procedures()[name].signature.in_words(inputs) == words
