"""The public interface, and the direction of imports."""

import ast
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import rules
from rules.catalogue import SYSTEMS
from rules.core.signatures import REQUIRED
from tests.rules.support import PROCEDURES

ROOT = Path(rules.__file__).parent
ABILITIES = dict.fromkeys(["strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"], 10)

FIXED = {
    "odnd.reaction": ({"modifier": 0}, "attacks hostile uncertain accepts enthusiastic"),
    "odnd.morale": ({"modifier": 0}, "rout retreat stand fight_on"),
    "odnd.danger": (
        {"monsters": REQUIRED, "hit_dice": REQUIRED, "opponents": REQUIRED, "opponent_hit_dice": 1},
        "check no_check",
    ),
    "odnd.turn_undead": ({"level": REQUIRED, "undead": REQUIRED}, "no_effect turned destroyed"),
    "odnd.fall": ({"feet": REQUIRED, "unexpected": False, "yielding": False}, "unhurt hurt"),
    "odnd.drown": ({"storm": False, "can_swim": True, "armor": "none", "forced": False}, "survives drowns"),
    "adnd.reaction": (
        {"charisma": 10, "modifier": 0},
        "violently_hostile hostile uncertain_negative neutral uncertain_positive friendly enthusiastic",
    ),
    "adnd.morale": ({"score": None, "hit_dice": None, "modifier": 0}, "holds falls_back disengages flees surrenders"),
    "bx.reaction": ({"modifier": 0}, "attacks hostile uncertain indifferent friendly"),
    "bx.morale": ({"morale": REQUIRED, "modifier": 0}, "holds breaks"),
    "becmi.pc_check": (
        {"level": REQUIRED, "trigger": REQUIRED, "temperament": "average", **ABILITIES, "modifier": 0},
        "holds suffers",
    ),
    "hostility.simple": (
        {"hostility": 7, "morale": 7, "disposition": "normal", "balance": "even"},
        "attack bargain hostile_retreat peaceful_retreat",
    ),
    "menace.npc": (
        {"morale": REQUIRED, "menace": REQUIRED},
        "holds desperate forlorn balk cower withdraw retreat panic terrified",
    ),
    "menace.pc": (
        {"level": REQUIRED, "menace": REQUIRED, "hit_dice": REQUIRED, "wisdom_bonus": 0},
        "unaffected forlorn cower panic",
    ),
}


@pytest.mark.parametrize("name", FIXED)
def test_fixed_names_inputs_defaults_and_outcomes(name):
    defaults, outcomes = FIXED[name]
    fields = PROCEDURES[name].signature.fields
    assert PROCEDURES[name].outcomes == outcomes.split()
    for key, default in defaults.items():
        assert fields[key].default == (default if default is REQUIRED else fields[key].read(default))
    assert [key for key, field in fields.items() if key not in defaults and field.default is REQUIRED] == []


@pytest.mark.parametrize(
    ("name", "field", "options"),
    [
        ("odnd.turn_undead", "undead", "skeleton zombie ghoul wight wraith mummy spectre vampire"),
        ("odnd.drown", "armor", "none leather metal plate"),
        ("becmi.pc_check", "trigger", "chase first_hit quarter_hp first_death half_down despair magic"),
        ("becmi.pc_check", "temperament", "timid average bold paladin berserker"),
        ("hostility.simple", "disposition", "poor normal good"),
        ("hostility.simple", "balance", "outclassed even outclassing"),
    ],
)
def test_fixed_options(name, field, options):
    assert list(PROCEDURES[name].signature.fields[field].input.options) == options.split()


def test_outcomes_are_strings_and_odds_are_fractions():
    result = rules.roll("menace.npc", morale=7, menace=15, dice=[4, 4])
    assert isinstance(result.outcome, str)
    assert f"{result.outcome}" == "cower"
    assert rules.odds("bx.morale", morale=8) == {"holds": Fraction(13, 18), "breaks": Fraction(5, 18)}


@pytest.mark.parametrize("name", PROCEDURES)
def test_every_procedure_is_described_and_works_as_its_form_starts(name):
    entry = PROCEDURES[name]
    assert entry.title and entry.summary and entry.origins
    assert not {"dice", "rng"} & entry.signature.fields.keys()
    assert sum(not field.folded for field in entry.signature.fields.values()) <= 4
    result = rules.roll(name, rng=Random(1), **entry.starting_inputs)
    assert result.outcome in entry.outcomes
    assert set(result.origins) >= set(entry.origins)
    assert all(outcome.label.lower() not in ["", "success", "failure", "pass", "fail"] for outcome in entry.outcomes)


@pytest.mark.parametrize(
    ("name", "suggests"), [("bx.moral", "bx.morale"), ("bx", "bx.morale"), ("5e.morale", "odnd"), (None, "odnd")]
)
@pytest.mark.parametrize("call", [rules.roll, rules.odds])
def test_an_unknown_rule_lists_what_there_is(call, name, suggests):
    with pytest.raises(rules.RuleError, match=f"is not a rule.*{suggests}"):
        call(name)


def imports(package):
    """The dotted name of everything that a package imports."""
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path.name} has a relative import"
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("package", ["core", *SYSTEMS])
def test_a_system_imports_only_itself_and_the_core(package):
    own = {name for name in imports(package) if name.split(".")[0] == "rules"}
    assert own
    assert {name for name in own if not name.startswith(("rules.core.", f"rules.{package}."))} == set()


def test_the_rules_import_nothing_that_builds_the_site():
    assert {name.split(".")[0] for name in imports("")} & {"macros", "mkdocs", "typst", "tests"} == set()


def test_every_system_is_in_the_catalogue():
    assert {entry.system for entry in PROCEDURES.values()} >= set(SYSTEMS)


def test_no_procedure_starts_with_a_modifier():
    starts = {
        start
        for entry in PROCEDURES.values()
        for key, start in entry.starting_inputs.items()
        if key.endswith(("modifier", "bonus")) or key in ["difficulty", "conduct", "steps", "setbacks"]
    }
    assert starts == {0}
