from fractions import Fraction as F

import pytest

from rules.encounter.forecast import breaking
from rules.encounter.records import SystemName
from rules.encounter.scene import scene_of
from rules.encounter.table import Table


def exact(gm, system):
    table = Table(gm.session._store)
    (group,) = table.groups().values()
    return list(breaking(scene_of(table)._replace(system=SystemName(system)), group))


@pytest.mark.parametrize(
    ("system", "expected"),
    [
        ("odnd", [(26 + n, 1 - F(26, 36) ** (n + 1)) for n in range(4)]),
        ("adnd", [(8, 1 - F(35, 100)), (15, 1 - F(35, 100) * F(25, 100))]),
        ("bx", [(1, 1 - F(26, 36)), (15, 1 - F(26, 36) ** 2)]),
        ("becmi", [(1, 1 - F(26, 36)), (15, 1 - F(26, 36) ** 2)]),
        # Morale 6 and +1 for the leader, with +3 while they are at least twice the five foes.
        ("hostility", [(10, 1 - F(33, 36)), (20, 1 - F(33, 36) ** 2)]),
    ],
)
def test_the_thirty_orcs_whatever_has_happened_so_far(gm, system, expected):
    gm.send("load_example", example="orcs")
    assert exact(gm, system) == expected
    gm.tap("Orcs", "Several down", number=16)
    gm.tap("Orcs", "Leader down")
    assert exact(gm, system) == expected


def test_the_exempt_never_break_and_a_missing_number_is_named(gm):
    gm.send("new_encounter", system="bx", creature="Newt", number=5, morale=12)
    lines = {line["label"]: line["text"] for line in gm.ask("forecast", group=gm.id("Newt"))["lines"]}
    assert (lines["B/X"], lines["AD&D"]) == ("never, for losses alone.", "needs hit dice.")


def test_the_largest_group_stops_at_all_but_certain(gm):
    gm.send("new_encounter", system="odnd", creature="Orc", number=10_000, foes=9_000)
    odnd = gm.ask("forecast", group=gm.id("Orc"))["lines"][0]
    assert [odnd["steps"][0][0], len(odnd["steps"])] == [1001, 24]
    assert odnd["text"].endswith(">99.9% by 1024 dead.")
