"""Creatures that a passage only names. Their figures come from elsewhere in the adventure, or from a list."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core.errors import quoted
from rules.creatures.creature import Creature, Problem
from rules.creatures.leaders import title_in
from rules.creatures.lookup import Index, find, kind_of, nouns
from rules.creatures.names import name_key, singulars
from rules.creatures.passages import MOST_GROUPS, Sighting, noun_test, with_leaders
from rules.creatures.pasted import Line, unwrap
from rules.creatures.phrases import Phrase, is_plural, phrases
from rules.creatures.printed_values import read_creature
from rules.creatures.words import (
    ACTS,
    ALSO_SCENERY,
    ALTERED,
    BEINGS,
    COLLECTIVES,
    LIFELESS,
    LIKENESSES,
    MATERIALS,
    PLACES,
    POSSESSIVES,
    PREPOSITIONS,
    ROLES,
    THINGS,
)

_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?=\S))+")
_WORDS = re.compile(r"[^\W\d_]+")
_CAPTION = re.compile(
    r"[\W_]*(?:\w+ )?(?:monsters?|encounters?|creatures?|occupants?|inhabitants?|foes|enemies)[*_]*:", re.IGNORECASE
)
_ELSEWHERE = re.compile(
    r"[\s*_]*(?:(?:\w+ )?(?:in|from|of|at) |\((?:from |in )?)(?:rooms?|areas?|level)\s#?\w?\d", re.IGNORECASE
)
_MORE = re.compile(r"\b(?:more|another|other|additional|further)\b", re.IGNORECASE)
_NOTHING = re.compile(r"[\W_]*(?:nothing|none|no |empty|roll|re-?roll)", re.IGNORECASE)


class Passage(NamedTuple):
    """A room's text or a table's row. `sightings` are its stat blocks."""

    lines: list[Line]
    text: str
    sightings: list[Sighting]

    def line_at(self, position: int) -> int:
        return self.lines[self.text.count("\n", 0, position)].number


def _nouns_of(name: str) -> set[str]:
    """Its words, each in the shortest form that it might have when singular."""
    return {min([word, *singulars(word)], key=len).rstrip("esyfv") for word in _WORDS.findall(name_key(name))}


def _numbered(creature: Creature, amount: str) -> Creature:
    number = read_creature({"count": amount})[0]
    return creature._replace(count=number.count, appearing=number.appearing, notes=creature.notes + number.notes)


class Roster:
    """Where the figures for a name are found: the adventure's own stat blocks, the bestiary, the built-in list."""

    def __init__(self, own: list[tuple[int, Creature]], bestiary: Sequence[Creature]) -> None:
        self._bestiary = bestiary
        self._lines = {id(creature): line for line, creature in own}
        self._own = Index([(name_key(each.name).removeprefix("the "), each) for _, each in own[::-1] if each.hit_dice])
        self._found: dict[str, Creature | None] = {}
        known = nouns(bestiary) | self._own.nouns
        self.is_noun = noun_test(known)
        self.cues = known | BEINGS | ACTS
        self.used: set[str] = set()

    def _named(self, name: str) -> Creature | None:
        if found := self._own.get(name_key(name)):
            self.used.add(found.name)
            note = f"The figures are from the stat block on line {self._lines[id(found)]}."
            return found._replace(count=None, hit_points=None, each_hit_points=(), leads=False, notes=(note,))
        return find(name, self._bestiary)

    def _nearest(self, name: str) -> Creature | None:
        words = name.split()
        kind = kind_of(name)
        for start in range(len(words)):
            if found := self._named(" ".join(words[start:])):
                if start and not ALTERED.isdisjoint(word.lower() for word in words[:start]):
                    return None
                if not start:
                    return found
                if not kind or found.kind in ("", kind.creature.name):
                    break
        else:
            is_altered = kind and not ALTERED.isdisjoint(
                set(name.lower().split()) - set(kind.creature.name.lower().split())
            )
            found = self._named(kind.creature.name) if kind and not is_altered else None
        return found and found._replace(notes=(*found.notes, f"The figures are those of {quoted(found.name)}."))

    def figures(self, name: str) -> Creature | None:
        if name not in self._found:
            self._found[name] = self._nearest(name)
        return self._found[name]

    def completed(self, creature: Creature) -> Creature:
        """A creature with no hit dice takes them, and its morale if it has none, from the creature that it names."""
        listed = None if creature.hit_dice else self.figures(creature.name)
        if not listed:
            return creature
        choices = tuple(each for each in listed.choices if each.field == "hit_dice" or not creature.morale)
        creature = creature._replace(
            hit_dice=listed.hit_dice,
            choices=creature.choices + choices,
            notes=creature.notes + listed.notes,
            kind=creature.kind or listed.kind,
            hit_points=creature.hit_points or (None if creature.each_hit_points else listed.hit_points),
        )
        if creature.morale:
            return creature
        return creature._replace(morale=listed.morale, led_morale=listed.led_morale, leader_title=listed.leader_title)

    def with_number(self, creature: Creature) -> Creature:
        """Wandering monsters with no number come in their usual numbers."""
        listed = None if creature.count or creature.appearing else self.figures(creature.name)
        if not listed or not (listed.count or listed.appearing):
            return creature
        note = f"The text gives no number, so it is their usual {listed.appearing or listed.count}."
        return creature._replace(count=listed.count, appearing=listed.appearing, notes=(*creature.notes, note))


