"""Tables as books, blogs and spreadsheets give them."""

import pytest

import rules
from rules.editions.pasting import read_pasted_table

MOOD = [[None, 2, "Attack"], [3, 5, "They snarl and wait"], [6, 11, "Talk"], [12, None, "Help"]]
CLOSED = [[2, 2, "Attack"], *MOOD[1:3], [12, 12, "Help"]]
PASTED = {
    "book": ("Mood\n2d6 Result\n2 or less Attack\n3–5 They snarl and\nwait\n6-11 Talk\n12+ Help", "Mood", MOOD),
    "pdf": (
        "MOOD (2d6)\r\n2 or less Attack\r\n3–5 They sna-\r\nrl and wait\r\n6-11 Talk\r\n12 or more Help\r\n",
        "MOOD",
        MOOD,
    ),
    "blog": (
        "## Mood\n\n2: Attack\n\n3-5: They snarl and wait\n\n6-11: **Talk**\n\n12: Help\n\nEnjoy!",
        "Mood",
        CLOSED,
    ),
    "markdown": (
        "| 2d6 | Mood |\n|---|---|\n| ≤2 | Attack |\n| 3-5 | They snarl and wait |\n| 6-11 | Talk |\n| 12+ | Help |",
        "My table",
        MOOD,
    ),
    "sheet": ("Roll\tResult\n2\tAttack\n3-5\tThey snarl and wait\n6-11\tTalk\n12\tHelp\n", "My table", CLOSED),
    "csv": ('Roll,Result\n2,Attack\n3-5,"They snarl and wait"\n6-11,Talk\n12,Help', "My table", CLOSED),
    "bare": ("2 or less - Attack\n3 to 5 - They snarl and wait\n6-11 - Talk\n12+ - Help", "My table", MOOD),
}


@pytest.mark.parametrize("style", PASTED)
def test_each_style_gives_the_same_rows(style):
    text, title, rows = PASTED[style]
    assert read_pasted_table(text) == {"title": title, "dice": "2d6", "rows": rows}


def test_percentiles_and_a_row_that_wraps_onto_a_capital():
    table = read_pasted_table("01-50 Nothing\n51-95 A patrol of the Duke's\nMen\n96-00 2d4 trolls", "Road")
    rows = [[1, 50, "Nothing"], [51, 95, "A patrol of the Duke's Men"], [96, 100, "2d4 trolls"]]
    assert table == {"title": "Road", "dice": "d100", "rows": rows}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Just words", "No rows were found"),
        ("1-3 A\n4-7 B", "do not say which dice"),
        ("5 or less A\n6-8 B\n9+ C", "do not say which dice"),
        ("d6\n1-3 A\n4-6 B\n\nAnother\n1-6 C", 'Line 6, "1-6 C", does not follow'),
        ("x" * 50_001, "longer than 50,000"),
    ],
    ids=range(5),
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(rules.RuleError, match=cause):
        read_pasted_table(text)
