"""Hit dice, morale, numbers and hit points as books print them, with their ranges and conditions."""

import re
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Generic, Literal, NamedTuple, TypeVar

from rules.core.errors import RuleError, quoted
from rules.core.hit_dice import ACCEPTS, HIT_DIE_SIDES, HitDice, read_hit_dice
from rules.core.inputs import MOST_CREATURES, MOST_HIT_POINTS
from rules.creatures.amounts import WRITTEN, Amount, read_amount
from rules.creatures.creature import Alternative, Creature
from rules.creatures.field_names import LABELS, RATINGS, TOP_RATINGS, Field
from rules.creatures.leaders import leader_present
from rules.creatures.lookup import kind_of
from rules.creatures.names import LONGEST_NAME, tidy_name
from rules.creatures.pasted import DASHES

LONGEST_VALUE = 200
MOST_CHOICES = 40
MORALE_SCORES = range(2, 13)
SPELLINGS_REMEMBERED = 2048

T = TypeVar("T")
_PLAIN = str.maketrans(dict.fromkeys(DASHES, "-") | dict.fromkeys("*\\_`†\u00ad\u200b", "") | {"⁄": "/"})
_PLAIN |= str.maketrans({chr(0xFF10 + digit): str(digit) for digit in range(10)})  # Full-width digits.


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.ASCII | re.IGNORECASE)


# A spreadsheet keeps 1-1 as text when it is typed '1-1 or ="1-1", and some books centre a value as - 7 -.
_WRAPPED = _pattern(r"""^(?:'|="(?=.*"$))|(?<=\d)"$|^- (?=.*-$)|(?<=[^-]) ?-$|(?<=\d)[.,]00?$""")
_THOUSANDS = _pattern(r"^(\d\d?),(\d{3})$")
_NONE = _pattern(r"-+|\?+|n/?a|n\.a\.?|nil|none|null|nan")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|[a-z]*ber|v)?\b"
_DATE = _pattern(
    rf"\d\d?[-./ ]+{_MONTH}(?! [a-z])|{_MONTH}[-./ ]+\d|\d{{4}}[-./]\d|\d\d?[-./] ?\d\d?[-./] ?\d{{4}}"
    r"|0\d[-./]\d|\d\d?[-./]0\d[-./]|(?:\d|1[0-2])[-./](?:\d|1[0-2])[-./][2-9]\d\b|\d{5}$"
    r"|\d\d?(?:-|\. ?)(?u:[^\W\d]){3,5}\.?(?:-\d+)?$|\d+[年月]"  # Months in other languages.
)
_DECIMAL_COMMA = _pattern(r"(?<=^\d),(?=5$)")
_CLAUSE_END = _pattern(r"[()\[\];]|(?<!\b0),|,(?!\d)")
_LEAD_IN = _pattern(r"(?:(?P<when>[^:]+): ?(?=\d))?(?:(?:or|and|but) )?")
_NEXT_VALUE = _pattern(r"(?P<when>\D*?)(?:/|\b(?:or|and|but) ) ?(?=[\d½¼])")
_REMARK = _pattern(r"\S+ (?!or\b|to\b|hp\b|hit\b)[a-z]{2}")  # Such as "1/2 damage from oil".
_END = r"(?![\d½¼¾⅛%]|\.\d|d\d| ?%)"

_POINTS = rf"(?:{LABELS['hit_points']}|points?)\b"
_ONE = r"(?:\d+(?: ?½| 1/2(?![\d/])|\.5(?!\d))|[½¼¾⅛]|0?[.,]\d+|(?<!/)(?:1/[2-8]|3/4)(?![\d/])|\d+)(?: ?\+ ?\d+)?"
_HIT_DICE = _pattern(
    rf"(?:(?P<number>\d*)d(?P<sides>\d+)(?P<plus> ?[+-] ?\d+)?|(?P<low>{_ONE})"
    rf"(?: ?(?P<link>-|to) ?(?P<high>{_ONE}))?){_END}(?P<points> ?{_POINTS})?(?: ?(?:{LABELS['hit_dice']})\b)?"
)
# Rolled hit points are converted to hit dice, and 3/4 may mean 3 or 4, so these always get a note.
_INTERPRETED = _pattern(rf"\d*d(?!8)\d|\d+ ?(?:-|to) ?\d+ ?{_POINTS}|3/4(?!/)")
_HIT_DICE_LEAD = _pattern(rf"^(?:- ?|(?:{LABELS['hit_dice']}):? ?)")
_PER_LEVEL = _pattern(r"[^(]*(?: per |/ ?le?ve?l)")
_ATTACK_BONUS = _pattern(r" ?\((?:ab ?)?\+\d+\)")
_POINTS_ASIDE = _pattern(rf"(?:[(\[]|, )(\d[\dd+/, -]*?) ?{_POINTS}( per [a-z ]+| each)?(?:[)\]]|$)")