class _Reading:
    """The creatures of one passage: its stat blocks, and then whatever else it names."""

    def __init__(self, passage: Passage, roster: Roster, is_row: bool) -> None:
        self.passage, self.roster, self.is_row = passage, roster, is_row
        self.found = [(each.start, each.creature) for each in passage.sightings]
        self.doubts: list[tuple[Phrase, str]] = []
        self.text = unwrap(passage.text)
        for start, end in (span for sighting in passage.sightings for span in sighting.spans):
            self.text = self.text[:start] + ";" * (end - start) + self.text[end:]

    def mentions(self) -> Iterator[tuple[Phrase, str, bool]]:
        """Each phrase, its sentence, and whether the text sets it out as a creature."""
        for found in _SENTENCE.finditer(self.text):
            sentence = found[0]
            is_listed = (self.is_row and not _NOTHING.match(self.text)) or bool(_CAPTION.match(sentence))
            if is_listed or "**" in sentence or not self.roster.cues.isdisjoint(_WORDS.findall(sentence.lower())):
                for phrase in phrases(self.text, self.roster.is_noun, found.start(), found.end()):
                    stands_alone = len(_WORDS.findall(sentence[:200])) == len(phrase.words) and not is_plural(
                        phrase.head
                    )
                    is_bold = self.text.startswith("**", phrase.end) and self.roster.is_noun(phrase.head)
                    opens = is_listed and phrase.before[1] in ("", ":", "-", "and", "&", "+", ",", "|")
                    yield phrase, sentence, opens or is_bold or (stands_alone and self.roster.is_noun(phrase.head))

    def _is_absent(self, phrase: Phrase) -> bool:
        """Dead, pictured, denied, or in another room."""
        two_before, before = phrase.before
        is_likeness = before in LIKENESSES or (before == "of" and two_before in LIKENESSES)
        is_remains = phrase.after in LIFELESS or not LIFELESS.isdisjoint(phrase.words)
        is_elsewhere = not self.is_row and bool(_ELSEWHERE.match(self.text, phrase.end))
        return is_likeness or is_remains or is_elsewhere or before in ("no", "as") or "wandering" in phrase.words

    def _same(self, phrase: Phrase) -> int | None:
        """Which of the creatures so far a phrase speaks of again."""
        words, kind = _nouns_of(phrase.name), kind_of(phrase.name)
        is_role = phrase.head in ROLES or phrase.head in COLLECTIVES
        for index, (_, creature) in enumerate(self.found):
            known, is_one = _nouns_of(creature.name), not is_plural(phrase.head)
            is_counted = bool(creature.count or creature.appearing)
            agrees = str(creature.count) == phrase.amount or not (
                is_counted or is_one == is_plural(creature.name.lower())
            )
            is_band_of_one = not is_one and not _nouns_of(phrase.head) & _nouns_of(creature.name.rpartition(" ")[2])
            if is_band_of_one and phrase.amount and not is_plural(creature.name.lower()):
                continue  # "4 orcs" are not the "orc cook".
            if words <= known or (creature.leads and is_one and title_in(phrase.name)):
                return index
            is_kin = (kind and kind.creature.name == creature.kind) or _nouns_of(phrase.head) <= known
            if is_kin and (agrees or not (is_role and is_one)):
                return index
        return None

    def _speak_again(self, index: int, phrase: Phrase) -> bool:
        """Whether the phrase adds nothing but, perhaps, their number."""
        start, creature = self.found[index]
        amount = phrase.amount or ("1" if phrase.opener == "the" and not is_plural(phrase.head) else "")
        if not phrase.amount and (
            not amount or creature.count or creature.appearing or is_plural(creature.name.lower())
        ):
            return True
        if not (creature.count or creature.appearing) or (
            creature.appearing and phrase.start < start and not self.is_row
        ):
            self.found[index] = start, _numbered(creature, amount)
            return True
        is_more = _MORE.search(self.text, phrase.start, phrase.end)
        return not is_more and not (
            phrase.amount.isdigit() and int(phrase.amount) > (creature.count or int(phrase.amount))
        )

    def _add(self, phrase: Phrase, amount: str) -> None:
        is_led_by = phrase.before == ("led", "by")
        creature = read_creature({"name": phrase.name, "count": amount})[0]
        self.found.append((phrase.start, creature._replace(leads=is_led_by or bool(title_in(phrase.name)))))

    def consider(self, phrase: Phrase, sentence: str, is_set_out: bool) -> None:
        is_noun = self.roster.is_noun(phrase.head) and phrase.head not in COLLECTIVES
        is_noun = is_noun or (phrase.head in COLLECTIVES and len(phrase.words) > 1 and bool(kind_of(phrase.name)))
        is_many = phrase.amount not in ("", "1")
        if not is_noun and not (phrase.amount and phrase.head not in THINGS and phrase.head not in PLACES):
            return
        if self._is_absent(phrase) or ((same := self._same(phrase)) is not None and self._speak_again(same, phrase)):
            return
        figures = self.roster.figures(phrase.name) if is_noun else None
        if not figures and (phrase.head in THINGS or self._is_another_word_for_them(phrase)):
            return
        is_active = phrase.after in ACTS and phrase.before[1] not in PREPOSITIONS
        if not is_noun:
            if is_set_out and (is_many or not phrase.opener):
                self._add(phrase, phrase.amount)
            elif is_active:
                self.doubts.append((phrase, "may be a creature, but no figures for it are known"))
        elif title_in(phrase.name) and not is_plural(phrase.head) and self.found and self._is_with_them(phrase):
            self._add(phrase, "1")
        elif is_set_out and (figures or phrase.amount):
            self._add(
                phrase, phrase.amount or ("" if is_plural(phrase.head) or (self.is_row and not phrase.opener) else "1")
            )
        elif not phrase.amount:
            is_noted = not phrase.opener and not phrase.before[1] and phrase.after in PREPOSITIONS
            is_there = (
                (is_noted and phrase.head not in ALSO_SCENERY)
                or (phrase.opener == "the" and is_active)
                or self._is_with_them(phrase)
            )
            if figures and is_there and not is_plural(phrase.head):
                self._add(phrase, "1")
            elif figures and phrase.before[1] not in PREPOSITIONS and phrase.head not in ALSO_SCENERY:
                self.doubts.append((phrase, "has no number"))
        elif self._is_unclear(phrase, sentence, figures):
            self.doubts.append((phrase, "may not be a creature to meet"))
        else:
            self._add(phrase, phrase.amount)

    def consider_title(self, title: str) -> None:
        """A room may be titled "Ghouls (4)", or just "Ogre"."""
        for phrase in phrases(title, self.roster.is_noun):
            phrase = phrase._replace(start=0, end=0)
            if (
                not phrase.before[1]
                and not self.found
                and self.roster.figures(phrase.name)
                and not self._is_absent(phrase)
            ):
                if phrase.amount:
                    self._add(phrase, phrase.amount)
                elif not phrase.after:
                    self.doubts.append((phrase, "has no number"))

    def _is_another_word_for_them(self, phrase: Phrase) -> bool:
        """Such as "two brutes", where a stat block follows for two ogres."""
        later = (each.creature for each in self.passage.sightings if each.start > phrase.start)
        return any(str(creature.count) == phrase.amount for creature in later)

    def _is_with_them(self, phrase: Phrase) -> bool:
        is_joined = phrase.before[1] in ("and", "with", "plus", "+", "&") or phrase.before == ("led", "by")
        return is_joined and (phrase.opener in POSSESSIVES or phrase.amount == "1" or not phrase.opener)

    def _is_unclear(self, phrase: Phrase, sentence: str, figures: Creature | None) -> bool:
        if not MATERIALS.isdisjoint(phrase.words[:-1]) and not (
            figures and _nouns_of(figures.name) >= _nouns_of(phrase.name)
        ):
            return True
        if phrase.head in ALSO_SCENERY and phrase.opener:
            return ACTS.isdisjoint(_WORDS.findall(sentence[:400].lower()))
        return not figures and bool(phrase.opener) and phrase.amount == "1"


