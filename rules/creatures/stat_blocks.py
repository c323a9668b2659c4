"""Find a creature's name and fields in a stat block pasted from a module or a rulebook."""

import re

from rules.core.errors import RuleError
from rules.core.inputs import Text
from rules.creatures.creature import Creature
from rules.creatures.field_names import LABELS, RATINGS, TOP_RATINGS, Field
from rules.creatures.names import LONGEST_NAME
from rules.creatures.printed_values import DASHES, LONGEST_VALUE, read_creature

MOST_CHARACTERS = 5_000

_FIELD = "stat_block"
_FLAGS = re.ASCII | re.IGNORECASE
_MARKUP = "*_\\`|"
# One character for one, so that a position in the bare text is also a position in the original.
_BARE = str.maketrans(dict.fromkeys(_MARKUP, " ") | dict.fromkeys(DASHES, "-"))

# These are not read, but each one ends the name or the value before it.
_OTHER_LABELS = (
    r"thac[0o]|to\s+hit|(?:no\.?\s*of\s+|#\s*)?at(?:t|k|tk|tacks?)?s?|d|dmg|dam|damage(?:/attacks?)?|mv"
    r"|move(?:ment)?|speed|sv|saves?(?:\s+as)?|saving\s+throws?|al|align(?:ment)?|int(?:elligence)?|sz|size"
    r"|(?:cl/|level/)?xp(?:\s+value)?|tt|treasure(?:\s+type)?|hoard(?:\s+class)?|sa|sd|mr|ab|frequency"
    r"|special(?:\s+(?:attacks?|defen[cs]es?))?|magic\s+resistance|climate/terrain|%\s*in\s+lair"
)
_LABEL = re.compile(
    r"(?<![a-z])(?<![0-9](?=d))(?:"
    + "".join(f"(?P<{field}>{label})|" for field, label in LABELS.items())
    + rf"(?P<armour>a?ac|armou?r\s+class)|{_OTHER_LABELS})(?![a-z])\.?(?P<colon> *[:=])?\s*",
    _FLAGS,
)
_NUMBER = re.compile(rf"(?:(?:{RATINGS}|{TOP_RATINGS})[\s(]*|[+-] ?)?\.?[\d½¼¾⅛]", _FLAGS)
_OTHER_VALUE = re.compile(
    r"(?:n/?a|nil|none|special|varies|variable|see|always|law(?:ful)?|neutral(?:ity)?|chao(?:s|tic)|any"
    r"|[lnc][gne]?|nm|[a-z]{1,2}\d+)\b",
    _FLAGS,
)
_HIT_DICE_FIRST = re.compile(r"(?:^|[,;:(]) *(\d[\d+/-]{0,6}) {0,3}hd\b", _FLAGS)
_HIT_DICE_BAND = re.compile(r"\d(?:-\d+|\+) $")
_STOP = re.compile(r"[()\[\],;\n]|\.(?!\d)")
_CARRIES_ON = re.compile(
    r"\s*(?:(?:or|and|but)\s+)?[\d½¼][\dd+/ -]*(?:$|[\n,;.()]|hd:|(?:or|and|to|hp|hit|each|with|without|if"
    r"|when|while|once|after|in|at|on|for|vs|against|unless|until|near)\b)",
    _FLAGS,
)
_UNFINISHED = re.compile(r"(?:[\d ][+/-]|,|\b(?:to|or|and|with|if)) *$", _FLAGS)

_AMOUNT = r"\d+(?:d\d+(?:[+-]\d+)?|[-–]\d+)?"
_COUNT_AFTER = re.compile(rf"(?:\( *[x×]?({_AMOUNT}) *\)|(?: x|×) ?(\d+))$", _FLAGS)
_COUNT_BEFORE = re.compile(rf"({_AMOUNT})(?: ?[x×])?\s+(?!hd\b|hit di|headed\b|f(?:oo|ee)?t\b|level\b)", _FLAGS)


def read_stat_block(text: str) -> Creature:
    """Read one creature. Whatever is unclear goes in its `choices` or `notes`.

    >>> rats = read_stat_block("Pit rats (6): AC 7, HD 1/2, hp 2 each, ML 5")
    >>> rats.name, rats.count, str(rats.hit_dice), rats.hit_points, rats.morale
    ('Pit rats', 6, '1/2', 2, 5)
    """
    text = _tidy(Text("Stat block", MOST_CHARACTERS).read(text, _FIELD))
    bare = text.translate(_BARE)
    labels = _labels(bare)
    ends = [label.start() for label in labels[1:]] + [len(bare)]
    values: dict[str, list[str]] = {key: [] for key in (*LABELS, "armour")}
    for label, end in zip(labels, ends, strict=False):
        if key := _key(label):
            values[key].append(_value(bare[label.end() : end]))
    name_end = labels[0].start() if labels else 0
    if not values["hit_dice"] and (found := _HIT_DICE_FIRST.search(bare)):
        values["hit_dice"] = [found[1]]
        name_end = min(name_end, found.start()) if labels else found.start()
    numbers = {key: list(filter(_NUMBER.match, texts)) for key, texts in values.items()}
    _require_one_creature(numbers)

    printed: dict[Field, str] = {field: (numbers[field] or values[field] or [""])[0] for field in LABELS}
    printed["name"], count = _name_and_count(text[:name_end])
    printed["count"] = count or printed["count"]
    creature, notes = read_creature(printed)
    if len(numbers["morale"]) > 1:
        notes.append("The text gives morale more than once, and only the first is read.")
    if len(set(numbers["hit_points"])) > 1:
        notes.append("The text gives hit points more than once, so they are left unset.")
        creature = creature._replace(hit_points=None)
    return creature._replace(notes=(*creature.notes, *notes))