_MORALE = _pattern(rf"(?P<low>\d+)(?: ?(?:-|to) ?(?P<high>\d+))?{_END}")
_RATED = _pattern(rf"(?:{RATINGS}|{TOP_RATINGS})\W*\d|[\d -]+\((?:{RATINGS})\)$")
_NOT_SCORES = {
    _pattern(r"[+-]?[\d. -]+%"): "is a percentage, not a 2d6 score",
    _pattern(r"\+ ?\d|-\d|- [0-4]\b"): "is a modifier, not a 2d6 score",
    _pattern(r"\d*d\d"): "is a dice roll, not a fixed score",
}
_AMOUNT = _pattern(rf"(?:^|[(,;] ?|\bor )(?:(?:wild|lair|dungeon)[a-z]*:? )?({WRITTEN})(?=$| ?[(),;]| [a-z]{{2}})")
_FIGURES = _pattern(r"\d+(?:(?: ?[,/;] ?(?:and )?| and | & | )\d+)*(?: ?\(?(?:each|ea|apiece)\b\.?\)?)?")


class Reading(NamedTuple, Generic[T]):
    """`fault` says why the text is damaged or makes no sense, and `points` are hit points given with it."""

    value: T | None = None
    choices: tuple[Alternative, ...] = ()
    notes: tuple[str, ...] = ()
    fault: str = ""
    points: str = ""


def _plain(text: str) -> str:
    """One character past the limit is kept, to show that it was passed."""
    words = " ".join(text.strip()[: 4 * LONGEST_VALUE].translate(_PLAIN).split())
    words = _DECIMAL_COMMA.sub(".", _THOUSANDS.sub(r"\1\2", words))
    return _WRAPPED.sub("", words[: LONGEST_VALUE + 1]).strip() if words.strip("- ") else words


def _unset(label: str, text: str, why: str) -> tuple[str]:
    return (f"{label} {quoted(text)} {why}, so it is left unset.",)


def _damage(label: str, text: str) -> str:
    if len(text) > LONGEST_VALUE:
        return f"{label} {quoted(text)} is longer than {LONGEST_VALUE} characters."
    if _DATE.match(text):
        return (
            f"{label} {quoted(text)} looks like a date, which a spreadsheet makes of 1-1 or 1/2. "
            "Format the column as text and type the value again."
        )
    return ""


def _terms(text: str, value: re.Pattern[str]) -> list[tuple[re.Match[str], list[str]]]:
    """Each value with the words that go with it. There are none unless the text starts with a value.

    A value starts a clause, so the 3 in "9 with 3 guards" is part of a condition.
    """
    terms: list[tuple[re.Match[str], list[str]]] = []
    for clause in filter(None, map(str.strip, _CLAUSE_END.split(text))):
        lead = _LEAD_IN.match(clause)
        found = lead and value.match(clause, lead.end())
        if not (lead and found):
            if not terms:
                break
            terms[-1][1].append(clause)
            continue
        while found:
            link = _NEXT_VALUE.match(clause, found.end())
            following = link and value.match(clause, link.end())
            words = (link["when"] if link and following else clause[found.end() :]).strip(" .:")
            if words[:1].isdigit() and not _REMARK.match(words):
                return []  # "5 2 7" is neither a value nor a list.
            terms.append((found, [part for part in (lead["when"], words) if part]))
            found = following
    return terms


