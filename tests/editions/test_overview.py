"""The pages that span the systems, under an edition."""

from random import Random

import pytest

import rules
from rules.catalogue import SYSTEMS
from rules.editions.comparing import compare
from rules.editions.following import Recipe, follow
from tests.editions.support import THURSDAY, edition, random_edition


def test_a_creatures_figures_follow_and_are_marked():
    with rules.using(edition(settings={"adnd.base_score": 40})):
        ogre = follow(Recipe("creatures"))["creatures"]["Ogre"]
    assert ogre == {"foes": ("5", False, False), "menace": ("14", False, False), "base_morale": ("56", False, True)}


@pytest.mark.parametrize("system", ["odnd", "adnd", "menace"])
def test_every_creature_has_figures_under_a_random_edition(system):
    with rules.using(edition(**random_edition(system, Random(2)))):
        assert all(len(each) == 3 for each in follow(Recipe("creatures"))["creatures"].values())


def test_the_comparisons_follow_the_triggers():
    def drawn():
        return follow(Recipe("systems_compared"))["table"], follow(Recipe("breaking", ["Goblin"]))["chart"]

    table, chart = drawn()
    assert (table["origin"]["kind"], chart["origin"]) == ("derived", False)
    assert table["rows"][2][3] == "At their first death, and with half down."
    with rules.using(edition(**THURSDAY)):
        table, chart = drawn()
    assert (table["origin"]["kind"], chart["origin"]["kind"]) == ("own", "own")
    assert table["rows"][2][3] == "A third of their side is down. The leader is slain or deserts."


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_edition_that_changes_nothing_moves_no_odds(system):
    assert compare(edition(), "settings", system) == []
