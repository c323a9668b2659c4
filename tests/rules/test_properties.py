"""What must hold for any input."""

import json
from itertools import accumulate
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rules
from rules.core.inputs import HitDiceInput, Number, Pick, Switch
from rules.core.wording import report
from tests.rules.support import HIT_DICE, PROCEDURES, random_value, text


def seeded(examples):
    return settings(derandomize=True, deadline=None, database=None, max_examples=examples)


def anything_for(field):
    kind = field.input
    if isinstance(kind, Number):
        return st.sampled_from([kind.low, kind.high, field.start]) | st.integers(kind.low, kind.high)
    if isinstance(kind, Switch):
        return st.booleans()
    if isinstance(kind, Pick):
        return st.sampled_from([field.start, *kind.options])
    return st.sampled_from(HIT_DICE) if isinstance(kind, HitDiceInput) else st.text(max_size=kind.longest)


def any_inputs(name):
    return st.fixed_dictionaries({key: anything_for(field) for key, field in PROCEDURES[name].signature.fields.items()})


def likely_inputs(name):
    """Inputs near the form's own, since at the extremes the dice seldom matter."""
    fields = PROCEDURES[name].signature.fields

    def vary(seed):
        rng = Random(seed)
        return {key: random_value(field, rng) if rng.random() < 0.5 else field.start for key, field in fields.items()}

    return st.integers(0, 2**32).map(vary)


ON = [False, True]
OFF = [True, False]
MODIFIER = [-20, -3, -1, 0, 1, 2, 20]
PERCENT = [-200, -15, 0, 5, 200]
ABILITY = [3, 5, 8, 10, 13, 16, 18]
RATING = [2, 3, 5, 6, 9, 10, 11, 12]
LEVEL = [1, 3, 4, 9, 21, 28, 36]
FEWER = [100, 3, 1, 0]
MORE = FEWER[::-1]
MENACE = [200, 21, 20, 17, 14, 11]
BONUS = [-5, -1, 0, 1, 5]
BALANCE = ["outclassed", "even", "outclassing"]
TROOPS = {"modifier": MODIFIER, "loyalty": [3, 4, 7, 9, 13, 15, 19], "ghouls_by_day": OFF}
SPEAKER = {"charisma": ABILITY, "modifier": PERCENT}
FRIENDLIER = {
    "hostility": RATING[::-1],
    "disposition": ["poor", "normal", "good"],
    "hostility_modifier": MODIFIER,
    "charisma_bonus": BONUS,
    "food": ON,
    "uneasy": OFF,
    "menacing": OFF,
}
BRAVER = {
    "morale": RATING,
    "balance": BALANCE,
    "morale_modifier": MODIFIER,
    "leader_bonus": [0, 1, 5],
    "leader_charisma": BONUS,
    "outflanked": OFF,
    "menacing": OFF,
}

# A procedure, its good outcomes from the best down ("+" joins equals), and each factor's values from the worst up.
FAVOURS = [
    ("odnd.reaction", "enthusiastic accepts uncertain hostile", {"modifier": MODIFIER}),
    ("odnd.wandering", "positive uncertain", {"modifier": MODIFIER}),
    ("odnd.infighting", "enthusiastic accepts uncertain hostile", {"modifier": MODIFIER, "provoked": OFF}),
    ("odnd.loyalty", "fearless devoted steady average doubtful fickle", {"charisma": ABILITY, "enthusiastic": ON}),
    ("odnd.morale", "fight_on stand retreat", TROOPS),
    ("odnd.replaced_failure", "fight_on stand retreat", TROOPS),
    ("odnd.paralysis", "immune fight_on stand", TROOPS | {"elf": ON, "touched": OFF, "hit_dice": HIT_DICE}),
    ("odnd.danger", "no_check", {"monsters": [1, 5, 50], "hit_dice": HIT_DICE, "opponents": [50, 5, 1]}),
    ("odnd.turn_undead", "destroyed turned", {"level": range(1, 10), "undead": ["vampire", "wight", "skeleton"]}),
    ("odnd.situation_roll", "manages", {"difficulty": [10, 1, 0, -1, -10]}),
    ("odnd.force_back", "forced_back", {"steps": BONUS[::-1]}),
    ("odnd.trick", "works", {"steps": BONUS[::-1], "hit": ON}),
    ("odnd.fall", "unhurt", {"feet": range(70, -1, -10), "unexpected": OFF, "yielding": ON}),
    (
        "odnd.drown",
        "survives",
        {"storm": OFF, "can_swim": ON, "forced": OFF, "can_shed": ON, "armor": ["plate", "metal", "leather", "none"]},
    ),
    ("adnd.reaction", "enthusiastic friendly uncertain_positive neutral uncertain_negative hostile", SPEAKER),
    ("adnd.castle", "friendly neutral", SPEAKER),
    ("adnd.sworn_enemy", "softer", SPEAKER),
    (
        "adnd.morale",
        "holds falls_back disengages flees",
        {
            "hit_dice": HIT_DICE,
            "score": [-200, 35, 50, 103],
            "modifier": PERCENT[::-1],
            "losses": ["half", "quarter", "none"],
            "leader": ["slain", "unconscious", "fine"],
            **{"unanswered": OFF, "unscathed": ON, "outclassed": OFF},
            **{"friends_killed": FEWER, "friends_deserted": FEWER, "enemies_slain": MORE, "enemies_deserted": MORE},
        },
    ),
    (
        "adnd.loyalty",
        "fanatical loyal fair little disloyal",
        {"charisma": ABILITY, "other": PERCENT, "gift": ON, "rescued": ON, "henchmen_down": FEWER},
    ),
    ("adnd.loyalty_check", "loyal", {"score": [-200, 35, 50, 160], "modifier": PERCENT}),
    ("bx.reaction", "friendly indifferent uncertain hostile", {"modifier": MODIFIER, "charisma": ABILITY}),
    ("bx.morale", "holds", {"morale": RATING, "modifier": MODIFIER, "passes": [0, 1, 2]}),
    ("bx.hiring", "eager accepts undecided refuses", {"charisma": ABILITY, "modifier": MODIFIER, "ill_will": OFF}),
    ("bx.retainer_morale", "holds", {"charisma": ABILITY, "modifier": MODIFIER, "eager": ON}),
    ("becmi.morale", "holds", {"morale": RATING, "modifier": MODIFIER}),
    ("becmi.reaction", "friendly neutral attacks_or_leaves", {"charisma": ABILITY, "conduct": range(-2, 3)}),
    (
        "becmi.pc_check",
        "holds",
        {
            "level": LEVEL,
            "temperament": ["timid", "average", "bold", "paladin", "berserker"],
            "modifier": MODIFIER,
            "blessed": ON,
            **dict.fromkeys(["sick", "starving", "cold", "parched", "lost"], OFF),
            **dict.fromkeys(["strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"], ABILITY),
        },
    ),
    ("becmi.demon_morale", "holds", {"goals": FEWER, "setbacks": MORE}),
    ("hostility.simple", "bargain+peaceful_retreat", FRIENDLIER),
    ("hostility.simple", "attack+bargain", BRAVER),
    ("hostility.attitude", "friendly neutral hostile", FRIENDLIER),
    ("hostility.morale", "fight_on retreat", BRAVER),
    (
        "menace.npc",
        "holds desperate forlorn balk cower withdraw retreat panic",
        {"morale": RATING, "modifier": MODIFIER, "menace": MENACE},
    ),
    (
        "menace.pc",
        "unaffected forlorn cower",
        {"level": LEVEL, "menace": MENACE, "wisdom_bonus": BONUS, "modifier": MODIFIER, "hit_dice": HIT_DICE[::-1]},
    ),
    ("menace.pressed_npc", "cower withdraw retreat panic", {"morale": RATING, "menace": MENACE}),
    ("menace.pressed_pc", "cower+withdraw", {"level": LEVEL, "menace": MENACE, "wisdom_bonus": BONUS}),
    ("menace.rally", "rallied", {"charisma_bonus": BONUS, "minutes": [0, 9, 10]}),
]