def _first_and_choices(
    field: Literal["hit_dice", "morale"],
    text: str,
    value: re.Pattern[str],
    expand: Callable[[re.Match[str]], Iterator[T]],
) -> tuple[T | None, tuple[Alternative, ...], bool]:
    """The first value, the others, and whether those leave out something that the text says."""
    offered: list[tuple[T, str]] = []
    says_more = False
    for found, words in _terms(text, value):
        try:
            offered.extend((one, ", ".join(words)) for one in expand(found))
        except RuleError:
            if not offered:
                break
            says_more = True
        if len(offered) > MOST_CHOICES + 1:
            return None, (), True
    if not offered:
        return None, (), True
    (first, when), *others = dict.fromkeys(offered)
    choices = tuple(Alternative(field, str(one), condition) for one, condition in others if one != first)
    return first, choices, says_more or bool(when) or len(choices) < len(others)


def _rolled_hit_dice(found: re.Match[str]) -> HitDice:
    """3d8+1 is 3+1, and a single small die is its share of a hit die: 1d4 and 1-4 hp are both 1/2."""
    number, sides = int(found["number"] or 1), found["sides"] or found["high"]
    if not sides.isdigit() or (found["high"] and int(sides) > HIT_DIE_SIDES):
        raise RuleError("is not a hit die")
    # The oldest games roll a d6 for each whole hit die.
    is_whole = number != 1 or int(sides) >= HIT_DIE_SIDES or (sides == "6" and not found["points"])
    dice = number if is_whole else Fraction(int(sides), HIT_DIE_SIDES)
    return read_hit_dice(f"{dice}{found['plus'] or ''}")


def _hit_dice_values(found: re.Match[str]) -> Iterator[HitDice]:
    if found["sides"] or (found["high"] and found["points"]):
        yield _rolled_hit_dice(found)
        return
    low = read_hit_dice(found["low"].replace(",", ".") + (" hp" if found["points"] else ""))
    if not found["high"]:
        yield low
        return
    high = read_hit_dice(found["high"])
    is_dash = found["link"] == "-" and not high.plus
    if is_dash and 0 < low.plus < high.dice:  # A giant's 8+1-2 is a range of pluses.
        yield from (HitDice(low.dice, plus) for plus in range(low.plus, high.whole + 1))
    elif is_dash and (high.dice == 1 <= low.dice or high.dice < low.dice):
        yield read_hit_dice(f"{low}-{high}")
    else:
        plus = low.plus if low.plus == high.plus else 0
        yield low
        yield from (HitDice(Fraction(dice), plus) for dice in range(low.whole + 1, high.whole))
        yield high


@lru_cache(SPELLINGS_REMEMBERED)
def _hit_dice(text: str) -> Reading[HitDice]:
    if not text or _NONE.fullmatch(text):
        return Reading(notes=_unset("Hit dice", text, "is not a number") if text else ())
    if fault := _damage("Hit dice", text):
        return Reading(fault=fault)
    points = " or ".join(figure + per for figure, per in _POINTS_ASIDE.findall(text) if "d" not in figure.lower())
    bare = _POINTS_ASIDE.sub(" ", _ATTACK_BONUS.sub("", _HIT_DICE_LEAD.sub("", text)))
    first, choices, says_more = _first_and_choices("hit_dice", bare, _HIT_DICE, _hit_dice_values)
    if first is None or _PER_LEVEL.match(bare):
        return Reading(fault=f"Hit dice {quoted(text)} cannot be read. Give {ACCEPTS}.")
    if first.points and not choices:
        points = str(first.points)
    notes = (f'Hit dice "{text}" is read as {first}.',) if says_more or _INTERPRETED.match(bare) else ()
    return Reading(first, choices, notes, points=points)


def _morale_values(found: re.Match[str]) -> Iterator[int]:
    low, high = int(found["low"]), int(found["high"] or found["low"])
    if low not in MORALE_SCORES or high not in MORALE_SCORES:
        raise RuleError("is not a morale score")
    step = 1 if low <= high else -1
    yield from range(low, high + step, step)