def _as_their_leader(creatures: list[Creature]) -> list[Creature]:
    """A leader with no figures has those of the band."""
    for index, leader in enumerate(creatures):
        band = creatures[index - 1 if index else 1] if leader.leads and not leader.hit_dice else None
        if band and band.hit_dice:
            note = f"The text gives no hit dice, so the figures are those of {quoted(band.name)}."
            creatures[index] = leader._replace(
                hit_dice=band.hit_dice,
                morale=leader.morale or band.led_morale or band.morale,
                kind=band.kind,
                notes=(*leader.notes, note),
            )
    return creatures


def creatures_in(
    passage: Passage, roster: Roster, *, title: str = "", is_row: bool = False
) -> tuple[tuple[Creature, ...], list[Problem]]:
    """A row of a wandering table is expected to list creatures, where a room's text may only speak of them."""
    reading = _Reading(passage, roster, is_row)
    for mention in reading.mentions():
        if len(reading.found) + len(reading.doubts) > MOST_GROUPS:
            break
        reading.consider(*mention)
    reading.consider_title(title)
    found = sorted(reading.found, key=lambda each: each[0])[:MOST_GROUPS]
    starts = {creature.name: start for start, creature in found}
    creatures = _as_their_leader(with_leaders(roster.completed(creature) for _, creature in found))
    faults = [
        (starts[each.name], f"{quoted(each.name)} has no hit dice or morale, and is on no list. Give it some.")
        for each in creatures
        if not (each.hit_dice or each.morale)
    ]
    doubted = {phrase.head: (phrase, why) for phrase, why in reversed(reading.doubts) if reading._same(phrase) is None}
    for phrase, why in doubted.values():
        faults.append(
            (
                phrase.start,
                f"{quoted(reading.text[phrase.start : phrase.end] or phrase.name)} {why}, so it is left out.",
            )
        )
    if len(reading.found) + len(reading.doubts) > MOST_GROUPS:
        faults.append((0, f"More than {MOST_GROUPS} groups are named here, and the rest are left out."))
    if is_row:
        creatures = [roster.with_number(each) for each in creatures]
    return tuple(creatures), [Problem(passage.line_at(start), message) for start, message in faults]
