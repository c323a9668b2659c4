"""The five posts and the rulebooks behind them."""

from rules.core.origins import Origin

ODND_POST = Origin(
    "post",
    "The Nine and Thirty Kingdoms",
    "Talysman",
    "https://9and30kingdoms.blogspot.com/search/label/morale",
)
ADND_POST = Origin(
    "post",
    "Misunderstood and Improperly Played: Reaction and Morale Rolls",
    url="http://harbingergames.blogspot.com/2016/05/misunderstood-and-improperly-played.html",
)
BECMI_POST = Origin(
    "post",
    "Pain, Exhaustion, and Morale in D&D BECMI",
    "Bruce Heard",
    "https://bruce-heard.blogspot.com/2026/06/",
)
DEMON_POST = BECMI_POST._replace(work="Damaging Calidar Demons")
HOSTILITY_POST = Origin(
    "post",
    "Encounter Reaction/Morale Table",
    "Roger Sorolla",
    "https://rolesrules.blogspot.com/2010/11/encounter-reactionmorale-table.html",
)
MENACE_POST = Origin("post", "Menace", "J.D. Jarvis", "https://aeonsnaugauries.blogspot.com/2022/10/menace.html")

MEN_AND_MAGIC = Origin("rulebook", "Men & Magic (1974)")
VOLUME_THREE = Origin("rulebook", "OD&D Volume III (1974)")
PLAYERS_HANDBOOK = Origin("rulebook", "Players Handbook (1st edition)")
DUNGEON_MASTERS_GUIDE = Origin("rulebook", "Dungeon Masters Guide (1st edition)")
BX_RULES = Origin("rulebook", "Basic and Expert rules (1981)")
CYCLOPEDIA = Origin("rulebook", "Rules Cyclopedia")
OSE_SRD = Origin("rulebook", "Old-School Essentials SRD")