@lru_cache(SPELLINGS_REMEMBERED)
def _morale(text: str, second_edition: bool) -> Reading[int]:
    if not text:
        return Reading()
    if fault := _damage("Morale", text):
        return Reading(fault=fault)
    if _RATED.match(text) or (second_edition and _MORALE.match(text) and "%" not in text):
        (why,) = _unset("Morale", text, "looks to be on AD&D second edition's 2-20 scale")
        as_printed = (Alternative("morale", text, "if it is a 2d6 score"),) if text in map(str, MORALE_SCORES) else ()
        return Reading(None, as_printed, (f"{why} What is their morale on 2d6?",))
    for pattern, why in _NOT_SCORES.items():
        if pattern.match(text):
            return Reading(notes=_unset("Morale", text, why))
    first, choices, says_more = _first_and_choices("morale", text.lstrip("- "), _MORALE, _morale_values)
    if first is None:
        why = f"is not a score from {MORALE_SCORES[0]} to {MORALE_SCORES[-1]}"
        return Reading(notes=_unset("Morale", text, why))
    return Reading(first, choices, (f'Morale "{text}" is read as {first}.',) if says_more else ())


@lru_cache(SPELLINGS_REMEMBERED)
def _amount(text: str) -> Reading[Amount]:
    """Of "1d6 (3d6)", the number in a dungeon and in a lair, the first that there is."""
    if not text or _NONE.fullmatch(text):
        return Reading()
    for found in _AMOUNT.finditer(text):
        try:
            amount = read_amount(found[1])
        except RuleError:
            continue
        is_plain = found[1] == text or (found.start(1) == 0 and not amount.fixed)
        return Reading(amount, notes=() if is_plain else (f'Number "{text}" is read as {amount}.',))
    return Reading(notes=_unset("Number", text, f"is not a count or dice from 1 to {MOST_CREATURES:,}"))


@lru_cache(SPELLINGS_REMEMBERED)
def _hit_points(text: str) -> Reading[tuple[int, ...]]:
    if not text or _NONE.fullmatch(text):
        return Reading()
    figures = tuple(int(figure) for figure in re.findall("[0-9]+", text))
    is_whole = len(text) <= LONGEST_VALUE and _FIGURES.fullmatch(text)
    if is_whole and 0 < min(figures) <= max(figures) <= MOST_HIT_POINTS:
        return Reading(figures)
    return Reading(notes=_unset("The hit point entry", text, "is not one figure or a list of them"))


_remembered_plain = lru_cache(SPELLINGS_REMEMBERED)(_plain)


def read_creature(printed: Mapping[Field, str], *, second_edition: bool = False) -> tuple[Creature, list[str]]:
    """The creature, and a sentence for each field that is damaged or makes no sense.

    >>> creature, faults = read_creature({"name": "Hydra", "hit_dice": "5 to 7", "morale": "9 (12 in lair)"})
    >>> str(creature.hit_dice), creature.morale, [(c.value, c.when) for c in creature.choices]
    ('5', 9, [('6', ''), ('7', ''), ('12', 'in lair')])
    """

    def plain(field: Field) -> str:
        text = printed.get(field, "")
        return _plain(text) if len(text) > LONGEST_VALUE else _remembered_plain(text)

    hit_dice, morale = _hit_dice(plain("hit_dice")), _morale(plain("morale"), second_edition)
    amount, points = _amount(plain("count")), _hit_points(plain("hit_points") or hit_dice.points)
    notes = amount.notes + hit_dice.notes + morale.notes + points.notes
    name = tidy_name(printed.get("name", ""))
    if len(name) > LONGEST_NAME:
        name = name[:LONGEST_NAME].rstrip()
        notes += (f"The name is cut to {LONGEST_NAME} characters.",)
    count, figures = amount.value and amount.value.fixed, points.value or ()
    if len(figures) > 1 and count and count != len(figures):
        notes += (f"The text lists hit points for {len(figures)}, and gives their number as {count}.",)
    led = next(((choice, title) for choice in morale.choices if (title := leader_present(choice.when))), None)
    kind = kind_of(name)
    creature = Creature(
        name,
        len(figures) if len(figures) > 1 and not amount.value else count,
        hit_dice.value,
        morale.value,
        figures[0] if len(set(figures)) == 1 else None,
        hit_dice.choices + morale.choices,
        notes,
        appearing=str(amount.value) if amount.value and not count else None,
        each_hit_points=figures if len(figures) > 1 else (),
        led_morale=int(led[0].value) if led else None,
        leader_title=led[1] if led else "",
        kind=kind.creature.name if kind else "",
    )
    return creature, [fault for fault in (hit_dice.fault, morale.fault) if fault]
