"""When each system calls for a check, and with what modifiers."""

import pytest

from rules import RuleError


def prompts(gm, name, losses, dice):
    """The numbers down at which a check comes, when each is passed."""
    found = []
    for down in range(losses + 1):
        if down:
            gm.tap(name, "One down")
        while gm.due(name):
            found.append(down)
            gm.tap(name, "Roll", dice=dice)
    return found


@pytest.mark.parametrize(
    ("system", "creature", "number", "dice", "expected"),
    [
        ("bx", "Goblin", 6, 2, [1, 3]),
        ("bx", "Goblin", 7, 2, [1, 4]),
        ("bx", "Goblin", 2, 2, [1]),
        ("bx", "Skeleton", 6, 2, []),
        ("becmi", "Goblin", 6, 2, [1, 3]),
        ("becmi", "Berserker", 6, 2, []),
        ("adnd", "Orc", 30, 1, [8, 15]),
        ("adnd", "Orc", 4, 1, [1, 2]),
        ("adnd", "Troll", 4, 1, []),
        ("adnd", "Zombie", 4, 1, []),
        ("hostility", "Hobgoblin", 10, 2, [0, 4, 7]),
        ("hostility", "Hobgoblin", 3, 2, [0, 1, 2]),
        ("odnd", "Orc", 10, 12, [7, 8, 9]),
        ("odnd", "Orc", 3, 12, [0, 1, 2]),
        ("odnd", "Minotaur", 3, 12, []),
        ("odnd", "Ghoul", 3, 12, []),
    ],
)
def test_prompts_come_at_each_threshold_once(gm, system, creature, number, dice, expected):
    gm.send("new_encounter", system=system, creature=creature, number=number, foes=4)
    assert prompts(gm, creature, number, dice) == expected


def test_the_thirty_orcs(gm):
    gm.send("load_example", example="orcs")
    assert gm.card("Orcs")["outlook"] == "Next check after 8 more losses: a quarter of the side is lost."
    assert gm.card("Orcs")["meter"]["marks"] == [8, 15]
    steps = [
        ("Several down", {"number": 12}, "35%", 25, "They fight on", "25 + 15 = 40 against 50: passes by 10"),
        ("Several down", {"number": 4}, "25%", 23, "They fight on", "23 + 25 = 48 against 50: passes by 2"),
        ("Leader down", {}, "0%", 37, "They flee in panic", "37 + 55 = 92 against 50: fails by 42"),
    ]
    for label, inputs, odds, die, headline, arithmetic in steps:
        gm.tap("Orcs", label, **inputs)
        assert gm.blocks("Orcs", "due")[0]["lines"][-1] == f"{odds} to hold."
        gm.tap("Orcs", "Roll", dice=die)
        assert gm.result("Orcs")[:2] == [headline, f"Morale (d100, typed): {arithmetic}"]
    gm.tap("Orcs", "One down")
    assert (gm.due("Orcs"), gm.card("Orcs")["outlook"]) == (None, "They have broken.")


@pytest.mark.parametrize(("foes", "first"), [(21, 0), (20, 1), (17, 1), (9, 3)])
def test_the_five_ogres(gm, foes, first):
    gm.send("new_encounter", system="odnd", creature="ogres", number=5, foes=foes)
    assert prompts(gm, "ogres", 4, 12)[0] == first


def test_ogres_check_at_once_against_giants_and_stop_when_foes_fall(gm):
    gm.send("new_encounter", system="odnd", creature="Ogre", number=5, foes=6)
    assert gm.due("Ogre") is None
    gm.tap("Ogre ×5", "Settings", foe_hit_dice=8)
    assert gm.due("Ogre").startswith("outmatched")
    gm.tap("Ogre", "Roll", dice=12)
    for _ in range(3):
        gm.send("foe_down")
    gm.tap("Ogre", "One down")
    assert gm.due("Ogre") is None


def test_losses_in_one_round_make_one_check_however_they_are_entered(gm):
    gm.send("new_encounter", system="adnd", creature="Orc", number=8)
    for _ in range(5):
        gm.tap("Orc", "One down")
    assert gm.due("Orc") == "a quarter of the side is lost; half of the side is lost"
    gm.tap("Orc", "Roll", dice=1)
    assert "1 + 25 = 26" in gm.result("Orc")[1]
    assert gm.due("Orc") is None


def test_half_lost_stays_after_reinforcements(gm):
    gm.send("new_encounter", system="adnd", creature="Orc", number=4)
    gm.send("foe_down")
    gm.tap("Orc", "Several down", number=2)
    gm.tap("Orc", "Roll", dice=1)
    gm.tap("Orc", "Reinforcements", number=20)
    gm.tap("Orc", "Check now")
    gm.tap("Orc", "Roll", dice=1)
    assert gm.result("Orc")[2] == "On the roll: Half lost +15"