def _tidy(text: str) -> str:
    """Plain line breaks and spaces, without the invisible characters that PDFs add."""
    text = re.sub("[\ufeff\u200b]|\u00ad\\s*", "", text)
    return re.sub(r"[^\S\n]", " ", "\n".join(text.splitlines())).strip()


def _key(label: re.Match[str]) -> str:
    return next((key for key in (*LABELS, "armour") if label[key]), "")


def _labels(bare: str) -> list[re.Match[str]]:
    """The labels that introduce a value, as against the same words in a name, a unit or a sentence."""
    labels: list[re.Match[str]] = []
    for label in _LABEL.finditer(bare):
        key, before = _key(label), bare[: label.start()]
        has_value = bool(label["colon"] or _NUMBER.match(bare, label.end()))
        if key == "hit_dice" and labels and _key(labels[-1]) == "morale" and label["colon"]:
            # "Morale: 1-3 HD: 7" is morale by hit dice.
            has_value = not _HIT_DICE_BAND.search(before[-8:])
        elif key in ("hit_dice", "morale", "armour"):
            starts_clause = before.rstrip(" ").endswith((",", ";", ":", "\n"))
            has_value = has_value or starts_clause or bool(_OTHER_VALUE.match(bare, label.end()))
        elif not key and label[0].rstrip().lower() in ("at", "d") and not label[0][0].isupper():
            has_value = bool(labels) and has_value and label[0][0] == "d"  # "12 at 3 hp" is a condition.
        elif not key:
            has_value = has_value or bool(_OTHER_VALUE.match(bare, label.end()))
        if has_value:
            labels.append(label)
    return labels


def _value(text: str) -> str:
    """The start of what lies between two labels, up to where the value gives way to something else."""
    text = text[: 2 * LONGEST_VALUE]
    depth = 0
    for stop in _STOP.finditer(text):
        mark, before, after = stop[0], text[: stop.start()], text[stop.end() :]
        depth += (mark in "([") - (mark in ")]")
        if depth > 0 or (depth == 0 and mark in ")]"):
            continue
        if mark in ",;" and _CARRIES_ON.match(after):
            continue
        if mark == "\n" and (_UNFINISHED.search(before) or re.match(r" *(?:[a-z(+/]|-\d)", after)):
            continue
        text = before
        break
    return text.strip().rstrip("([,; \n")


def _require_one_creature(numbers: dict[str, list[str]]) -> None:
    hit_dice, morale, armour = (len(numbers[key]) for key in ("hit_dice", "morale", "armour"))
    if not (hit_dice or morale or armour or numbers["hit_points"]):
        raise RuleError('has no hit dice or morale. Paste text such as "Orcs (6): HD 1, ML 8"', _FIELD)
    if hit_dice > 1 or (morale > 1 and (armour > 1 or not hit_dice)):
        repeated = f"hit dice {hit_dice}" if hit_dice > 1 else f"morale {morale}"
        raise RuleError(f"gives {repeated} times, so it holds several creatures. Paste one at a time", _FIELD)


def _trim(name: str) -> str:
    """Drop the Markdown and punctuation around a name."""
    name = re.sub(r"^(?:(?:#+|[->•]) )+", "", name.strip())
    return name.lstrip(_MARKUP + " ").rstrip(_MARKUP + DASHES + " \n:;,.([-")


def _name_and_count(head: str) -> tuple[str, str]:
    """Books put the name on the first line. Modules put it just before the first field."""
    *above, last = head.split("\n")
    lines = [line for line in above if _trim(line) and not line.startswith("```")]
    is_description = last.lstrip(_MARKUP + " ")[:1].isupper() and last.rstrip(_MARKUP + " ").endswith(".")
    if lines and (is_description or not _trim(last)):
        name = _trim(lines[0])
    else:
        name = _trim(re.split(r"\n *\n|[.!?] *\n", head.rstrip())[-1])
        if len(name) > LONGEST_NAME:
            name = _trim(name.rpartition(". ")[2])
    if found := _COUNT_AFTER.search(name):
        return _trim(name[: found.start()]), found[1] or found[2]
    if found := _COUNT_BEFORE.match(name):
        return _trim(name[found.end() :]), found[1]
    return name, ""