@pytest.mark.parametrize(("name", "ladder", "factors"), FAVOURS, ids=[name for name, _, _ in FAVOURS])
@seeded(6)
@given(data=st.data())
def test_a_favourable_factor_never_lowers_the_chance_of_a_good_result(name, ladder, factors, data):
    inputs = data.draw(likely_inputs(name))
    for field, values in factors.items():
        at_least = []
        for value in values:
            odds = rules.odds(name, **inputs | {field: value})
            at_least.append(list(accumulate(sum(odds[key] for key in rung.split("+")) for rung in ladder.split())))
        for chances in zip(*at_least, strict=True):
            assert list(chances) == sorted(chances), field


def assert_result_or_refusal(name, inputs, dice=None):
    entry = PROCEDURES[name]
    try:
        result = rules.roll(name, dice=dice, rng=Random(1), **inputs)
    except rules.RuleError as refusal:
        assert refusal.field in ["dice", *entry.signature.fields]
    else:
        assert rules.odds(name, **inputs)[result.outcome] > 0
        assert json.loads(json.dumps(report(result)))["text"].startswith(result.headline)
        assert "None" not in str(result)


@pytest.mark.parametrize("name", PROCEDURES)
@seeded(10)
@given(data=st.data(), dice=st.text("0123456 ;", max_size=8))
def test_input_within_the_limits_gives_a_result_or_a_rule_error(name, data, dice):
    inputs = data.draw(any_inputs(name))
    assert_result_or_refusal(name, inputs)
    assert_result_or_refusal(name, inputs, dice)


@pytest.mark.parametrize("name", PROCEDURES)
@pytest.mark.parametrize("end", ["low", "high"])
def test_every_number_at_its_limit(name, end):
    entry = PROCEDURES[name]
    fields = entry.signature.fields
    extremes = {key: getattr(field.input, end) for key, field in fields.items() if isinstance(field.input, Number)}
    for changes in [extremes, *({key: value} for key, value in extremes.items())]:
        assert_result_or_refusal(name, entry.starting_inputs | changes)


TOTALS = st.integers(2, 12)


@seeded(150)
@given(likely_inputs("hostility.simple"), TOTALS, TOTALS)
def test_the_full_table_never_contradicts_the_simple_method(inputs, first, second):
    def act(name, **switches):
        return rules.roll(name, dice=f"{first}; {second}", **inputs, **switches).outcome

    agrees = {
        "attack": {"attack"},
        "bargain": {"stand"},
        "hostile_retreat": {"retreat", "flee"},
        "peaceful_retreat": {"retreat", "flee"},
    }
    simple = act("hostility.simple")
    assert act("hostility.contact") in agrees[simple]
    assert (act("hostility.contact", party_flees=True) != "stay") == (simple == "attack")
    assert act("hostility.contact", cornered=True) != "berserk" or simple == "hostile_retreat"


@seeded(50)
@given(likely_inputs("hostility.contact"), TOTALS, TOTALS, st.sampled_from(["low", "average", "high"]))
def test_hidden_deception_never_shows_in_the_text(inputs, first, second, intelligence):
    inputs = inputs | {"can_pose": True, "intelligence": intelligence}
    lying, honest = (text("hostility.contact", f"{first}; {second}; {face}", **inputs) for face in (1, 6))
    assert lying == honest
    assert not any(word in lying.lower() for word in ["decei", "decep", "feign", "hide", "(d6"])