def test_the_book_counts_heads(gm):
    gm.send("new_encounter", system="adnd", creature="Orc", number=8)
    gm.tap("Orc ×8", "Settings", reading="book")
    gm.send("foe_down")
    gm.tap("Orc", "Several down", number=2)
    gm.tap("Orc", "Several down", number=1, how="fled")
    gm.tap("Orc", "Roll", dice=10)
    assert "10 + 30 = 40" in gm.result("Orc")[1]  # a quarter +5, two killed +20, one deserter +15, one slain -10


def test_a_superior_force_is_checked_every_round(gm):
    gm.send("new_encounter", system="adnd", creature="Orc", number=8)
    gm.tap("Orc", "Edit", superior_force=True)
    for _ in range(3):
        gm.tap("Orc", "Roll", dice=1)
        assert gm.due("Orc") is None
        gm.send("next_round")


@pytest.mark.parametrize("system", ["odnd", "adnd", "bx", "becmi", "hostility"])
def test_a_plus_is_braver_in_every_system(gm, system):
    gm.send("new_encounter", system=system, creature="Gnoll", number=4, foes=5)
    while gm.due("Gnoll"):
        gm.tap("Gnoll", "Skip")
    gm.tap("Gnoll", "Check now")
    odds = []
    for modifier in (-1, 0, 1):
        gm.tap("Gnoll", "Edit", modifier=modifier)
        odds.append(float(gm.blocks("Gnoll", "due")[0]["lines"][-1].partition("%")[0]))
    assert odds[0] < odds[1] < odds[2]


def test_two_passes_end_the_checks_in_bx_only(gm):
    for system, outlook in [
        ("bx", "They fight to the death."),
        ("becmi", "No losses or wounds will call for another check."),
    ]:
        gm.send("new_encounter", system=system, creature="Goblin", number=6)
        prompts(gm, "Goblin", 3, 2)
        assert gm.card("Goblin")["outlook"] == outlook


def test_a_leader_lends_morale_until_he_falls(gm):
    gm.send("new_encounter", system="bx", creature="Orc", number=9, leader=True)
    assert "Morale 8" in gm.card("Orc")["facts"]
    gm.tap("Orc", "Leader down")
    assert "Morale 6" in gm.card("Orc")["facts"]
    assert gm.due("Orc") == "the first of their side dies"


def test_sleepers_count_toward_half_but_are_no_death(gm):
    gm.send("new_encounter", system="bx", creature="Orc", number=6)
    gm.tap("Orc", "Several down", number=3, how="held")
    assert gm.due("Orc") == "half of their side is down"


def test_hostility_uses_its_own_ratings_and_drops_the_leaders_bonus(gm):
    gm.send("new_encounter", system="hostility", creature="Hill giant", number=2, leader=True)
    assert "Hostility 8, morale 6" in gm.card("Hill giant")["facts"]
    assert "Morale: 2d6 against 7." in gm.blocks("Hill giant", "due")[0]["lines"]
    gm.tap("Hill giant", "Roll", dice="5; 7")
    gm.tap("Hill giant", "Leader down")
    gm.tap("Hill giant", "Roll", dice=7)
    assert gm.result("Hill giant")[0] == "They pull back in good order"


def test_hostility_judges_the_balance_afresh(gm):
    gm.send("new_encounter", system="hostility", creature="Orc", number=6, foes=8)
    gm.tap("Orc", "Skip")
    gm.tap("Orc", "Several down", number=2)
    assert "Morale 6: Outclassed −3, making 3." in gm.blocks("Orc", "due")[0]["lines"]


def test_becmi_first_death_is_on_either_side_and_not_for_latecomers(gm):
    gm.send("new_encounter", system="becmi", creature="Orc", number=9)
    gm.send("foe_down")
    gm.send("add_group", creature="Gnoll", number=9)
    assert (gm.due("Orc"), gm.due("Gnoll")) == ("the first death on either side", None)


@pytest.mark.parametrize(
    ("system", "blows", "expected"),
    [
        ("becmi", [1, 13, 1, 1], [1, 15]),
        ("becmi", [15], [15, 15]),
        ("becmi", [20], []),
        ("adnd", [4, 1, 4, 1], [5, 10]),
        ("adnd", [12], [12]),
        ("hostility", [9, 1, 5], [10]),
        ("bx", [10, 9], []),
    ],
)
def test_a_lone_monsters_wounds(gm, system, blows, expected):
    gm.send("new_encounter", system=system, creature="Ogre", number=1, hit_points=20)
    if gm.due("Ogre"):
        gm.tap("Ogre", "Skip")
    found, lost = [], 0
    for damage in blows:
        gm.tap("Ogre", "Wounded", damage=damage)
        lost += damage
        while gm.due("Ogre"):
            found.append(lost)
            gm.tap("Ogre", "Roll", dice=2)
    assert found == expected


