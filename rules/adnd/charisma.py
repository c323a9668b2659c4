"""What Charisma is worth."""

from typing import NamedTuple

from rules.core.numbers import signed
from rules.core.sources import PLAYERS_HANDBOOK
from rules.core.tables import Table


class Presence(NamedTuple):
    henchmen: int
    loyalty: int
    reaction: int


CHARISMA = Table(
    "adnd.charisma",
    "AD&D Charisma",
    PLAYERS_HANDBOOK,
    ("Charisma", "Henchmen", "Loyalty", "Reaction"),
    [
        (3, 3, Presence(1, -30, -25)),
        (4, 4, Presence(1, -25, -20)),
        (5, 5, Presence(2, -20, -15)),
        (6, 6, Presence(2, -15, -10)),
        (7, 7, Presence(3, -10, -5)),
        (8, 8, Presence(3, -5, 0)),
        (9, 11, Presence(4, 0, 0)),
        (12, 12, Presence(5, 0, 0)),
        (13, 13, Presence(5, 0, +5)),
        (14, 14, Presence(6, +5, +10)),
        (15, 15, Presence(7, +15, +15)),
        (16, 16, Presence(8, +20, +25)),
        (17, 17, Presence(10, +30, +30)),
        (18, 18, Presence(15, +40, +35)),
    ],
    show=lambda row: (str(row.henchmen), signed(row.loyalty), signed(row.reaction)),
)