def test_one_wounded_creature_runs_alone(gm):
    gm.send("new_encounter", system="becmi", creature="Orc", number=9)
    gm.tap("Orc", "Wounded", damage=2, hit_points=6)
    gm.tap("Orc", "Roll", dice=12)
    assert (gm.card("Orc")["kind"], gm.card("Orc")["meter"]["text"]) == ("group", "8 of 9 standing")


@pytest.mark.parametrize(
    ("system", "creature", "what", "checks"),
    [
        ("odnd", "Goblin", "sunlight", True),
        ("odnd", "Goblin", "magic", False),
        ("odnd", "Caveman", "magic", True),
        ("odnd", "Orc", "sunlight", False),
        ("odnd", "Orc", "firepower", True),
        ("odnd", "Wight", "firepower", False),
        ("odnd", "Wight", "faith", True),
        ("odnd", "Berserker", "own_fear", False),
        ("becmi", "Orc", "despair", True),
        ("bx", "Goblin", "sunlight", False),
    ],
)
def test_shocks(gm, system, creature, what, checks):
    gm.send("new_encounter", system=system, creature=creature, number=9, foes=1)
    gm.tap(creature, "Sunlight or magic", what=what)
    assert bool(gm.due(creature)) == checks


def test_ghouls_by_day(gm):
    gm.send("new_encounter", system="odnd", creature="Ghoul", number=4, foes=4)
    gm.tap("Ghoul", "Sunlight or magic")
    gm.tap("Ghoul", "Roll", dice=7)
    assert gm.result("Ghoul")[:2] == ["They retreat in good order", "Morale (2d6, typed): 7 − 2 = 5"]


def test_a_chase_is_checked_every_five_rounds(gm):
    gm.send("add_member", name="Ana")
    gm.send("new_encounter", system="becmi", creature="Wolf", number=4)
    gm.send("start_chase")
    gm.tap("Wolf", "Roll", dice=2)
    for _ in range(5):
        assert (gm.due("Wolf"), gm.due("Ana")) == (None, None)
        gm.send("next_round")
    assert gm.due("Ana") == "every 5 rounds of a chase"
    gm.tap("Wolf", "Roll", dice=12)
    assert (gm.result("Wolf")[0], gm.card("Wolf")["kind"]) == ("They give up the chase", "group")


@pytest.mark.parametrize(
    ("inputs", "field"),
    [
        ({"system": "bx", "creature": "Newt", "number": 3}, "morale"),
        ({"system": "adnd", "creature": "Newt", "number": 3, "morale": 7}, "hit_dice"),
        ({"system": "odnd", "creature": "Orc", "number": 3}, "foes"),
        ({"system": "bx", "creature": "Orc"}, "number"),
        ({"system": "bx", "creature": "Orc", "number": 10_001}, "number"),
        ({"system": "bx", "number": 3}, "creature"),
        ({"system": "bx", "stat_block": "Lurkers (2): AC 7; HD 2;\nhp 9"}, "morale"),
        ({"system": "bx", "stat_block": "a shopping list"}, "stat_block"),
    ],
)
def test_set_up_asks_only_for_what_is_missing(gm, inputs, field):
    with pytest.raises(RuleError) as refusal:
        gm.send("new_encounter", **inputs)
    assert (refusal.value.field, gm.rows) == (field, {})


def test_set_up_from_a_stat_block_or_the_bestiary(gm):
    block = "Reed stalkers (3): AC 6, HD 2+1, ML 7 (10 in water)"
    understood = gm.ask("creature", stat_block=block)
    assert understood["lines"][0] == "From the stat block: Reed stalkers ×3, hit dice 2+1, morale 7."
    assert understood["choices"] == [{"label": "Morale 10 in water", "inputs": {"morale": "10"}}]
    gm.send("new_encounter", system="adnd", stat_block=block)
    assert gm.card("Reed stalkers")["facts"] == ["HD 2+1", "Morale 56"]
    reply = gm.send("import_bestiary", text="Name;ML;HD\nOrc;11;3\nMoth;6;2-Jan")
    assert reply["said"] == "Read 1 creature, 1 of them new. 1 row could not be read."
    assert "3" in reply["details"][0]
    gm.send("add_group", creature="ORCS", number=2)
    assert gm.card("ORCS")["facts"] == ["HD 3", "Morale 60", "Menace 14"]


def test_a_change_of_system_says_what_each_group_now_lacks(gm):
    gm.send("new_encounter", system="bx", creature="Frogman", number=4, morale=8)
    gm.tap("Frogman", "One down")
    gm.tap("Frogman ×4", "Settings", system="adnd")
    assert gm.card("Frogman")["outlook"] == "AD&D needs their hit dice: tap More, then Edit."
    gm.tap("Frogman", "Edit", hit_dice=2)
    assert gm.due("Frogman") == "a quarter of the side is lost"


def test_a_lone_monster_without_hit_points_is_not_called_fearless(gm):
    gm.send("new_encounter", system="adnd", creature="Ogre", number=1)
    assert "Give its hit points" in gm.card("Ogre")["outlook"]
